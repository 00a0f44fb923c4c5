"""Ends each month by the clock."""

from cogs.cog import Cog, Services
from cogs.platform.periodic import every
from rules.engine.store import Shards
from rules.features.rankings.months import Months


class MonthEnd(Cog):
    def __init__(self, services: Services, months: Months) -> None:
        super().__init__(services)
        self._months = months

    @every(60)
    async def end_months(self, shards: Shards) -> None:
        await self._months.end_those_over(shards)
