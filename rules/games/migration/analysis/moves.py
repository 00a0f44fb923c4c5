"""Every move of one wildebeest on a board, learnt by trying it on the rules.

A move changes one wildebeest and whose turn is next, and neither depends on where the other
stands. So a few hundred wildebeest states describe the moves of some hundred thousand positions.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.frozen import replace
from rules.games.game import PASS
from rules.games.migration.state import CHOOSE, MOVES, WILD_DRAW, Migration, Wildebeest

CARDS = (1, 2, 3)
"""One card of each worth; the other three repeat them."""
OWED = (0, 1, 2)
WALKS = tuple(move for move, (pushes, _) in MOVES.items() if not pushes)
PUSHES = tuple(move for move, (pushes, _) in MOVES.items() if pushes)


class Outcome(NamedTuple):
    """Where a move leaves the wildebeest that it moved, and the turn that follows."""

    piece: Wildebeest
    won: bool
    moves_next: bool
    owed: int


Landing = tuple[tuple[Outcome, float], ...]
"""A move's outcomes with their odds: one, or several on a wild square."""


def landing(start: Migration, piece: Wildebeest, owed: int, card: int, move: str) -> Landing | None:
    """What `move` does to `piece`, or None if it is not legal."""
    state = _turn(start, piece, owed, card, mover=2 if move in PUSHES else 1)
    if state.obstacle(move):
        return None
    after, _ = state.apply(move)
    if after.phase != WILD_DRAW:
        return ((_outcome(after), 1.0),)
    ends = Counter(_outcome(after.apply(f"card {drawn}")[0]) for drawn in CARDS)
    return tuple((outcome, count / len(CARDS)) for outcome, count in ends.items())


def passing(start: Migration, piece: Wildebeest, owed: int) -> Landing | None:
    """What a pass does, or None if `piece` always has a move."""
    for card in CARDS:
        state = _turn(start, piece, owed, card, mover=1)
        if state.legal() == (PASS,):
            return ((_outcome(state.apply(PASS)[0]), 1.0),)
    return None


def reachable(start: Migration) -> Iterator[Wildebeest]:
    """Every state that a wildebeest can be in before it has won."""
    found, seen = [start.herd[0]], {start.herd[0]}
    for piece in found:
        yield piece
        for card in CARDS:
            for move in WALKS:
                for outcome, _ in landing(start, piece, 0, card, move) or ():
                    if not outcome.won and outcome.piece not in seen:
                        seen.add(outcome.piece)
                        found.append(outcome.piece)


def _turn(start: Migration, piece: Wildebeest, owed: int, card: int, mover: int) -> Migration:
    return replace(start, herd=(piece, piece), phase=CHOOSE, mover=mover, card=card, owed=owed)


def _outcome(state: Migration) -> Outcome:
    return Outcome(state.herd[0], state.winner == 1, state.mover == 1, state.owed)
