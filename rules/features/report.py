"""Who played on a server, week by week. It is counted from the stored games, and stores nothing."""

from bisect import bisect
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, Protocol

from rules.engine.local_time import local_time, moment_of
from rules.match import first_id_at

WEEKS = 12


class Week(NamedTuple):
    monday: date
    games: int
    new: int
    """How many people played their first game on this server."""
    returning: int
    """How many people played who had also played here in an earlier week."""

    @property
    def players(self) -> int:
        return self.new + self.returning


@dataclass(slots=True)
class Player:
    """What one person has played on the server. A match's ID says when it was opened."""

    first_match: int
    last_match: int
    games: int = 0
    """This counts only the report's weeks."""
    weeks: set[int] = field(default_factory=set)


class Report(NamedTuple):
    zone: str
    weeks: Sequence[Week]
    """The oldest comes first, and the last is the week that is still running."""
    players: Mapping[int, Player]
    """Those who played in these weeks, by their IDs."""


class ReportStore(Protocol):
    def games(self, guild_id: int) -> AsyncIterator[tuple[int, list[int]]]:
        """Each game that has begun on the server, in any order: its ID, and its people's IDs."""

    async def names(self, match_of: Mapping[int, int]) -> dict[int, str]:
        """Each person's name in the match given for them, unless they have been erased from it."""


async def count(store: ReportStore, guild_id: int, zone: str, now: float) -> Report:
    today = local_time(now, zone).date()
    this_monday = today - timedelta(days=today.weekday())
    mondays = [this_monday - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]
    first_ids = [first_id_at(moment_of(datetime.combine(day, time()), zone)) for day in mondays]

    def week_of(match_id: int) -> int:
        """The week's place in the report, or -1 for any earlier week."""
        return bisect(first_ids, match_id) - 1

    games, everyone = Counter[int](), dict[int, Player]()
    async for match_id, people in store.games(guild_id):
        week = week_of(match_id)
        games[week] += 1
        for user_id in people:
            if (player := everyone.get(user_id)) is None:
                player = everyone[user_id] = Player(match_id, match_id)
            player.first_match = min(player.first_match, match_id)
            player.last_match = max(player.last_match, match_id)
            if week >= 0:
                player.games += 1
                player.weeks.add(week)

    players = {user_id: player for user_id, player in everyone.items() if player.games}
    new = Counter(week_of(player.first_match) for player in players.values())
    active = Counter(week for player in players.values() for week in player.weeks)
    weeks = [Week(day, games[n], new[n], active[n] - new[n]) for n, day in enumerate(mondays)]
    return Report(zone, weeks, players)


def day_of(match_id: int, zone: str) -> date:
    """The day on which a match was opened."""
    return local_time(match_id / first_id_at(1), zone).date()
