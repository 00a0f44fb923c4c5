"""The small playtest behind "Test this".

Its limits count steps instead of seconds, so that it gives the same result on any machine.
"""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache

from rules.analysis.analyst import PATIENCE_SECONDS, Analyst, Asker, answering
from rules.games import GAMES
from rules.games.game import Level
from rules.games.house_rules import HouseRules
from rules.games.variant_code import code_of
from rules.playtest.lab import bounded_playtest
from rules.playtest.report import Plan, Report
from rules.refusal import Refusal

MOST_GAMES = 1000
STEPS_A_GAME = 2000
STEPS_A_PLAN = 150_000
REPORTS_KEPT = 64


class Trial(NamedTuple):
    even: Report
    """Games between normal computers, which show the game's length and fairness."""
    uneven: Report
    """Games of one normal computer against easy ones, with the fewest seats, which show skill."""


def plans(game: str, house_rules: HouseRules, seats: int, cache_dir: Path) -> list[Plan]:
    """The plans for the two playtests of a `Trial`, in the order of its fields."""
    tables = (Level.NORMAL,) * seats, (Level.NORMAL, *[Level.EASY] * (GAMES[game].seats[0] - 1))
    return [Plan(game, levels, house_rules, MOST_GAMES, 0, cache_dir) for levels in tables]


class Trials:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._reports: LRUCache[tuple[str, tuple[str, ...]], Report] = LRUCache(REPORTS_KEPT)

    async def run(
        self, asker: Asker, game: str, house_rules: HouseRules, seats: int
    ) -> tuple[Trial, Trial]:
        """How the game plays with these house rules, and how it plays with none."""

        async def tried(rules: HouseRules) -> Trial:
            wanted = plans(game, rules, seats, self._analyst.cache_dir)
            return Trial(*[await self._report(asker, plan) for plan in wanted])

        try:
            async with answering(PATIENCE_SECONDS):
                return await tried(house_rules), await tried({})
        except Refusal as refusal:
            if refusal.code == "analysis-busy":
                raise Refusal("lab-busy") from None
            raise

    async def _report(self, asker: Asker, plan: Plan) -> Report:
        key = code_of(plan.game, plan.house_rules), plan.levels
        if key not in self._reports:
            job = partial(bounded_playtest, plan, STEPS_A_GAME, STEPS_A_PLAN)
            self._reports[key] = await self._analyst.lab.run(asker, job)
        return self._reports[key]
