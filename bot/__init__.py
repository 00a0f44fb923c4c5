"""The program: command line, settings, the Discord client and the demo."""
