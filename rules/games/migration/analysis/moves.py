"""Lists every move of one wildebeest, by trying each on the real rules.

A move changes one wildebeest and decides whose turn is next. Neither depends on where the other
wildebeest stands. So the moves of a few hundred wildebeest states describe those of some hundred
thousand positions, and the solver needs no copy of the rules.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.frozen import replace
from rules.games.game import PASS
from rules.games.migration.state import CHOOSE, MOVES, WILD_DRAW, Migration, Wildebeest

CARDS = (1, 2, 3)
"""Ace, Two and Three. The other three cards have the same effects, so they can be left out."""
OWED = (0, 1, 2)
"""The values that `Migration.owed` can have."""
WALKS = tuple(move for move, (pushes, _) in MOVES.items() if not pushes)
PUSHES = tuple(move for move, (pushes, _) in MOVES.items() if pushes)


class Outcome(NamedTuple):
    """The moved wildebeest after a move, and whether its own player has the next turn."""

    piece: Wildebeest
    won: bool
    moves_next: bool
    owed: int


Landing = tuple[tuple[Outcome, float], ...]
"""A move's outcomes with their probabilities. Only a wild square has more than one."""


def landing(start: Migration, piece: Wildebeest, owed: int, card: int, move: str) -> Landing | None:
    """Return what `move` does to `piece`, or None if it is not legal."""
    state = _turn(start, piece, owed, card, mover=2 if move in PUSHES else 1)
    if state.obstacle(move):
        return None
    after, _ = state.apply(move)
    if after.phase != WILD_DRAW:
        return ((_outcome(after), 1.0),)
    ends = Counter(_outcome(after.apply(f"card {drawn}")[0]) for drawn in CARDS)
    return tuple((outcome, count / len(CARDS)) for outcome, count in ends.items())


def passing(start: Migration, piece: Wildebeest, owed: int) -> Landing | None:
    """Return what a pass does, or None if `piece` has a legal move with every card."""
    for card in CARDS:
        state = _turn(start, piece, owed, card, mover=1)
        if state.legal() == (PASS,):
            return ((_outcome(state.apply(PASS)[0]), 1.0),)
    return None


def reachable(start: Migration) -> Iterator[Wildebeest]:
    """Yield every state that a wildebeest can be in before it has won."""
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
