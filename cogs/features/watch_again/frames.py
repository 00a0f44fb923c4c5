"""What a game's GIF is drawn from."""

from typing import NamedTuple


class Player(NamedTuple):
    tile: str
    name: str
    piece_name: str
    """This stands in for a name that the font cannot draw."""


class Frame(NamedTuple):
    tiles: dict[tuple[int, int], str]
    """The name of the tile in each row and column."""
    caption: str
    """In it, `{}` stands for the name of the player in `seat`."""
    seat: int | None
    """Who has just moved, or has won."""
    progress: float
    """How much of the game has been played, from 0 to 1."""
    milliseconds: int
