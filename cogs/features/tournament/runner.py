"""A tournament's work by the clock: seating it, making its threads, and showing its standings."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice
from typing import TypeVar

import discord

from cogs.cog import Cog, Services
from cogs.delivery.buried_boards import BURIED_UNDER
from cogs.delivery.side_messages import nonce
from cogs.delivery.surface import ChannelSurface, Edit, edit_or_post
from cogs.features.tournament.permissions import lacking_for_tournament
from cogs.features.tournament.screens import podium, standings, waiting_note
from cogs.platform import places
from cogs.platform.failures import CHANNEL_GONE, NO_ACCESS, UNDELIVERED, brief, code_of, may_pass
from cogs.platform.periodic import every
from cogs.platform.permissions import named
from cogs.platform.rates import Rate, Throttle
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.engine.store import Shards, StoreError
from rules.features.tournament.scheduler import Scheduler
from rules.features.tournament.seating import GATHER_SECONDS
from rules.features.tournament.state import Phase, Snapshot, Thread, Tournament
from rules.features.tournament.tournaments import Tournaments
from rules.match import Match
from rules.match.parts import Origin

log = logging.getLogger(__name__)
T = TypeVar("T")

EDIT_SECONDS = 5
"""The least time between two edits of one tournament's message."""
THREADS = Rate(burst=45, per_second=1 / 15)
"""How fast new threads are made in one channel, so that failing threads cannot flood it."""
_RETRY_SECONDS, _REFUSED_SECONDS = 1, 60
_GIVE_UP_SECONDS = 24 * 60 * 60
"""How long the bot keeps trying to show how a tournament ended."""
_TELL_AFTER_SECONDS = GATHER_SECONDS + 4
"""People are told why they wait only after this long, since most are seated sooner."""


@dataclass
class _Job:
    """One kind of work for one tournament. It never overlaps with itself, nor holds up another."""

    task: asyncio.Task[None] | None = None
    not_before: float = 0.0
    failing: bool = False


@dataclass
class _Progress:
    """What this process remembers of its work on a tournament. Losing it only costs one edit."""

    shards: Shards
    step: _Job = field(default_factory=_Job)
    inspection: _Job = field(default_factory=_Job)
    message: _Job = field(default_factory=_Job)
    threads: _Job = field(default_factory=_Job)
    notes: _Job = field(default_factory=_Job)
    shown: Screen | None = None
    tried: set[int] = field(default_factory=set)
    """The threads that have been made or reused. One that was dropped since is not used again."""
    told: dict[int, float] = field(default_factory=dict)
    """For each thread, the start of the last wait that was explained there."""
    shut_out_at: float = -math.inf
    """When no game could last be played anywhere in its channel, on the monotonic clock."""


