"""A tournament's work by the clock: seating it, making its threads, and showing its standings."""

import math
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

import discord

from cogs.cog import Cog, Services
from cogs.contests.jobs import REFUSED_SECONDS, Job
from cogs.contests.runner import EDIT_SECONDS, ContestRunner, is_buried
from cogs.delivery.side_messages import nonce
from cogs.features.tournament.events import Events
from cogs.features.tournament.reminding import ReminderSender
from cogs.features.tournament.screens import standings, waiting_note
from cogs.platform.failures import UNDELIVERED
from cogs.platform.periodic import every
from cogs.platform.permissions import named
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.contests.threads import has_thread
from rules.engine.store import Shards
from rules.features.tournament.reminders import Reminders
from rules.features.tournament.scheduler import Scheduler
from rules.features.tournament.seating import GATHER_SECONDS
from rules.features.tournament.state import AWAKE_SECONDS, Phase, Snapshot
from rules.features.tournament.tournaments import Tournaments
from rules.match import Match
from rules.match.parts import Origin

_GIVE_UP_SECONDS = 24 * 60 * 60
"""How long the bot keeps trying to show how a tournament ended."""
_OLD_SECONDS = 12 * 60 * 60
"""A message that was posted this long before the start is posted anew as the start comes near."""
_TELL_AFTER_SECONDS = GATHER_SECONDS + 4
"""People are told why they wait only after this long, since most are seated sooner."""


@dataclass
class _Progress:
    """What this process remembers of its work on a tournament. Losing it only costs one edit."""

    shards: Shards
    step: Job = field(default_factory=Job)
    inspection: Job = field(default_factory=Job)
    message: Job = field(default_factory=Job)
    threads: Job = field(default_factory=Job)
    notes: Job = field(default_factory=Job)
    event: Job = field(default_factory=Job)
    reminder: Job = field(default_factory=Job)
    shown: Screen | None = None
    tried: set[int] = field(default_factory=set)
    """The threads that have been made or reused. One that was dropped since is not used again."""
    told: dict[int, float] = field(default_factory=dict)
    """For each thread, the start of the last wait that was explained there."""
    shut_out_at: float = -math.inf
    """When no game could last be played anywhere in its channel, on the monotonic clock."""


