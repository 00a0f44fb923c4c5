"""Odds in Migration: exact on a solved board, searched for on a larger one."""

import io
from math import exp, sqrt

import numpy as np
from msgspec.structs import astuple

from rules.analysis.oracle import expected
from rules.migration.analysis import solver
from rules.migration.board import GRASS, RIVER, Board
from rules.migration.players import goal
from rules.migration.state import CHOOSE, DRAW, OPENING, POINTS_TO_CROSS, Migration, Wildebeest

_VERSION = 1
"""Raise it when the rules, the solver's budget or a solution's layout change."""
# In squares of track, fitted to the exact chances on solved boards.
_GRASS, _POINT, _RIVER, _TURN = 3.0, 7.5, 3.0, 3.0
_SPREAD = 1.2


def puzzle(state: Migration) -> str:
    return f"{_VERSION} {state.track} {state.gentle_river}"


def solve(state: Migration) -> bytes:
    pieces, values = solver.solve(Migration(state.track, state.gentle_river))
    file = io.BytesIO()
    np.save(file, np.array([astuple(piece) for piece in pieces], dtype=np.int64))
    np.save(file, values)
    return file.getvalue()


def oracle(solution: bytes) -> "Searching":
    file = io.BytesIO(solution)
    pieces = tuple(Wildebeest(*row) for row in np.load(file).tolist())
    return Solved(solver.Solution(pieces, np.load(file))) if pieces else Searching()


class Searching:
    """Looks a few turns ahead, and guesses from there."""

    exact = False
    _turns_ahead = 1

    def odds(self, state: Migration) -> tuple[float, ...]:
        first = self._first_seat(state, self._turns_ahead)
        return first, 1 - first

    def moves(self, view: Migration) -> dict[str, float]:
        return {step: self.odds(view.apply(step)[0])[view.mover - 1] for step in view.legal()}

    def _before_draw(self, state: Migration) -> float:
        """The mover's chance, by rule of thumb: a lead counts for more, the less is left to do."""
        mine = _to_go(state.board, state.herd[state.mover - 1])
        theirs = _to_go(state.board, state.herd[2 - state.mover])
        lead = theirs - mine + _TURN * (1.5 if state.owed == 2 else 0.5)
        return 1 / (1 + exp(-lead / (_SPREAD * sqrt(mine + theirs))))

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

    def __init__(self, solution: solver.Solution) -> None:
        self._values = solution.values
        self._index = {piece: at for at, piece in enumerate(solution.pieces)}

    def _before_draw(self, state: Migration) -> float:
        mine, other = state.herd[state.mover - 1], state.herd[2 - state.mover]
        return float(self._values[state.owed, self._index[mine], self._index[other]])


def _to_go(board: Board, piece: Wildebeest) -> float:
    stretch = board.stretch_at[piece.square]
    grass = (stretch.grass & ~piece.used).bit_count()
    points = max(0, POINTS_TO_CROSS - piece.points - grass)
    later = board.letters[stretch.last :]
    target = goal(board, piece)
    squares = abs(target - piece.square) + len(board.letters) - 1 - target
    return (
        squares
        + _GRASS * (grass + later.count(GRASS))
        + _POINT * points
        + _RIVER * later.count(RIVER)
    )
