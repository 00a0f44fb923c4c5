"""Watch again: an animated GIF of a finished game."""
