"""Draws the jungle in our own tiles, by choosing a picture from `tiles/` for each cell."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import sub

from cogs.games.choppa.jungle import ARROWS, PIECES, PREDATOR, TILES, predator
from rules.games.choppa.path import DIRECTIONS, TABLE, Path
from rules.games.choppa.pile import CHOPPA, JUNGLE, TRAPS
from rules.games.choppa.state import BUILD, ORDER, Choppa

ICONS: Mapping[str, str] = {
    emoji: f"icon-{name}" for name, emoji in (PIECES | TILES | {"predator": PREDATOR}).items()
}
_WAYS = {offset: way for way, offset in DIRECTIONS.items()}
_MILESTONES = (5, 10, 15, 20)
_GROUNDS = "0120123"  # Picture 3, the palm, is the rarest.
_POSES = ("", "-2", "-3", "-many", "-aboard", "-trapped", "-trapped-2", "-trapped-many")
EMOJI: Mapping[str, str] = {
    **TILES,
    "predator": PREDATOR,
    **{piece + pose: emoji for piece, emoji in PIECES.items() for pose in _POSES},
    **{f"crowd-{count}": "👥" for count in range(4, 13)},
    **{f"ground-{number}": "▪️" for number in _GROUNDS},
    **{f"lay-{way}": arrow for way, arrow in ARROWS.items()},
    **{f"mile-{square}": TILES[JUNGLE] for square in _MILESTONES},
    **{f"path-{way}": TILES[JUNGLE] for way in ARROWS},
    **{f"path-{way_in}-{way_out}": TILES[JUNGLE] for way_in in ARROWS for way_out in ARROWS},
}


def grid(
    view: Choppa, pieces: Sequence[str], on_top: Sequence[int], came_from: Mapping[int, int]
) -> list[list[str]]:
    """Return rows as wide as the table. On a shared square, the earliest of `on_top` is shown."""
    names = _path(view.path, view.tiles).copy()
    if view.phase not in (ORDER, BUILD):
        if (square := predator(view)) is not None:
            names[square] = "predator"
        crowds: dict[int, list[int]] = {}
        playing = view.playing()
        for seat in dict.fromkeys([*on_top, *playing]):
            if seat in playing:
                crowds.setdefault(view.soldiers[seat - 1].square, []).append(seat)
        for square, seats in crowds.items():
            highlighted = seats[0] in on_top[:1]
            names[square] = _standing(names[square], pieces[seats[0] - 1], len(seats), highlighted)
    ways = view.legal_directions() if view.phase == BUILD and view.to_move else []
    names += [f"lay-{way}" for way in ways]
    ground, spots = _table(view.path, *ways)
    ground = ground.copy()
    for spot, name in zip(spots, names, strict=True):
        ground[spot] = name
    return [ground[at : at + TABLE] for at in range(0, len(ground), TABLE)]


@lru_cache(maxsize=128)
def _table(path: Path, *ways: str) -> tuple[list[str], list[int]]:
    """Return the empty ground as a flat list, and the index in it of each tile and direction."""
    places = [*path.places(), *map(path.place_towards, ways)]
    rows, columns = zip(*places, strict=True)
    top, left = min(rows), (min(columns) + max(columns) + 1 - TABLE) // 2
    ground: list[str] = []
    for row in range(top, max(rows) + 1):
        ground += _ground(row, left)
    return ground, [(row - top) * TABLE + column - left for row, column in places]


@lru_cache(maxsize=128)
def _path(path: Path, tiles: tuple[str, ...]) -> list[str]:
    steps = [*map(sub, path.cells[1:], path.cells), 0]
    return [
        _jungle(square, steps[square - 1], steps[square]) if tile == JUNGLE else tile
        for square, tile in enumerate(tiles)
    ]


@cache
def _jungle(square: int, way_in: int, way_out: int) -> str:
    if not way_out:  # This is the last tile laid so far.
        return f"path-{_WAYS[way_in]}"
    return f"mile-{square}" if square in _MILESTONES else f"path-{_WAYS[way_in]}-{_WAYS[way_out]}"


def _standing(under: str, piece: str, count: int, highlighted: bool) -> str:
    """Name the picture of `count` soldiers on a tile.

    There cannot be a picture for every piece with every count, so a big crowd shows either one
    piece or only its number.
    """
    if under == CHOPPA:
        return f"{piece}-aboard"
    trapped = under in (*TRAPS, "predator")
    name, most = (f"{piece}-trapped", 2) if trapped else (piece, 3)
    if count <= most:
        return name if count == 1 else f"{name}-{count}"
    return f"{name}-many" if highlighted or trapped else f"crowd-{count}"


@cache
def _ground(row: int, left: int) -> list[str]:
    """Scatter the plants by their coordinates, so that they stay put as the path grows."""
    picks = [(row * 37 + column * 11) ** 2 % 101 for column in range(left, left + TABLE)]
    return [f"ground-{_GROUNDS[pick % len(_GROUNDS)]}" for pick in picks]
