"""The small playtest behind "Test this". Its limits count steps, so that it is always the same."""

from pathlib import Path
from typing import NamedTuple

from rules.game import Level
from rules.games import GAMES
from rules.house_rules import HouseRules
from rules.playtest.report import Plan, Report

MOST_GAMES = 1000
STEPS_A_GAME = 2000
STEPS_A_PLAN = 150_000


class Trial(NamedTuple):
    even: Report
    """Between normal players, for length and fairness."""
    uneven: Report
    """One normal player against easy ones, at the smallest table, where skill shows best."""


def plans(game: str, house_rules: HouseRules, seats: int, cache_dir: Path) -> list[Plan]:
    """Those of a `Trial`, in its order."""
    tables = (Level.NORMAL,) * seats, (Level.NORMAL, *[Level.EASY] * (GAMES[game].seats[0] - 1))
    return [Plan(game, levels, house_rules, MOST_GAMES, 0, cache_dir) for levels in tables]
