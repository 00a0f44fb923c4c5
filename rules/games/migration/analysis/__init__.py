"""Odds in Migration: exact on a solved board, searched for on a larger one."""

import io
from collections.abc import Callable
from math import exp, sqrt
from typing import Any

import numpy as np
from msgspec import json
from msgspec.structs import astuple
from numpy.typing import NDArray

from rules.games.migration.analysis import night, solver
from rules.games.migration.board import GRASS, RIVER, Board
from rules.games.migration.players import gain, goal
from rules.games.migration.state import (
    CHOOSE,
    DRAW,
    OPENING,
    POINTS_TO_CROSS,
    Migration,
    Wildebeest,
)
from rules.games.oracle import expected

_VERSION = 1
"""Raise it when the rules, the solver's budget or a solution's layout change."""
# In squares of track, fitted to the exact chances on solved boards.
_GRASS, _POINT, _RIVER, _TURN = 3.0, 7.5, 3.0, 3.0
_SPREAD = 1.2
_TIE, _LAST_TURN, _SWING = 0.6, 1.9, 0.4
_DUSK = 28
"""The turns left at which the night counts for as much as the Finish."""


def problem(state: Migration) -> str:
    ending = "" if state.turns_left is None else " nightfall"
    return f"{_VERSION} {state.track} {state.gentle_river}{ending}"


def solve(state: Migration) -> bytes:
    start = Migration(state.track, state.gentle_river)
    pieces, values = solver.solve(start) if state.turns_left is None else night.solve(start)
    file = io.BytesIO()
    np.save(file, np.array([astuple(piece) for piece in pieces], dtype=np.int64))
    np.save(file, values)
    if state.turns_left is not None:
        file.write(json.encode(start))
    return file.getvalue()


def oracle(solution: bytes) -> "Searching":
    file = io.BytesIO(solution)
    pieces = tuple(Wildebeest(*row) for row in np.load(file).tolist())
    if not pieces:
        return Searching()
    values, start = np.load(file), file.read()
    if not start:
        return Solved(pieces, lambda _state: values)
    tables = night.Night(json.decode(start, type=Migration), list(pieces), values)
    return Solved(pieces, tables.for_mover)


class Searching:
    """Looks a few turns ahead, and guesses from there."""

    exact = False
    _turns_ahead = 1

    def noise(self, _view: Migration) -> float:
        """For a search, as benchmarks/noise.py measures it."""
        return 0.001 if self.exact else 0.04

    def odds(self, state: Migration) -> tuple[float, ...]:
        first = self._first_seat(state, self._turns_ahead)
        return first, 1 - first

    def moves(self, view: Migration) -> dict[str, float]:
        steps = list(view.legal())
        # Near the night all may be sure wins, or losses: race on, and put what does harm last.
        if view.turns_left and len(steps) > 1:
            steps.sort(key=lambda step: max(0, -gain(view, step)))
        return {step: self.odds(view.apply(step)[0])[view.mover - 1] for step in steps}

    def _before_draw(self, state: Migration) -> float:
        """The mover's chance, by rule of thumb: a lead counts for more, the less is left to do."""
        mine = _to_go(state.board, state.herd[state.mover - 1])
        theirs = _to_go(state.board, state.herd[2 - state.mover])
        lead = theirs - mine + _TURN * (1.5 if state.owed == 2 else 0.5)
        doubt = mine + theirs
        if turns := state.turns_left:
            lead = (turns * lead + _DUSK * _lead_at_night(state, turns)) / (turns + _DUSK)
            doubt = min(doubt, _SWING * turns)
        return 1 / (1 + exp(-lead / (_SPREAD * sqrt(doubt))))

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

    def __init__(
        self, pieces: tuple[Wildebeest, ...], values: Callable[[Migration], NDArray[Any]]
    ) -> None:
        self._values = values
        self._index = {piece: at for at, piece in enumerate(pieces)}

    def _before_draw(self, state: Migration) -> float:
        mine, other = state.herd[state.mover - 1], state.herd[2 - state.mover]
        return float(self._values(state)[state.owed, self._index[mine], self._index[other]])


def _lead_at_night(state: Migration, turns: int) -> float:
    """The mover's, when only squares count, and the turns that each has left."""
    squares = state.herd[state.mover - 1].square - state.herd[2 - state.mover].square
    more_turns = 2 - turns % 2 if state.owed == 2 else turns % 2
    tie = _TIE if state.lead()[0] == state.mover else -_TIE
    return (squares or tie) + _LAST_TURN * more_turns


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