class TournamentRunner(ContestRunner):
    def __init__(
        self,
        services: Services,
        tournaments: Tournaments,
        scheduler: Scheduler,
        reminders: Reminders,
    ) -> None:
        super().__init__(services, "tournament", tournaments.threads)
        self._tournaments = tournaments
        self._scheduler = scheduler
        self._events = Events(self.client, self.pacer, tournaments)
        self._reminders = ReminderSender(self.client, self.pacer, tournaments, reminders)
        self._progress: dict[int, _Progress] = {}

    @every(0.5)
    async def run_tournaments(self, shards: Shards) -> None:
        due = await self._tournaments.due(self.engine.clock(), shards)
        self._progress = {each: self._progress.get(each) or _Progress(shards) for each in due}
        for tournament_id, progress in self._progress.items():
            progress.shards = shards
            self.jobs.start(progress.step, partial(self._step, tournament_id, progress))
            self.jobs.start(progress.inspection, partial(self._inspect, tournament_id, progress))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if tournament := await self._tournaments.find(channel.id):
            await self._tournaments.abandon(tournament)

    async def messages_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        tournament = await self._tournaments.find(channel_id)
        if tournament and tournament.message_id in message_ids:
            if progress := self._progress.get(tournament.id):
                progress.shown = None
            await self._tournaments.wake(tournament.id)

    async def _step(self, tournament_id: int, progress: _Progress) -> float:
        snapshot, begun = await self._scheduler.step(tournament_id, self._may_seat, progress.shards)
        for match in begun:
            self.publisher.deliver(match)
        if (snapshot.tournament.wake_at or 0) > snapshot.now:
            return 0  # It is at rest, and only a wrong clock has made it due.
        if self._events.is_behind(snapshot):
            self.jobs.start(progress.event, partial(self._events.catch_up, tournament_id))
        if self._may_seat(snapshot):
            self.jobs.start(progress.notes, partial(self._explain_waits, snapshot, progress))
        if self.surface.available(snapshot.tournament.where):
            self.jobs.start(progress.message, partial(self._show, snapshot, progress))
            if snapshot.reminder_is_due and snapshot.tournament.message_id:
                self.jobs.start(progress.reminder, partial(self._reminders.send, tournament_id))
            if snapshot.threads_lacking and not self.lacking(snapshot.tournament.where):
                self.jobs.start(
                    progress.threads, partial(self._make_threads, tournament_id, progress)
                )
        return 0

    async def _inspect(self, tournament_id: int, progress: _Progress) -> float:
        """Look for games that are stuck, and show those that the scheduler then changes."""

        def thread_refuses(snapshot: Snapshot, match: Match) -> bool:
            # While the whole channel is shut, no thread is to blame and none would do better.
            # Once it opens again, the boards need a moment to be drawn.
            if not self._may_seat(snapshot):
                progress.shut_out_at = time.monotonic()
            channel_is_open = time.monotonic() - progress.shut_out_at >= REFUSED_SECONDS
            dropped = not has_thread(match, snapshot.threads)
            return dropped or (channel_is_open and self.publisher.is_refused(match.id))

        for match in await self._scheduler.inspect(tournament_id, thread_refuses, progress.shards):
            self.publisher.deliver(match)
        return 5

    async def _explain_waits(self, snapshot: Snapshot, progress: _Progress) -> float:
        """Tell waiting people once, in the thread of their last game, why they have no new one."""
        if snapshot.phase is not Phase.RUNNING or not snapshot.match_ids:
            return 0
        for thread in snapshot.free_threads:
            waiting = (e for e in snapshot.entrants if e.waiting and e.thread_id == thread.id)
            since = max((each.free_since for each in waiting), default=math.inf)
            if (
                snapshot.now - since >= _TELL_AFTER_SECONDS
                and progress.told.get(thread.id) != since
            ):
                progress.told[thread.id] = since
                await self.surface.ready(spare=True)
                there = Origin(snapshot.tournament.guild_id, thread.id)
                once = nonce("waiting", thread.id, round(since))
                await self.surface.post(there, waiting_note(snapshot), once)
                return 0  # The next thread's note is made from a newer snapshot.
        return 0

    async def _make_threads(self, tournament_id: int, progress: _Progress) -> float:
        # A fresh snapshot includes the threads that were made last time.
        snapshot = await self._tournaments.snapshot(tournament_id)
        await self.make_threads(snapshot.tournament.where, snapshot.threads_lacking, progress.tried)
        return 0

    async def _show(self, snapshot: Snapshot, progress: _Progress) -> float:
        tournament, screen = (
            snapshot.tournament,
            standings(snapshot, self._trouble(snapshot, progress)),
        )
        stale = screen != progress.shown or progress.message.failing or _is_buried(snapshot)
        progress.shown = screen
        try:
            await self._events.remove_if_over(snapshot)
            if stale:
                await self._show_standings(snapshot, screen)
        except UNDELIVERED as error:
            if self.is_gone(tournament.where, error):
                await self._tournaments.abandon(tournament)
            elif not tournament.outcome or snapshot.now < tournament.ends_at + _GIVE_UP_SECONDS:
                raise
        # After an edit it stays awake, so that the next edit still waits its turn.
        if tournament.outcome or not (stale or self._events.is_behind(snapshot)):
            await self._tournaments.rest(snapshot)
        return EDIT_SECONDS if stale else 0

    async def _show_standings(self, snapshot: Snapshot, screen: Screen) -> None:
        tournament = snapshot.tournament
        await self.show_message(
            tournament.where,
            tournament.id,
            tournament.message_id,
            screen,
            partial(self._tournaments.posted, tournament.id),
            may_post=not tournament.outcome,
            anew=_is_buried(snapshot),
        )

    def _may_seat(self, snapshot: Snapshot) -> bool:
        return self.is_playable(snapshot.tournament.where)

    def _trouble(self, snapshot: Snapshot, progress: _Progress) -> str:
        """What the tournament's message says is wrong, or "" if all is well."""
        words = Words(snapshot.tournament.language)
        if snapshot.phase in (Phase.WAITING, Phase.RUNNING) and (
            lacking := self.lacking(snapshot.tournament.where)
        ):
            return words("refusal-missing-permissions", permissions=named(lacking, words))
        return (
            words("tournament-no-threads")
            if snapshot.threads_lacking and progress.threads.failing
            else ""
        )


def _is_buried(snapshot: Snapshot) -> bool:
    """Whether new threads, or the talk since it was announced, have pushed the message up."""
    tournament = snapshot.tournament
    is_near = snapshot.now >= tournament.starts_at - AWAKE_SECONDS
    is_old = 0 < tournament.posted_at < tournament.starts_at - _OLD_SECONDS
    if snapshot.phase is Phase.WAITING and tournament.message_id and is_near and is_old:
        return True
    settled = not (snapshot.threads_lacking or snapshot.tournament.outcome)
    return settled and is_buried(snapshot.tournament.message_id, snapshot.threads)
