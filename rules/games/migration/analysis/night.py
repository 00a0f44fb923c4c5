"""Solves Migration under Nightfall, by working backward from the last turn.

When night falls, the rules say who has won in every position. From the table of win chances with n
turns left, one turn of best play gives the table with n + 1 turns left. So, unlike in `solver.py`,
nothing has to be repeated until it settles.

Each table is as large as two Classic solutions, which is too much to keep on disk or send between
processes. A solution therefore holds every twentieth table, and the others are computed when
needed. Chances are stored in 32 bits, so they are right to about seven places.
"""

from itertools import islice

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from rules.games.migration.analysis.moves import OWED, reachable
from rules.games.migration.analysis.solver import Moves, best_turn
from rules.games.migration.state import NIGHTFALLS, Migration, Wildebeest

Table = NDArray[np.float32]
"""The mover's chance before the draw.

The first index is 1 if the mover went second in the game, and the rest are as in `Solution.values`.
"""

MOST_PIECES = 300
"""The most wildebeest states that are solved.

`_KEPT_EVERY` such tables fit in `_recent`. The long board has 281 states.
"""
_KEPT_EVERY = 20
"""A solution then takes 0.9, 3.5 and 7.6 MB on the short, classic and long boards."""
_recent: LRUCache[tuple[Migration, int], Table] = LRUCache(52_000_000, lambda table: table.nbytes)
"""The tables computed lately, for all boards. It holds a whole game of the Nightfall format."""


def solve(start: Migration) -> tuple[list[Wildebeest], Table]:
    """Return the wildebeest states and the tables to store. Both are empty for too big a board."""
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
    """The tables of one board, which serve every length of game.

    `start` must be the opening position without the Nightfall rule.
    """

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
        """Compute the table that has one more turn left than `table`."""
        moves, values = self._moves, table.astype(np.float64)
        first, second = (moves.landings(values[n], values[1 - n], moves.span) for n in (0, 1))
        sides = best_turn(moves, moves, first, second), best_turn(moves, moves, second, first)
        return np.array(sides, np.float32).clip(0, 1)

    def _at_nightfall(self) -> Table:
        marks = [(piece.square, piece.points) for piece in self._pieces]
        # The pieces are sorted by square and then points, so a later one beats an earlier one.
        ranks = np.array([marks.index(mark) for mark in marks])
        wins = np.greater.outer(ranks, ranks), np.greater_equal.outer(ranks, ranks)
        return np.array([[side] * len(OWED) for side in wins], np.float32)
