"""Plays a level with a computer in the player's place, to test it or to tune it."""

from collections.abc import Callable, Mapping
from random import Random
from statistics import fmean
from typing import Any

from rules.analysis.results import Hint
from rules.features.journey.attempt import Attempt
from rules.features.journey.levels import Level
from rules.features.journey.stars import Result, judge
from rules.games import game
from rules.games.lab import Player
from rules.games.moment import Moment

StandIn = Callable[[Attempt, Hint, Random], str]
"""Chooses the player's step. Unlike a rival, it may look at the level's feat."""

_SLIPS = 0.2
"""The share of presses in which the careless player does not think."""
_OBVIOUS = 0.1
"""The careful player always notices a mistake that costs this much win chance."""
_FEAT_WORTH = 0.5
"""The win chance that the feat hunter would give for one step towards the feat."""


def careless(attempt: Attempt, hint: Hint, rng: Random) -> str:
    """Play as the easy computer does, but now and then press any move that does not lose."""
    best = hint.moves[0][1]
    if best < 1 and rng.random() < _SLIPS:
        return rng.choice([step for step, chance in hint.moves if chance > 0 or not best])
    return attempt.level.rules.simple_players[game.Level.EASY](attempt.view, rng)


def careful(attempt: Attempt, hint: Hint, rng: Random) -> str:
    """Play as the normal computer does, but notice a mistake the more often the more it costs."""
    return _second_thought(attempt, dict(hint.moves), rng)


def feat_hunter(attempt: Attempt, hint: Hint, rng: Random) -> str:
    """Play carefully, and count progress towards the feat as well as the chance to win."""
    worth = {step: chance + _FEAT_WORTH * _progress(attempt, step) for step, chance in hint.moves}
    return _second_thought(attempt, worth, rng)


def play(
    level: Level,
    player: StandIn,
    rivals: Mapping[str, Player],
    hint: Callable[[Any], Hint],
    seed: int,
) -> tuple[Attempt, Result]:
    """Play one attempt to its end. `hint` analyses a view, as `questions.hint` does."""
    attempt, rng, hints = Attempt(level, f"{seed:064x}"), Random(seed), []
    while not attempt.is_over:
        if rival := attempt.rival_to_move:
            attempt.choose(rivals[rival](attempt.view, rng))
        else:
            hints.append(hint(attempt.view))
            attempt.choose(player(attempt, hints[-1], rng))
    return attempt, judge(attempt, hints)


def _second_thought(attempt: Attempt, worth: Mapping[str, float], rng: Random) -> str:
    habit = attempt.level.rules.simple_players[game.Level.NORMAL](attempt.view, rng)
    best = max(worth, key=worth.__getitem__)
    return best if worth[best] - worth[habit] > _OBVIOUS * rng.random() else habit


def _progress(attempt: Attempt, step: str) -> float:
    """Return the feat's progress after `step`, averaged over the card or die that follows it."""
    feat, rules, move = attempt.level.feat, attempt.level.rules, _moment(attempt.state, step)
    endings = [[move, _moment(move.after, luck)] for luck, _ in move.after.chances()] or [[move]]
    progress = fmean(feat.progress(rules, attempt.moments + ending) for ending in endings)
    # Ending the game or spending a card, with the feat still undone, may lose the feat for good.
    is_final = move.after.winner or step.startswith("play")
    return progress - 0.5 * bool(is_final and not feat.is_done(rules, [*attempt.moments, move]))


def _moment(state: game.State, step: str) -> Moment:
    return Moment(state, step, *state.apply(step))
