"""Chooses a tile and a direction, for the computers and for the tile that a person is offered."""

from random import Random

from rules.games.choppa.pile import CHOPPA, LOOSE_TILES
from rules.games.choppa.state import Choppa

_READING_ORDER = ("east", "west", "south", "north")


def lay_any(view: Choppa, rng: Random) -> str:
    return f"lay {any_tile(view, rng)} {lowest_way(view)}"


def any_tile(view: Choppa, rng: Random) -> str:
    """Draw as if from a shuffled pile, so that the special tiles spread along the path."""
    tiles = view.legal_tiles()
    if tiles == [CHOPPA]:
        return CHOPPA
    return rng.choices(tiles, [view.pile[LOOSE_TILES.index(tile)] for tile in tiles])[0]


def lowest_way(view: Choppa) -> str:
    """Return the direction that keeps the path wide and low, so that it fits a phone.

    It fills a row before it turns, and begins a new row only when the old ones have no way on.
    """
    path, to_lay = view.path, view.to_lay
    rows = {row for row, _ in path.places()}
    ways = sorted(_READING_ORDER, key=lambda way: path.place_towards(way)[0] not in rows)
    return next(way for way in ways if not path.obstacle(way, to_lay))
