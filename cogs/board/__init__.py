"""The lobby, the board and the result, for any game. Screens are pure functions."""
