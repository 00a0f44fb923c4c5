"""The program: command line, settings, the Discord client and the demo."""

__version__ = "1.2.0"
