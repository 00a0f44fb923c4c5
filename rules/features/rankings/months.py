"""The end of a month, at which its best players are reported as a podium."""

import calendar
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from rules.engine.downtime import Downtime
from rules.engine.podiums import Podium, Podiums, Winner
from rules.engine.privacy import PersonalData
from rules.engine.store import Conflict, ErasableStore, Shards, Write
from rules.features.rankings.leaderboards import LeaderboardStore, Ranking, month_of
from rules.match import Match
from rules.match.parts import NO_SERVER, Source

SOURCE = "month"
SETTLING_SECONDS = 60
"""A month is ended this long after midnight, when the last games that count for it are stored."""
MOST_WINNERS = 500
"""However many people are level, one podium takes no more than this."""
_AT_ONCE = 50


class MonthStore(ErasableStore, Protocol):
    def opened(self, ranking: Ranking) -> Write:
        """Note that somebody has played in this month."""

    async def open_before(self, month: int, shards: Shards, most: int) -> list[Ranking]:
        """The earlier months that are still to be ended, the oldest first."""

    async def end(self, ranking: Ranking, writes: Sequence[Write]) -> None:
        """Raises `Conflict` if another process has ended it."""


@dataclass
class Months(PersonalData):
    _store: MonthStore
    _leaderboards: LeaderboardStore
    _podiums: Podiums
    _downtime: Downtime

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        if match.origin.guild_id == NO_SERVER or not match.ending.ratings:
            return match, []
        ranking = Ranking(match.origin.guild_id, match.game, month_of(match.ending.at))
        return match, [self._store.opened(ranking)]

    async def export(self, user_id: int) -> dict[str, Any]:
        """The open months are about servers only."""
        return {}

    async def end_those_over(self, shards: Shards) -> None:
        # A podium is final, so a clock that has just jumped ahead ends no month.
        present = month_of(await self._downtime.trusted_time() - SETTLING_SECONDS)
        while over := await self._store.open_before(present, shards, _AT_ONCE):
            for ranking in over:
                entries = await self._leaderboards.entries(ranking, 0, MOST_WINNERS)
                podium = Podium(
                    Source(SOURCE, ranking.month),
                    ranking.guild_id,
                    ranking.game,
                    end_of(ranking.month),
                    [Winner(*each) for each in entries],
                )
                with suppress(Conflict):
                    await self._store.end(ranking, self._podiums.report(podium))


def end_of(month: int) -> float:
    """Midnight UTC after the last day of a month such as 202702."""
    year, next_index = divmod(month // 100 * 12 + month % 100, 12)
    return calendar.timegm((year, next_index + 1, 1, 0, 0, 0))
