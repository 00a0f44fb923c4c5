"""The jungle in our own tiles: which picture of `tiles/` goes where."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

from cogs.screens.choppa.jungle import PIECES, PREDATOR, TILES, predator
from rules.choppa.path import DIRECTIONS, TABLE
from rules.choppa.pile import CHOPPA, JUNGLE, TRAPS
from rules.choppa.state import BUILD, ORDER, Choppa

ICONS: Mapping[str, str] = {
    emoji: f"icon-{name}" for name, emoji in (PIECES | TILES | {"predator": PREDATOR}).items()
}
_WAYS = {offset: way for way, offset in DIRECTIONS.items()}
_MILES = (5, 10, 15, 20)
_GROUNDS = "0120123"  # Palms are the rarest.


def grid(view: Choppa, pieces: Sequence[str], on_top: Sequence[int]) -> list[list[str]]:
    """Rows as wide as the table. `on_top` has the seats that should be seen, the first most."""
    names = _path(view)
    if view.phase not in (ORDER, BUILD):
        if (square := predator(view)) is not None:
            names[square] = "predator"
        crowds: dict[int, list[int]] = {}
        playing = view.playing()
        for seat in dict.fromkeys([*on_top, *playing]):
            if seat in playing:
                crowds.setdefault(view.soldiers[seat - 1].square, []).append(seat)
        for square, seats in crowds.items():
            wanted = seats[0] in on_top[:1]
            names[square] = _standing(names[square], pieces[seats[0] - 1], len(seats), wanted)
    cells = dict(zip(view.path.places(), names, strict=True))
    if view.phase == BUILD and view.to_move:
        for way in view.legal_directions():
            cells[view.path.extended(way).places()[-1]] = f"lay-{way}"
    rows, columns = zip(*cells, strict=True)
    left = (min(columns) + max(columns) + 1 - TABLE) // 2
    return [
        [cells.get((row, column)) or _ground(row, column) for column in range(left, left + TABLE)]
        for row in range(min(rows), max(rows) + 1)
    ]


def _path(view: Choppa) -> list[str]:
    ways = [_WAYS[after - before] for before, after in pairwise(view.path.cells)]
    names = list(view.tiles)
    for square, tile in enumerate(view.tiles):
        if tile == JUNGLE:
            through = ways[square - 1 : square + 1]  # The open end has only a way in.
            milestone = square in _MILES and len(through) == 2
            names[square] = f"mile-{square}" if milestone else "-".join(["path", *through])
    return names


def _standing(under: str, piece: str, count: int, wanted: bool) -> str:
    """There are too few tiles for every face with every count, so a big crowd shows just one."""
    if under == CHOPPA:
        return f"{piece}-aboard"
    trapped = under in (*TRAPS, "predator")
    name, most = (f"{piece}-trapped", 2) if trapped else (piece, 3)
    if count <= most:
        return name if count == 1 else f"{name}-{count}"
    return f"{name}-many" if wanted or trapped else f"crowd-{count}"


@cache
def _ground(row: int, column: int) -> str:
    """Scattered, but fixed to its place, so that the plants stay put as the path grows."""
    return f"ground-{_GROUNDS[(row * 37 + column * 11) ** 2 % 101 % len(_GROUNDS)]}"
