"""Win chances in Migration.

If the board is small enough, `solver.py` (or `night.py` under Nightfall) works out the exact chance
of every position, and `Solved` looks it up. On a larger board, `Searching` tries every card and
move for one more turn, and judges the positions that it reaches by how much each wildebeest still
has to do. `rules/games/oracle.py` describes the three functions here.
"""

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
"""Raise this when the rules, the solver's budget or a solution's layout change.

It is part of the cache key, so old solutions are then ignored.
"""
# The estimate's weights were fitted to the exact chances on solved boards. These four say how many
# squares of track a grass square, a missing point, a river and a turn are worth.
_GRASS, _POINT, _RIVER, _TURN = 3.0, 7.5, 3.0, 3.0
# The larger this is, the less a lead counts.
_SPREAD = 1.2
# Under Nightfall, these are the squares that the tie-break and an extra turn are worth, and how
# much uncertainty each remaining turn adds.
_TIE, _LAST_TURN, _SWING = 0.6, 1.9, 0.4
_DUSK = 28
"""With this many turns left, the lead at nightfall and the race to the Finish weigh the same."""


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
    """The oracle for an unsolved board. It looks one turn ahead, and estimates from there.

    Under Nightfall, the estimate gives more weight to the night as the turns run out.
    benchmarks/analysis.py compares it with the solution at each decision of 30 games. Its mean
    error is 3.8, 5.1 and 4.6 points on the short, classic and long boards, and 5.2 on a board that
    it was not fitted to. If it ignored the night, those would be 3.3, 6.2, 9.4 and 9.1.
    """

    exact = False
    _turns_ahead = 1

    def noise(self, _view: Migration) -> float:
        """The figure for an unsolved board is the error that benchmarks/noise.py measures."""
        return 0.001 if self.exact else 0.04

    def odds(self, state: Migration) -> tuple[float, ...]:
        first = self._seat_one_chance(state, self._turns_ahead)
        return first, 1 - first

    def moves(self, view: Migration) -> dict[str, float]:
        steps = list(view.legal())
        # Close to nightfall, every move may be a sure win or a sure loss. So that the computer
        # still plays sensibly then, moves that do it harm are put last.
        if view.turns_left and len(steps) > 1:
            steps.sort(key=lambda step: max(0, -gain(view, step)))
        return {step: self.odds(view.apply(step)[0])[view.mover - 1] for step in steps}

    def _before_draw(self, state: Migration) -> float:
        """Estimate the mover's chance. A lead counts for more as less of the race remains."""
        mine = _to_go(state.board, state.herd[state.mover - 1])
        theirs = _to_go(state.board, state.herd[2 - state.mover])
        lead = theirs - mine + _TURN * (1.5 if state.owed == 2 else 0.5)
        uncertainty = mine + theirs
        if turns := state.turns_left:
            lead = (turns * lead + _DUSK * _lead_at_night(state, turns)) / (turns + _DUSK)
            uncertainty = min(uncertainty, _SWING * turns)
        return 1 / (1 + exp(-lead / (_SPREAD * sqrt(uncertainty))))

    def _seat_one_chance(self, state: Migration, turns: int) -> float:
        """Return seat 1's win chance under best play, looking `turns` turns ahead."""
        if state.winner:
            return float(state.winner == 1)
        if state.phase == OPENING and not state.card:
            return 0.5
        if state.phase == CHOOSE:
            best = max if state.mover == 1 else min
            return best(
                self._seat_one_chance(state.apply(step)[0], turns) for step in state.legal()
            )
        if state.phase == DRAW:
            if not turns:
                chance = self._before_draw(state)
                return chance if state.mover == 1 else 1 - chance
            turns -= 1
        return expected(state, lambda after: self._seat_one_chance(after, turns))


class Solved(Searching):
    """The oracle for a solved board. It looks up each position in the solution."""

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
    """Estimate the mover's lead at nightfall, from the squares and each side's remaining turns."""
    squares = state.herd[state.mover - 1].square - state.herd[2 - state.mover].square
    more_turns = 2 - turns % 2 if state.owed == 2 else turns % 2
    tie = _TIE if state.lead()[0] == state.mover else -_TIE
    return (squares or tie) + _LAST_TURN * more_turns


def _to_go(board: Board, piece: Wildebeest) -> float:
    """Estimate how much `piece` still has to do before it wins, in squares."""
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
