"""Judges a finished attempt: its three stars, and its costliest move."""

from collections.abc import Sequence
from enum import IntFlag
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.analysis.results import Hint
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER
from rules.games.game import Level
from rules.games.moment import Moment


class Stars(IntFlag):
    """These numbers are stored."""

    WON = 1
    PLAYED_WELL = 2
    FEAT = 4


NO_STARS = Stars(0)


class Mistake(NamedTuple):
    press: int
    """How many presses came before it."""
    cost: float


class Find(NamedTuple):
    """A press that found the best move, which was not the obvious one."""

    press: int
    margin: float
    """The win chance that the second best move would have given up."""


class Result(Struct, frozen=True):
    stars: Stars
    presses: int
    choices: int
    """How many of the presses mattered, meaning that a mistake was possible."""
    mistakes: tuple[Mistake, ...]
    finest: Find | None = None

    @property
    def given_up(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def costliest(self) -> Mistake | None:
        """The worst mistake, if it is large enough to show in whole percentages."""
        large = (mistake for mistake in self.mistakes if mistake.cost >= 0.01)
        return max(large, key=lambda mistake: mistake.cost, default=None)


def judge(attempt: Attempt, hints: Sequence[Hint]) -> Result:
    """`hints` has the analysis of what the player saw at each press.

    A move is compared with the best one at that moment, so later luck changes nothing. Where the
    chances are estimates, a loss that is smaller than their error is no mistake.
    """
    mistakes, finds, choices = [], [], 0
    for press, (moment, hint) in enumerate(zip(attempt.pressed, hints, strict=True)):
        _, best = hint.moves[0]
        costs = {step: best - chance for step, chance in hint.moves}
        choices += max(costs.values()) >= hint.noise
        if costs[moment.step] >= hint.noise:
            mistakes.append(Mistake(press, costs[moment.step]))
        margin = min((cost for step, cost in costs.items() if step != moment.step), default=0)
        if margin >= hint.noise and not _is_obvious(attempt, moment):
            finds.append(Find(press, margin))
    level, won = attempt.level, attempt.state.winner == PLAYER
    stars = Stars.WON if won else NO_STARS
    # Whoever is far behind has little left to give away, so the mistakes are counted as well.
    are_few = len(mistakes) <= max(1, choices // 2)
    if are_few and sum(mistake.cost for mistake in mistakes) <= level.allowance:
        stars |= Stars.PLAYED_WELL
    if (won or not level.feat.win) and level.feat.is_done(level.rules, attempt.moments):
        stars |= Stars.FEAT
    finest = max(finds, key=lambda find: find.margin, default=None)
    return Result(stars, len(attempt.presses), choices, tuple(mistakes), finest)


def _is_obvious(attempt: Attempt, moment: Moment) -> bool:
    """Whether the move wins at once, or is the one that the easy computer would make."""
    easy = attempt.level.rules.simple_players[Level.EASY]
    return bool(moment.after.winner) or moment.step == easy(moment.before.view(PLAYER), Random(0))
