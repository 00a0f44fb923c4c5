"""This package is the program: its command line, settings, Discord client and demo."""

__version__ = "1.2.0"
