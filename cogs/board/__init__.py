"""Draws the lobby, the board and the result of any game. Every screen is a pure function."""
