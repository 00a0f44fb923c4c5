"""Odds, hints, the hard level and reviews, worked out in the calling process."""

from pathlib import Path
from typing import Any

from cachetools import LRUCache

from rules.analysis.choppa.oracle import Estimating
from rules.analysis.jobs import Unsolved
from rules.analysis.migration.cache import Cache, unpack
from rules.analysis.migration.oracles import Searching, Solved
from rules.analysis.oracle import Oracle
from rules.analysis.results import Hint, Odds, Review
from rules.analysis.review import review
from rules.game import State
from rules.migration.state import Migration
from rules.record import Record

_BOARDS_IN_MEMORY = 16
_DIGITS = 9  # Moves that agree this far are equally good, unless one is a sure win.


class Judge:
    """A Migration board is solved when first needed; with `solves` off, `Unsolved` is raised."""

    def __init__(self, cache_dir: Path, *, solves: bool = True) -> None:
        self._cache = Cache(cache_dir)
        self._solves = solves
        self._boards: LRUCache[Migration, Oracle[Migration]] = LRUCache(_BOARDS_IN_MEMORY)

    def odds(self, state: State) -> Odds:
        """The seats' chances in any position. Hand it a view to keep secret cards out of them."""
        oracle = self._oracle(state)
        return Odds(oracle.chances(state), oracle.exact or state.winner is not None)

    def hint(self, view: State) -> Hint:
        oracle = self._oracle(view)
        moves = oracle.moves(view) if view.to_move else {}
        ranked = sorted(moves.items(), key=lambda move: (-round(move[1], _DIGITS), move[1] < 1))
        return Hint(tuple(ranked), oracle.exact)

    def choose(self, view: State) -> str:
        """The hard level's step."""
        legal = view.legal()
        return legal[0] if len(legal) == 1 else self.hint(view).moves[0][0]

    def review(self, record: Record) -> Review:
        return review(record, self._oracle(record.start()))

    def learn(self, start: Migration, packed: bytes) -> None:
        solution = unpack(packed)
        self._boards[start] = Solved(solution) if solution.pieces else Searching()

    def _oracle(self, state: State) -> Oracle[Any]:
        if not isinstance(state, Migration):
            return Estimating()
        start = Migration(state.board, state.gentle_river)
        if start not in self._boards:
            packed = self._cache.solved(start) if self._solves else self._cache.read(start)
            if packed is None:
                raise Unsolved(start)
            self.learn(start, packed)
        return self._boards[start]
