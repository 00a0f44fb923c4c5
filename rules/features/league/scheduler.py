"""A season's work by the clock: starting it, ending its weeks, and opening the next one."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rules.engine import Engine
from rules.engine.lobby import new_id
from rules.engine.local_time import UTC, next_repeat
from rules.engine.podiums import Podium
from rules.engine.store import Conflict, Shards, Write
from rules.features.league import seasons
from rules.features.league.games import Games
from rules.features.league.leagues import POSTING_SECONDS, Leagues
from rules.features.league.state import DAY, SOURCE, LeagueStore, Season, Snapshot
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Source

Ratings = Callable[[int, str, Sequence[int]], Awaitable[Mapping[int, float]]]
"""Gives the ratings of these people, on a server and in a game."""

OUTAGE_SECONDS = 60 * 60
"""A week in which the bot was away for this long is extended. A restart does not count."""
SHORTEST_WEEK_SECONDS = 5 * DAY
"""A week that begins late ends on the usual day if that leaves this long, and else a week later."""
_SLACK_SECONDS = 60


@dataclass
class Scheduler:
    _store: LeagueStore
    _leagues: Leagues
    _games: Games
    _engine: Engine

    async def step(
        self,
        season_id: int,
        shards: Shards,
        ratings: Ratings,
        is_playable: Callable[[Season], bool] = lambda _season: True,
    ) -> tuple[Snapshot, list[Match]]:
        """Do all that is due. Returns the season as it then is, and the games to show.

        `is_playable` tells whether a game could be shown in the season's channel.
        """
        snapshot, changed = await self._leagues.snapshot(season_id), dict[int, Match]()
        if await self._engine.uptime.is_behind(shards):
            return snapshot, []
        # Whatever a pass changes raises the season's revision, and may make more work due.
        while True:
            if writes := await self._writes_due(snapshot, ratings):
                with suppress(Conflict):
                    await self._store.commit(writes)
            else:
                matches = await self._see_to_games(snapshot, is_playable(snapshot.season))
                changed |= {match.id: match for match in matches}
            before, snapshot = snapshot, await self._leagues.snapshot(season_id)
            if snapshot.season.revision == before.season.revision:
                return snapshot, [*changed.values()]

    async def _see_to_games(self, snapshot: Snapshot, playable: bool) -> list[Match]:
        season = snapshot.season
        overdue = snapshot.now >= season.ends_at
        changed = await self._games.inspect(snapshot, overdue=overdue)
        if changed or overdue or not (season.is_running and playable):
            return changed
        return await self._games.begin(snapshot)

    async def _writes_due(self, snapshot: Snapshot, ratings: Ratings) -> list[Write]:
        season, now = snapshot.season, snapshot.now
        if season.outcome:
            return []
        if season.since > now + _SLACK_SECONDS:  # The clock was ahead, and has been set right.
            return self._saved(snapshot, [await self._with_full_week(snapshot)])
        if changes := seasons.withdrawals(snapshot) or seasons.forfeits(snapshot):
            return self._saved(snapshot, changes)
        if now < season.ends_at:
            return []
        if not season.week:
            people = [each.user_id for each in snapshot.staying]
            rated = await ratings(season.guild_id, season.game, people)
            ends_at = await self._week_after(snapshot)
            return self._saved(snapshot, seasons.started(snapshot, rated, ends_at))
        if extended := await self._extended(snapshot):
            return self._saved(snapshot, [extended])
        return [] if snapshot.under_way else await self._end_of_week(snapshot)

    async def _extended(self, snapshot: Snapshot) -> Season | None:
        """The season with a longer week, if its players did not get the time that they are owed."""
        season, lost = snapshot.season, self._engine.uptime.lost
        if all(each.result for each in snapshot.this_week):
            return None
        if not any(each.thread_id for each in snapshot.this_week):
            return await self._with_full_week(snapshot)
        away = await lost(season.guild_id, season.since) - await lost(
            season.guild_id, season.ends_at
        )
        if away < OUTAGE_SECONDS:
            return None
        return replace(season, ends_at=snapshot.now + away, since=snapshot.now)

    async def _end_of_week(self, snapshot: Snapshot) -> list[Write]:
        if changes := seasons.never_begun(snapshot):
            return self._saved(snapshot, changes)
        if snapshot.season.week < snapshot.last_week:
            season = await self._with_full_week(snapshot)
            return self._saved(snapshot, [replace(season, week=season.week + 1)])
        starts_at = await self._week_after(snapshot)
        season, entrants = seasons.following(snapshot, new_id(snapshot.now), starts_at)
        return [
            *self._saved(snapshot, seasons.finished(snapshot)),
            *self._engine.podiums.report(_podium(snapshot)),
            # It waits a moment, so that its message comes after the podium.
            *self._store.added(replace(season, wake_at=snapshot.now + POSTING_SECONDS)),
            *self._store.saved(*entrants),
        ]

    async def _with_full_week(self, snapshot: Snapshot) -> Season:
        return replace(
            snapshot.season, ends_at=await self._week_after(snapshot), since=snapshot.now
        )

    async def _week_after(self, snapshot: Snapshot) -> float:
        settings = await self._engine.settings.of_server(snapshot.season.guild_id)
        earliest = snapshot.now + SHORTEST_WEEK_SECONDS
        return next_repeat(snapshot.season.first_start, 7, settings.zone or UTC, after=earliest)

    def _saved(self, snapshot: Snapshot, changes: seasons.Changes) -> list[Write]:
        return self._store.saved(*seasons.with_season(snapshot, changes))


def _podium(snapshot: Snapshot) -> Podium:
    season = snapshot.season
    what = Source(SOURCE, season.id), season.guild_id, season.game
    return Podium(*what, snapshot.now, snapshot.leaders, season.channel_id, season.language)
