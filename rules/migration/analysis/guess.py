"""A rule of thumb for positions on a board that is too large to solve."""

from math import exp, sqrt

from rules.migration.board import GRASS, RIVER, Board
from rules.migration.players import goal
from rules.migration.state import POINTS_TO_CROSS, Migration, Wildebeest

# In squares of track, fitted to the exact chances on solved boards.
_GRASS, _POINT, _RIVER, _TURN = 3.0, 7.5, 3.0, 3.0
_SPREAD = 1.2


def guess(state: Migration) -> float:
    """The mover's chance before the draw: a lead counts for more, the less is left to do."""
    mine = _to_go(state.board, state.herd[state.mover - 1])
    theirs = _to_go(state.board, state.herd[2 - state.mover])
    lead = theirs - mine + _TURN * (1.5 if state.owed == 2 else 0.5)
    return 1 / (1 + exp(-lead / (_SPREAD * sqrt(mine + theirs))))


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
