"""Win chances in any phase of a turn, given a way to value the position before a draw."""

from rules.analysis.migration.guess import guess
from rules.analysis.migration.solver import Solution
from rules.analysis.oracle import expected
from rules.migration.state import CHOOSE, DRAW, OPENING, Migration


class Searching:
    """Looks a few turns ahead, and guesses from there."""

    exact = False
    _turns_ahead = 1

    def chances(self, state: Migration) -> tuple[float, ...]:
        first = self._first_seat(state, self._turns_ahead)
        return first, 1 - first

    def moves(self, view: Migration) -> dict[str, float]:
        return {step: self.chances(view.apply(step)[0])[view.mover - 1] for step in view.legal()}

    def _before_draw(self, state: Migration) -> float:
        """The mover's chance."""
        return guess(state)

    def _first_seat(self, state: Migration, turns: int) -> float:
        if state.winner:
            return float(state.winner == 1)
        if state.phase == OPENING and not state.card:
            return 0.5
        if state.phase == CHOOSE:
            best = max if state.mover == 1 else min
            return best(self._first_seat(state.apply(step)[0], turns) for step in state.legal())
        if state.phase == DRAW:
            if not turns:
                chance = self._before_draw(state)
                return chance if state.mover == 1 else 1 - chance
            turns -= 1
        return expected(state, lambda after: self._first_seat(after, turns))


class Solved(Searching):
    """Has no need to look ahead: the solution holds every position's worth."""

    exact = True
    _turns_ahead = 0

    def __init__(self, solution: Solution) -> None:
        self._values = solution.values
        self._index = {piece: at for at, piece in enumerate(solution.pieces)}

    def _before_draw(self, state: Migration) -> float:
        mine, other = state.herd[state.mover - 1], state.herd[2 - state.mover]
        return float(self._values[state.owed, self._index[mine], self._index[other]])
