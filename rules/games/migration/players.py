"""Migration's easy and normal computer players, which look only one move ahead."""

from random import Random

from rules.games.migration.board import FINISH, GRASS, RIVER, WILD, Board
from rules.games.migration.state import POINTS_TO_CROSS, Migration, Wildebeest

_OPPONENT_WEIGHT = 0.5
"""What setting the opponent back one square is worth, if gaining one is worth 1.

At 1 the players would hold each other back so often that games would drag on.
"""


def greedy(view: Migration, rng: Random) -> str:
    """Choose the move that helps its own wildebeest most, or hinders the other most."""
    return _best(view, view.legal(), rng)


def easy(view: Migration, rng: Random) -> str:
    """Choose the best move of its own wildebeest. Push the opponent only if there is none."""
    legal = view.legal()
    return _best(view, tuple(move for move in legal if move.startswith("self")) or legal, rng)


def goal(board: Board, piece: Wildebeest) -> int:
    """Return the square that `piece` should head for.

    That is grass which it has missed, or else a square that may give it a point it needs, or else
    the Finish.
    """
    stretch = board.stretch_at[piece.square]
    wanted = stretch.grass & ~piece.used
    if not wanted and piece.points < POINTS_TO_CROSS:
        wanted = stretch.grazing & ~piece.used
    if not wanted:
        return len(board.letters) - 1
    # The lowest set bit is the wanted square that is furthest back.
    return (wanted & -wanted).bit_length() - 1


def _best(view: Migration, moves: tuple[str, ...], rng: Random) -> str:
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: gain(view, move) + rng.random() / 4)


def gain(view: Migration, move: str) -> float:
    """Estimate what `move` is worth to the mover, in squares.

    Nightfall matters only on the last turn, when the move's chance of winning is all that counts.
    """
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
    return squares if seat == view.mover else -_OPPONENT_WEIGHT * squares
