"""Best play under Nightfall, worked backward from the night, a turn at a time.

Each count of turns left has a table as large as two Classic solutions: too much to keep on disk, or
to send between processes. So a solution holds every twentieth, and the rest are made as needed.
"""

from itertools import islice

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from rules.games.migration.analysis.moves import OWED, reachable
from rules.games.migration.analysis.solver import Moves, best_turn
from rules.games.migration.state import NIGHTFALLS, Migration, Wildebeest

Table = NDArray[np.float32]
"""The mover's chance before the draw, by whether it moved second, and then as in a `Solution`."""

MOST_PIECES = 300
"""Few enough that `_KEPT_EVERY` tables fit in `_recent`."""
_KEPT_EVERY = 20
_recent: LRUCache[tuple[Migration, int], Table] = LRUCache(52_000_000, lambda table: table.nbytes)
"""For all boards together. It has room for a whole game of the format."""


def solve(start: Migration) -> tuple[list[Wildebeest], Table]:
    """The wildebeest states and the tables to keep, or none if beyond the budget."""
    pieces = sorted(islice(reachable(start), MOST_PIECES + 1))
    if len(pieces) > MOST_PIECES:
        return [], np.zeros(0, np.float32)
    night, kept = Night(start, pieces, np.zeros(0, np.float32)), []
    table = night.table(0)
    for turns in range(1, NIGHTFALLS[-1] - _KEPT_EVERY + 1):
        table = night.turn_before(table)
        if turns % _KEPT_EVERY == 0:
            kept.append(table)
    return pieces, np.array(kept)


class Night:
    """The tables of one board, which serve every length of game. `start` has no night."""

    def __init__(self, start: Migration, pieces: list[Wildebeest], kept: Table) -> None:
        self._start, self._pieces, self._kept = start, pieces, kept
        self._moves = Moves(start, pieces, {piece: at for at, piece in enumerate(pieces)})

    def for_mover(self, state: Migration) -> Table:
        side: Table = self.table(state.turns_left or 0)[int(state.mover == state.second)]
        return side

    def table(self, turns_left: int) -> Table:
        if not turns_left:
            return self._at_nightfall()
        nth, beyond = divmod(turns_left, _KEPT_EVERY)
        if not beyond and nth <= len(self._kept):
            table: Table = self._kept[nth - 1]
            return table
        if (key := (self._start, turns_left)) not in _recent:
            _recent[key] = self.turn_before(self.table(turns_left - 1))
        return _recent[key]

    def turn_before(self, table: Table) -> Table:
        moves, values = self._moves, table.astype(np.float64)
        first, second = (moves.landings(values[n], values[1 - n], moves.span) for n in (0, 1))
        sides = best_turn(moves, moves, first, second), best_turn(moves, moves, second, first)
        return np.array(sides, np.float32).clip(0, 1)

    def _at_nightfall(self) -> Table:
        marks = [(piece.square, piece.points) for piece in self._pieces]
        ranks = np.array([marks.index(mark) for mark in marks])  # The pieces are in order.
        wins = np.greater.outer(ranks, ranks), np.greater_equal.outer(ranks, ranks)
        return np.array([[side] * len(OWED) for side in wins], np.float32)