class TournamentRunner(Cog):
    def __init__(self, services: Services, tournaments: Tournaments, scheduler: Scheduler) -> None:
        super().__init__(services)
        self._tournaments = tournaments
        self._scheduler = scheduler
        self._surface = ChannelSurface(self.client, self.pacer)
        self._new_threads = Throttle(THREADS)
        self._progress: dict[int, _Progress] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()

    @every(0.5)
    async def run_tournaments(self, shards: Shards) -> None:
        due = await self._tournaments.due(self.engine.clock(), shards)
        self._progress = {each: self._progress.get(each) or _Progress(shards) for each in due}
        for tournament_id, progress in self._progress.items():
            progress.shards = shards
            self._start(progress.step, self._step, tournament_id, progress)
            self._start(progress.inspection, self._inspect, tournament_id, progress)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if tournament := await self._tournaments.find(channel.id):
            await self._tournaments.abandon(tournament)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._tournaments.drop_thread(event.thread_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._tournaments.drop_thread(event.thread_id)

    async def _deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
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
            return 0  # It has been moved, and its message is not yet due.
        if self._may_seat(snapshot):
            self._start(progress.notes, self._explain_waits, snapshot, progress)
        if self._surface.available(_origin(snapshot.tournament)):
            self._start(progress.message, self._show, snapshot, progress)
            if snapshot.threads_lacking and not self._lacking(snapshot):
                self._start(progress.threads, self._make_threads, tournament_id, progress)
        return 0

    async def _inspect(self, tournament_id: int, progress: _Progress) -> float:
        """Look for games that are stuck, and show those that the scheduler then changes."""

        def thread_refuses(snapshot: Snapshot, match: Match) -> bool:
            # While the whole channel is shut, no thread is to blame and none would do better.
            # Once it opens again, the boards need a moment to be drawn.
            if not self._may_seat(snapshot):
                progress.shut_out_at = time.monotonic()
            channel_is_open = time.monotonic() - progress.shut_out_at >= _REFUSED_SECONDS
            dropped = all(thread.id != match.origin.channel_id for thread in snapshot.threads)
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
                await self._surface.ready(spare=True)
                there = Origin(snapshot.tournament.guild_id, thread.id)
                once = nonce("waiting", thread.id, round(since))
                await self._surface.post(there, waiting_note(snapshot), once)
                return 0  # The next thread's note is made from a newer snapshot.
        return 0

    async def _make_threads(self, tournament_id: int, progress: _Progress) -> float:
        # A fresh snapshot includes the threads that were made last time.
        snapshot = await self._tournaments.snapshot(tournament_id)
        taken = {thread.number for thread in snapshot.threads}
        numbers = islice((n for n in count(1) if n not in taken), snapshot.threads_lacking)
        making = [self._make_thread(snapshot.tournament, number, progress) for number in numbers]
        for failure in filter(None, await asyncio.gather(*making, return_exceptions=True)):
            raise failure
        return 0

    async def _make_thread(self, tournament: Tournament, number: int, progress: _Progress) -> None:
        channel, words = self.client.get_channel(tournament.channel_id), Words(tournament.language)
        if not isinstance(channel, discord.TextChannel):
            return
        name = words("tournament-thread", number=number)
        # A crash or a lost answer can leave a thread that was never stored. It is reused, because
        # Discord limits new threads.
        own = (t for t in channel.threads if t.owner_id == channel.guild.me.id and not t.locked)
        thread_id = next((t.id for t in own if t.name == name and t.id not in progress.tried), None)
        if thread_id is None:
            if not self._new_threads.allows(channel.id):
                raise discord.RateLimited(1 / THREADS.per_second)
            await self.pacer.wait()
            thread_id = await places.create_thread(channel, name, "", tagged=False)
        progress.tried.add(thread_id)
        await self._tournaments.add_thread(
            tournament.guild_id, channel.id, Thread(thread_id, number)
        )

    async def _show(self, snapshot: Snapshot, progress: _Progress) -> float:
        tournament, screen = (
            snapshot.tournament,
            standings(snapshot, self._trouble(snapshot, progress)),
        )
        stale = screen != progress.shown or progress.message.failing or _is_buried(snapshot)
        progress.shown = screen
        try:
            if stale:
                await self._show_standings(snapshot, screen)
            if top := podium(snapshot):
                await self._surface.ready()
                await self._surface.post(_origin(tournament), top, nonce("podium", tournament.id))
        except UNDELIVERED as error:
            removed = code_of(error) == NO_ACCESS and not self.client.get_guild(tournament.guild_id)
            if removed or code_of(error) == CHANNEL_GONE:
                await self._tournaments.abandon(tournament)
            elif not tournament.outcome or snapshot.now < tournament.ends_at + _GIVE_UP_SECONDS:
                raise
        # After an edit it stays awake, so that the next edit still waits its turn.
        if tournament.outcome or not stale:
            await self._tournaments.rest(snapshot)
        return EDIT_SECONDS if stale else 0

    async def _show_standings(self, snapshot: Snapshot, screen: Screen) -> None:
        tournament, buried = snapshot.tournament, _is_buried(snapshot)

        async def on_posted(message_id: int, _old: Edit) -> None:
            await self._tournaments.posted(tournament.id, message_id)

        await self._surface.ready()
        await edit_or_post(
            self._surface,
            _origin(tournament),
            None if buried else tournament.message_id,
            lambda: screen,
            may_post=not tournament.outcome,
            nonce=nonce("arena", tournament.id, tournament.message_id),
            on_posted=on_posted,
        )
        if buried:
            await self._surface.ready()
            with suppress(*UNDELIVERED):  # If the old message stays, its buttons still work.
                await self._surface.delete(_origin(tournament), tournament.message_id)

    def _may_seat(self, snapshot: Snapshot) -> bool:
        unplayable = {"view_channel", "send_messages_in_threads"} & {*self._lacking(snapshot)}
        return self._surface.available(_origin(snapshot.tournament)) and not unplayable

    def _lacking(self, snapshot: Snapshot) -> list[str]:
        channel, has = (
            self.client.get_channel(snapshot.tournament.channel_id),
            discord.Permissions.none(),
        )
        if isinstance(channel, discord.TextChannel):
            has = channel.permissions_for(channel.guild.me)
        return lacking_for_tournament(has)

    def _trouble(self, snapshot: Snapshot, progress: _Progress) -> str:
        """What the tournament's message says is wrong, or "" if all is well."""
        words = Words(snapshot.tournament.language)
        if snapshot.phase in (Phase.WAITING, Phase.RUNNING) and (
            lacking := self._lacking(snapshot)
        ):
            return words("refusal-missing-permissions", permissions=named(lacking, words))
        return (
            words("tournament-no-threads")
            if snapshot.threads_lacking and progress.threads.failing
            else ""
        )

    def _start(
        self,
        job: _Job,
        work: Callable[[T, _Progress], Awaitable[float]],
        subject: T,
        progress: _Progress,
    ) -> None:
        """Run `work` in a task, unless its job is running or resting.

        `work` returns how many seconds the job is to rest afterwards.
        """

        async def run() -> None:
            rest, failing = float(_REFUSED_SECONDS), True
            try:
                rest, failing = await work(subject, progress), False
            except UNDELIVERED as error:
                log.warning("A tournament's request failed (%s)", brief(error))
                if isinstance(error, discord.RateLimited):
                    rest = error.retry_after
                elif may_pass(error):
                    rest = EDIT_SECONDS if job.failing else _RETRY_SECONDS
            except StoreError as error:
                log.error("The database failed during a tournament: %s", error)
                rest = _RETRY_SECONDS
            except Exception:
                log.exception("A tournament could not go on")
            job.task, job.not_before, job.failing = None, time.monotonic() + rest, failing

        if job.task is None and job.not_before <= time.monotonic():
            job.task = asyncio.create_task(run())
            self._tasks.add(job.task)
            job.task.add_done_callback(self._tasks.discard)


def _origin(tournament: Tournament) -> Origin:
    return Origin(tournament.guild_id, tournament.channel_id)


def _is_buried(snapshot: Snapshot) -> bool:
    """Whether the announcements of new threads have pushed the standings out of sight.

    Discord's IDs grow with time, so a thread with a higher ID was announced below the message.
    """
    below = sum(thread.id > snapshot.tournament.message_id > 0 for thread in snapshot.threads)
    return below >= BURIED_UNDER and not (snapshot.threads_lacking or snapshot.tournament.outcome)
