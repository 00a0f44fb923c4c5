"""Plays a level with a computer in the player's place, to test it or to tune it."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from rules.analysis.results import Hint
from rules.features.journey.attempt import Attempt
from rules.features.journey.levels import Level
from rules.features.journey.stars import Result, judge
from rules.games.lab import Player


def play(
    level: Level,
    player: Player,
    rivals: Mapping[str, Player],
    hint: Callable[[Any], Hint],
    seed: int,
) -> Result:
    """Play one attempt to its end. `hint` analyses a view, as `questions.hint` does."""
    attempt, rng, hints = Attempt(level, f"{seed:064x}"), Random(seed), []
    while not attempt.is_over:
        if rival := attempt.rival_to_move:
            attempt.choose(rivals[rival](attempt.view, rng))
        else:
            hints.append(hint(attempt.view))
            attempt.choose(player(attempt.view, rng))
    return judge(attempt, hints)
