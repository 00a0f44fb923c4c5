"""Where the next tile may go: on the table, and not into a dead end.

Start lies in the middle of a grid that any path fits. A set of cells is an int, a bit for each.
"""

from functools import lru_cache

from msgspec import Struct

TABLE = 9
_WIDTH = 2 * TABLE + 1  # With a spare cell at each edge, so that shifting a set never wraps.
DIRECTIONS = {"north": -_WIDTH, "east": 1, "south": _WIDTH, "west": -1}
_START = TABLE * _WIDTH + TABLE


def _within_reach(cell: int) -> int:
    """The cells that can share a table with `cell` and with Start."""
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


class Path(Struct, frozen=True, gc=False):
    cells: tuple[int, ...] = (_START,)
    free: int = _REACH[_START] & ~_BIT[_START]
    """The cells that fit the table and touch no tile but the last."""

    def places(self) -> list[tuple[int, int]]:
        """Each tile's (row, column), with north up."""
        return [divmod(cell, _WIDTH) for cell in self.cells]

    def place_towards(self, direction: str) -> tuple[int, int]:
        return divmod(self.cells[-1] + DIRECTIONS[direction], _WIDTH)

    def extended(self, direction: str) -> "Path":
        head = self.cells[-1]
        cell = head + DIRECTIONS[direction]
        return Path((*self.cells, cell), self.free & _AWAY[head] & _REACH[cell])

    def obstacle(self, direction: str, to_lay: int) -> str | None:
        """The refusal code of what forbids `direction` when `to_lay` tiles are left, or None."""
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
    """One try without turning back, which settles most cases in the open."""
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
    """The part of `free` that can be walked to from `cell`."""
    edge, unseen = _BIT[cell], free
    while edge:
        edge = (edge << 1 | edge >> 1 | edge << _WIDTH | edge >> _WIDTH) & unseen
        unseen ^= edge
    return free ^ unseen
