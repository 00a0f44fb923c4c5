"""Playing one game."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from rules.game import Chances, State
from rules.playtest.levels import Player
from rules.record import Moment

MOST_STEPS = 20_000
"""A game that is not won by then counts as unfinished."""


def play(state: State, players: Sequence[Player], rng: Random) -> list[Moment]:
    """The game from `state` on, each player seeing only its own view."""
    moments = []
    for _ in range(MOST_STEPS):
        if seat := state.to_move:
            step = players[seat - 1](state.view(seat), rng)
        else:
            step = _draw(state, rng)
        after, events = state.apply(step)
        moments.append(Moment(state, step, after, events))
        state = after
        if state.winner:
            break
    return moments


def _draw(state: State, rng: Random) -> str:
    outcomes = _outcomes(state.chances())
    return outcomes[int(rng.random() * len(outcomes))]


@lru_cache(maxsize=256)
def _outcomes(chances: Chances) -> list[str]:
    return [step for step, weight in chances for _ in range(weight)]
