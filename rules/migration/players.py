"""Migration's simple computer players, which look no further than the move in hand."""

from random import Random

from rules.migration.board import FINISH, GRASS, RIVER, WILD
from rules.game import PASS
from rules.migration.state import POINTS_TO_CROSS, Migration


def greedy(view: Migration, rng: Random) -> str:
    """The move that does most for its own wildebeest, or against the other."""
    return _best(view, view.legal(), rng)


def easy(view: Migration, rng: Random) -> str:
    """Minds its own race, and pushes the opponent only when it cannot move itself."""
    legal = view.legal()
    return _best(view, tuple(move for move in legal if move.startswith("self")) or legal, rng)


def _best(view: Migration, moves: tuple[str, ...], rng: Random) -> str:
    if moves == (PASS,):
        return PASS
    return max(moves, key=lambda move: _gain(view, move) + rng.random() / 2)


def _gain(view: Migration, move: str) -> float:
    """What `move` is worth to the mover, in squares."""
    seat, square = view.destination(move)
    piece = view.herd[seat - 1]
    letter = view.board.letters[square]
    fresh = not piece.used >> square & 1
    gain = float(square - piece.square)
    if letter == FINISH:
        gain += 100
    elif letter == RIVER:
        gain -= 2 * view.river_turns(seat)
    elif letter == GRASS and fresh:
        gain += 5
    elif letter == WILD and fresh:
        gain += 4 if piece.points < POINTS_TO_CROSS else -1
    return gain if seat == view.mover else -gain
