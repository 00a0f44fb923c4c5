"""Lays out the board, by choosing a picture from `tiles/` for each cell.

A cell can show only one picture. So when several soldiers share a square, one stands on it and the
others stand on the empty ground beside it, and nobody is ever hidden.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from cogs.games.choppa.jungle import ARROWS, FOOTPRINTS, PIECES, PREDATOR, TILES, predator
from cogs.games.screens import SCORES
from rules.games.choppa.path import TABLE, Path
from rules.games.choppa.pile import CHOPPA, JUNGLE, START
from rules.games.choppa.state import BUILD, ORDER, Choppa

Cell = tuple[int, int]
"""A row and a column."""

_SQUARES = TILES | {"predator": PREDATOR, "footprints": FOOTPRINTS}
_BESIDE = {f"{piece}-beside": emoji for piece, emoji in PIECES.items()}
ICONS: Mapping[str, str] = {emoji: name for name, emoji in (_SQUARES | _BESIDE).items()} | SCORES
EMOJI: Mapping[str, str] = {
    **_SQUARES,
    **PIECES,
    **_BESIDE,
    **{name: emoji for emoji, name in SCORES.items()},
    **{f"jungle-{way}": TILES[JUNGLE] for way in ARROWS},
    **{f"lay-{way}": arrow for way, arrow in ARROWS.items()},
    **{f"footprints-{way}": FOOTPRINTS for way in ARROWS},
    "ground": "▪️",
}
_STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
_NEVER_COVERED = (START, CHOPPA, "predator")


def grid(
    view: Choppa, pieces: Sequence[str], on_top: Sequence[int], came_from: Mapping[int, int]
) -> list[list[str]]:
    """Return the rows of pictures. The earlier a seat is in `on_top`, the nearer its square."""
    shown = dict(_bare_path(view.path, view.tiles))
    if view.phase not in (ORDER, BUILD):
        _add_race(shown, view, [(seat, pieces[seat - 1]) for seat in on_top], came_from.values())
    elif view.to_move:
        shown |= {view.path.place_towards(way): f"lay-{way}" for way in view.legal_directions()}
    return _rows(shown)


@lru_cache(maxsize=128)
def _bare_path(path: Path, tiles: tuple[str, ...]) -> Mapping[Cell, str]:
    """Lay the tiles. Jungle points to the next tile, if there is one yet."""
    cells = path.places()
    onward = [f"jungle-{_neighbours(cell)[after]}" for cell, after in pairwise(cells)]
    return {
        cell: jungle if tile == JUNGLE else tile
        for cell, tile, jungle in zip(cells, tiles, [*onward, JUNGLE], strict=True)
    }


def _add_race(
    shown: dict[Cell, str], view: Choppa, racers: list[tuple[int, str]], vacated: Collection[int]
) -> None:
    """Add the Predator, each seat's piece, and footprints on the squares that were just left."""
    cells = [*shown]
    if (square := predator(view)) is not None:
        shown[cells[square]] = "predator"
    crowds: dict[Cell, list[str]] = {}
    for seat, piece in racers:
        crowds.setdefault(cells[view.soldiers[seat - 1].square], []).append(piece)
    waiting: list[tuple[int, Cell, str]] = []
    for cell, crowd in crowds.items():
        if shown[cell] not in _NEVER_COVERED:
            shown[cell] = crowd.pop(0)
        waiting += [(rank, cell, piece) for rank, piece in enumerate(crowd)]
    # The crowds take turns, so that a large one does not take all the room beside a small one.
    stands = {cell: {cell} for cell in cells if cell in crowds or shown[cell] in _NEVER_COVERED}
    for _, cell, piece in sorted(waiting):
        spot = _spot_beside(cell, view.path, shown, stands)
        shown[spot] = f"{piece}-beside"
        stands[cell].add(spot)
    for cell in {cells[square] for square in vacated}:
        if shown[cell].startswith(JUNGLE):
            shown[cell] = "footprints"
            continue
        spot = _spot_beside(cell, view.path, shown, stands)
        if way := _neighbours(spot).get(cell):
            shown[spot] = f"footprints-{way}"


def _spot_beside(
    cell: Cell, path: Path, taken: Collection[Cell], stands: Mapping[Cell, set[Cell]]
) -> Cell:
    """Choose the free spot that most clearly belongs to `cell`.

    `stands` holds, for each square that soldiers may stand beside, that square and the spots that
    they fill. A crowd stays together if it can, so that nobody is seen across the path.
    """
    joined = {spot for own in stands.get(cell, [cell]) for spot in _neighbours(own)}
    misleading = Counter(spot for other in stands if other != cell for spot in _neighbours(other))
    costs = _costs(cell, path)
    free = [spot for spot in costs if spot not in taken]
    nearby = [spot for spot in free if spot in joined]
    return min(nearby or free, key=lambda spot: costs[spot] + 3 * misleading[spot])


@lru_cache(maxsize=128)
def _costs(cell: Cell, path: Path) -> Mapping[Cell, int]:
    """Rate each spot on the table, and in one more row above and below it. Lower is better.

    Nearness counts most. Then a spot should not add a row, and should touch no other tile.
    """
    tiles = set(path.places())
    rows, columns = zip(*tiles, strict=True)
    touched = {spot for other in tiles - {cell} for spot in _neighbours(other)}
    return {
        (row, column): 4 * ((row - cell[0]) ** 2 + (column - cell[1]) ** 2)
        + 2 * (row not in rows)
        + ((row, column) in touched)
        for row in range(min(rows) - 1, max(rows) + 2)
        for column in range(min(columns), min(columns) + TABLE)
    }


def _neighbours(cell: Cell) -> dict[Cell, str]:
    """Return the four cells around `cell`, each with the direction in which it lies."""
    row, column = cell
    return {(row + down, column + right): way for way, (down, right) in _STEPS.items()}


def _rows(shown: Mapping[Cell, str]) -> list[list[str]]:
    """Fill the gaps with empty ground. A row ends at its last picture, to save characters."""
    left = min(column for _, column in shown)
    rows: dict[int, list[str]] = {}
    for (row, column), name in sorted(shown.items()):
        names = rows.setdefault(row, [])
        names += ["ground"] * (column - left - len(names)) + [name]
    return [*rows.values()]
