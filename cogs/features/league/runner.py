"""A league's work by the clock: its weeks, its threads, and its message."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from cogs.cog import Cog, Services
from cogs.contests.jobs import Job
from cogs.contests.runner import EDIT_SECONDS, ContestRunner, is_buried
from cogs.features.league.screens import standings
from cogs.platform.failures import UNDELIVERED
from cogs.platform.periodic import every
from cogs.platform.permissions import named
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.engine.store import Shards
from rules.features.league.leagues import Leagues
from rules.features.league.scheduler import Scheduler
from rules.features.league.state import DAY, Outcome, Snapshot

_CHECK_SECONDS = 15 * 60
"""How often a quiet season is checked, for threads that were lost without the bot hearing of it."""


@dataclass
class _Progress:
    """What this process remembers of its work on a season. Losing it only costs one edit."""

    step: Job = field(default_factory=Job)
    message: Job = field(default_factory=Job)
    threads: Job = field(default_factory=Job)
    locks: Job = field(default_factory=Job)
    shown: Screen | None = None
    tried: set[int] = field(default_factory=set)


class LeagueRunner(ContestRunner):
    def __init__(self, services: Services, leagues: Leagues, scheduler: Scheduler) -> None:
        super().__init__(services, "league", leagues.threads)
        self._leagues = leagues
        self._scheduler = scheduler
        self._progress: dict[int, _Progress] = {}

    @every(1)
    async def run_leagues(self, shards: Shards) -> None:
        for season_id in await self._leagues.due(self.engine.clock(), shards):
            progress = self._progress.setdefault(season_id, _Progress())
            self.jobs.start(progress.step, partial(self._step, season_id, progress, shards))

    @every(_CHECK_SECONDS)
    async def check_leagues(self, shards: Shards) -> None:
        still_open = await self._leagues.open_ids(shards)
        wanted = {*still_open, *await self._leagues.due(self.engine.clock(), shards)}
        self._progress = {key: each for key, each in self._progress.items() if key in wanted}
        for season_id in still_open:
            await self._leagues.wake(season_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if season := await self._leagues.find(channel.id):
            await self._leagues.abandon(season)

    async def messages_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        season = await self._leagues.find(channel_id)
        if season and season.message_id in message_ids:
            if progress := self._progress.get(season.id):
                progress.shown = None
            await self._leagues.wake(season.id)

    async def thread_lost(self, channel_id: int) -> None:
        if season := await self._leagues.find(channel_id):
            await self._leagues.wake(season.id)

    async def _step(self, season_id: int, progress: _Progress, shards: Shards) -> float:
        snapshot, changed = await self._scheduler.step(
            season_id, shards, self._ratings, lambda season: self.is_playable(season.where)
        )
        for match in changed:
            self.publisher.deliver(match)
        where = snapshot.season.where
        if self.surface.available(where):
            self.jobs.start(progress.message, partial(self._show, snapshot, progress))
            if snapshot.threads_lacking and not self.lacking(where):
                self.jobs.start(progress.threads, partial(self._make_threads, season_id, progress))
            if self.is_playable(where):
                self.jobs.start(progress.locks, partial(self._drop_locked_threads, snapshot))
        # A large season takes a while to read, so it is not read every second while it waits.
        return EDIT_SECONDS if progress.threads.failing or progress.message.failing else 0

    async def _ratings(self, guild_id: int, game: str, user_ids: Sequence[int]) -> dict[int, int]:
        ratings: dict[int, int] = {}
        for feature in self.features:
            ratings |= await feature.ratings_of(guild_id, game, user_ids)
        return ratings

    async def _make_threads(self, season_id: int, progress: _Progress) -> float:
        # A fresh snapshot includes the threads that were made last time.
        snapshot = await self._leagues.snapshot(season_id)
        await self.make_threads(snapshot.season.where, snapshot.threads_lacking, progress.tried)
        return 0

    async def _drop_locked_threads(self, snapshot: Snapshot) -> float:
        """Find the threads that were locked while the bot was down, so that their games move."""
        for fixture in snapshot.under_way:
            if self.publisher.is_refused(fixture.match_id):
                await self.surface.ready(spare=True)
                with suppress(discord.NotFound):  # The board's next try finds that out, too.
                    thread = await self.client.fetch_channel(fixture.thread_id)
                    if isinstance(thread, discord.Thread) and thread.locked:
                        await self._leagues.threads.drop(thread.id)
                        await self._leagues.wake(snapshot.season.id)
        return _CHECK_SECONDS / 2

    async def _show(self, snapshot: Snapshot, progress: _Progress) -> float:
        season, screen = snapshot.season, standings(snapshot, self._trouble(snapshot, progress))
        settled = not (snapshot.threads_lacking or season.outcome)
        buried = settled and is_buried(season.message_id, snapshot.threads)
        unsure = progress.message.failing or not season.message_id
        stale = screen != progress.shown or unsure or buried
        progress.shown = screen
        try:
            if stale:
                await self.show_message(
                    season.where,
                    season.id,
                    season.message_id,
                    screen,
                    partial(self._leagues.posted, season.id),
                    may_post=season.outcome is not Outcome.CANCELLED,
                    anew=buried,
                )
        except UNDELIVERED as error:
            if self.is_gone(season.where, error):
                await self._leagues.abandon(season)
            elif not season.outcome or snapshot.now < season.ends_at + DAY:
                raise
        await self._leagues.rest(snapshot)
        return EDIT_SECONDS if stale else 0

    def _trouble(self, snapshot: Snapshot, progress: _Progress) -> str:
        """What the season's message says is wrong, or "" if all is well."""
        season, words = snapshot.season, Words(snapshot.season.language)
        if not season.outcome and (lacking := self.lacking(season.where)):
            return words("refusal-missing-permissions", permissions=named(lacking, words))
        waiting = snapshot.threads_lacking and progress.threads.failing
        return words("league-no-threads") if waiting else ""
