"""Migration's simple computer players, which look no further than the move in hand."""

from random import Random

from rules.games.migration.board import FINISH, GRASS, RIVER, WILD, Board
from rules.games.migration.state import POINTS_TO_CROSS, Migration, Wildebeest

_SPITE = 0.5
"""What a square taken from the opponent is worth beside one gained. At 1, games drag on."""


def greedy(view: Migration, rng: Random) -> str:
    """The move that does most for its own wildebeest, or against the other."""
    return _best(view, view.legal(), rng)


def easy(view: Migration, rng: Random) -> str:
    """Minds its own race, and pushes the opponent only when it cannot move itself."""
    legal = view.legal()
    return _best(view, tuple(move for move in legal if move.startswith("self")) or legal, rng)


def goal(board: Board, piece: Wildebeest) -> int:
    """Where `piece` must go next: to grass that it has missed, for points, or to the Finish."""
    stretch = board.stretch_at[piece.square]
    wanted = stretch.grass & ~piece.used
    if not wanted and piece.points < POINTS_TO_CROSS:
        wanted = stretch.grazing & ~piece.used
    if not wanted:
        return len(board.letters) - 1
    return (wanted & -wanted).bit_length() - 1  # The one furthest back.


def _best(view: Migration, moves: tuple[str, ...], rng: Random) -> str:
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: gain(view, move) + rng.random() / 4)


def gain(view: Migration, move: str) -> float:
    """What `move` is worth to the mover, in squares."""
    if view.turns_left == 1:
        return 100 * view.last_chance(move)
    seat, square = view.destination(move)
    piece = view.herd[seat - 1]
    letter = view.board.letters[square]
    fresh = not piece.used >> square & 1
    target = goal(view.board, piece)
    squares = abs(target - piece.square) - abs(target - square)
    if letter == FINISH:
        squares += 100
    elif letter == RIVER:
        squares -= 2 * view.river_turns(seat)
    elif letter == GRASS and fresh:
        squares += 5
    elif letter == WILD and fresh:
        squares += 4 if piece.points < POINTS_TO_CROSS else -1
    return squares if seat == view.mover else -_SPITE * squares
