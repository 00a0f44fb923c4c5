"""Decides in which directions the next tile may be laid.

The path must fit a 9 by 9 table, may not touch itself, and must leave room for the remaining tiles.
The last condition needs a search for some way to finish the path. `_wander` makes one quick
attempt, and `_search` backtracks through all the ways if that fails.

Start lies in the middle of a grid that is large enough for any path. The cells are numbered row by
row. For speed, a set of cells is an int in which bit n stands for cell n.
"""

from functools import lru_cache

from msgspec import Struct

TABLE = 9
# The grid has a spare cell at each edge, so shifting a set never wraps round to another row.
_WIDTH = 2 * TABLE + 1
DIRECTIONS = {"north": -_WIDTH, "east": 1, "south": _WIDTH, "west": -1}
_START = TABLE * _WIDTH + TABLE


def _within_reach(cell: int) -> int:
    """Return the cells that fit on one table together with both `cell` and Start."""
    row, column = divmod(cell, _WIDTH)
    rows = range(max(1, row - TABLE + 1), min(_WIDTH - 1, row + TABLE))
    columns = range(max(1, column - TABLE + 1), min(_WIDTH - 1, column + TABLE))
    line = sum(1 << x for x in columns)
    return sum(line << y * _WIDTH for y in rows)


def _around(cells: int) -> int:
    return cells << 1 | cells >> 1 | cells << _WIDTH | cells >> _WIDTH


_BIT = [1 << cell for cell in range(_WIDTH * _WIDTH)]
_REACH = [_within_reach(cell) for cell in range(len(_BIT))]
_AWAY = [~_around(bit) for bit in _BIT]
"""For each cell, the set of all cells that are not its neighbours."""


class Path(Struct, frozen=True, gc=False):
    cells: tuple[int, ...] = (_START,)
    free: int = _REACH[_START] & ~_BIT[_START]
    """The cells that fit on the table and touch no tile except the last one."""

    def places(self) -> list[tuple[int, int]]:
        """Return the row and column of each tile, with north at the top."""
        return [divmod(cell, _WIDTH) for cell in self.cells]

    def place_towards(self, direction: str) -> tuple[int, int]:
        return divmod(self.cells[-1] + DIRECTIONS[direction], _WIDTH)

    def extended(self, direction: str) -> "Path":
        head = self.cells[-1]
        cell = head + DIRECTIONS[direction]
        return Path((*self.cells, cell), self.free & _AWAY[head] & _REACH[cell])

    def obstacle(self, direction: str, to_lay: int) -> str | None:
        """Return the refusal code that forbids `direction` with `to_lay` tiles left, or None."""
        head = self.cells[-1]
        cell = head + DIRECTIONS[direction]
        if not self.free & _BIT[cell]:
            if cell in self.cells:
                return "occupied"
            fits = all(_REACH[laid] & _BIT[cell] for laid in self.cells)
            return "touches" if fits else "off-table"
        free = self.free & _AWAY[head] & _REACH[cell]
        return None if _can_finish(cell, free, to_lay - 1) else "dead-end"


@lru_cache(maxsize=1024)
def _can_finish(head: int, free: int, to_lay: int) -> bool:
    return _wander(head, free, to_lay) or _search(head, free, to_lay, set())


def _wander(head: int, free: int, to_lay: int) -> bool:
    """Try to finish the path without backtracking. In open ground this usually succeeds."""
    for _ in range(to_lay):
        for offset in (1, -1, _WIDTH, -_WIDTH):
            if free & _BIT[head + offset]:
                free &= _AWAY[head] & _REACH[head + offset]
                head += offset
                break
        else:
            return False
    return True


def _search(head: int, free: int, to_lay: int, failed: set[tuple[int, int, int]]) -> bool:
    """Return whether `to_lay` more tiles fit after `head`. `failed` remembers the dead ends."""
    if not to_lay:
        return True
    ways = [head + offset for offset in (1, -1, _WIDTH, -_WIDTH) if free & _BIT[head + offset]]
    free &= _AWAY[head]
    if len(ways) == 1:
        return _search(ways[0], free & _REACH[ways[0]], to_lay - 1, failed)
    for cell in ways:
        room = _connected(cell, free & _REACH[cell])
        if room.bit_count() < to_lay - 1 or (cell, room, to_lay) in failed:
            continue
        if _search(cell, room, to_lay - 1, failed):
            return True
        failed.add((cell, room, to_lay))
    return False


def _connected(cell: int, free: int) -> int:
    """Return the cells of `free` that can be reached from `cell`."""
    edge, unseen = _BIT[cell], free
    while edge:
        edge = (edge << 1 | edge >> 1 | edge << _WIDTH | edge >> _WIDTH) & unseen
        unseen ^= edge
    return free ^ unseen
