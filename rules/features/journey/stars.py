"""Judges a finished attempt: its three stars, and its costliest move."""

from collections.abc import Sequence
from enum import IntFlag
from typing import NamedTuple

from msgspec import Struct

from rules.analysis.results import Hint
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER


class Stars(IntFlag):
    """These numbers are stored."""

    WON = 1
    PLAYED_WELL = 2
    FEAT = 4


NO_STARS = Stars(0)


class Mistake(NamedTuple):
    press: int
    """How many presses came before it."""
    better: str
    cost: float


class Result(Struct, frozen=True):
    stars: Stars
    presses: int
    choices: int
    """How many of the presses mattered, meaning that a mistake was possible."""
    mistakes: tuple[Mistake, ...]

    @property
    def given_up(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def costliest(self) -> Mistake | None:
        return max(self.mistakes, key=lambda mistake: mistake.cost, default=None)


def judge(attempt: Attempt, hints: Sequence[Hint]) -> Result:
    """`hints` has the analysis of what the player saw at each press.

    A move is compared with the best one at that moment, so later luck changes nothing. Where the
    chances are estimates, a loss that is smaller than their error is no mistake.
    """
    mistakes, choices = [], 0
    for press, (moment, hint) in enumerate(zip(attempt.pressed, hints, strict=True)):
        better, best = hint.moves[0]
        costs = {step: best - chance for step, chance in hint.moves}
        choices += max(costs.values()) >= hint.noise
        if costs[moment.step] >= hint.noise:
            mistakes.append(Mistake(press, better, costs[moment.step]))
    level, won = attempt.level, attempt.state.winner == PLAYER
    stars = Stars.WON if won else NO_STARS
    if sum(mistake.cost for mistake in mistakes) <= level.allowance:
        stars |= Stars.PLAYED_WELL
    if (won or not level.feat.win) and level.feat.is_done(level.rules, attempt.moments):
        stars |= Stars.FEAT
    return Result(stars, len(attempt.presses), choices, tuple(mistakes))
