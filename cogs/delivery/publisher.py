"""Puts each match's newest state on its boards, and records which matches have been shown.

A board's edits go out one at a time, and each draws the newest state, so an older state never stays
on it. No board waits for another. A match counts as shown only when nothing is left to send for any
of them. Until then it is marked as unshown in the database, so that a restart finishes the work.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Coroutine, Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord
from cachetools import LRUCache

from cogs.board.board import board, retired
from cogs.delivery.board_job import Answering, BoardJob, Failure
from cogs.delivery.board_life import BoardEvent, NextStep
from cogs.delivery.buried_boards import BuriedBoards, is_being_played
from cogs.delivery.outbox import Outbox
from cogs.delivery.side_messages import SideMessages, nonce
from cogs.delivery.surface import Edit, OutOfReach, Surface, edit_or_post
from cogs.hooks import Hooks
from cogs.platform.emoji import TileEmoji
from cogs.platform.failures import (
    CHANNEL_GONE,
    MESSAGE_GONE,
    THREAD_ARCHIVED,
    TOO_MANY_EDITS,
    UNDELIVERED,
    brief,
    code_of,
    dm_closed,
    may_pass,
    refused,
)
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen
from rules.engine import Engine
from rules.engine.deliveries import AlreadyClaimed, has_side_messages, seats_owed_card, was_missing
from rules.engine.store import Shards, StoreError, Unreadable
from rules.match import Match
from rules.match.parts import EVERYONE, Status, Stop
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_PAUSES = (1, 2, 4, 8)
"""The seconds between tries at a board. After the last, the engine holds the match."""
_STALLED_SECONDS = 2.0
"""A board that has been on its way for this long counts as not getting through."""
_LATE_SECONDS = 10
"""If a board took longer than this to get through, the turn gets its full time again."""
_UNSHOWN_SECONDS = 15
"""A change that is still unshown after this long was left by a process that died."""


class BoardPublisher:
    def __init__(
        self,
        engine: Engine,
        surfaces: Mapping[str, Surface],
        tiles: TileEmoji,
        outbox: Outbox,
        features: Sequence[Hooks],
    ) -> None:
        self._engine = engine
        self._surfaces = surfaces
        self._side_messages = SideMessages(engine, tiles, outbox)
        self._tiles = tiles
        self._features = features
        self._picks: LRUCache[tuple[int, int, int], str] = LRUCache(1024)
        self._failures: LRUCache[int, Failure] = LRUCache(1024)
        self.buried_boards = BuriedBoards(engine.clock)
        self._reposting = False
        self._jobs: dict[int, dict[int, BoardJob]] = {}
        """The jobs of each match that is being published, by the owners of their boards."""
        self._shown: dict[int, int] = {}
        """The revisions that were shown but are not yet stored. Losing one only costs a redraw."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._started = time.monotonic()
        self._closed = False

    def within_reach(self, match: Match) -> bool:
        """Return False during a server's outage, or while a board is not getting through."""
        stalled = any(
            job.drawing
            and job.is_awaited
            and time.monotonic() - job.drawing_since > _STALLED_SECONDS
            for job in self._jobs.get(match.id, {}).values()
        )
        return not stalled and self._surface(match).available(match.origin)

    def is_shut_out(self, match_id: int) -> bool:
        """Whether the last try at this board failed for lack of access or of a permission."""
        return self._failures.get(match_id) is Failure.SHUT_OUT

    def is_refused(self, match_id: int) -> bool:
        """Whether the last try at this board failed for a reason that will not pass by itself."""
        return self._failures.get(match_id) in (Failure.SHUT_OUT, Failure.REFUSED)

    def is_publishing(self, match_id: int) -> bool:
        return match_id in self._jobs

    async def answer(self, reply: Reply, match: Match, pick: str = "") -> None:
        """Answer a click on a board by redrawing it, and bring the match's other boards along.

        `pick` is a choice that the mover has made on the board, such as a piece. It is shown for
        the rest of the turn.
        """
        answering = self._answering(match, reply.user_id)
        if pick:
            self._picks[match.id, match.turn, answering.job.owner_id] = pick
        else:
            self._deliver_others(answering.job)
        async with answering as job:
            try:
                await self._answer(reply, job)
            except UNDELIVERED as error:
                log.warning("Match %d: an answer failed (%s)", match.id, brief(error))
                job.handle(BoardEvent.CHANGED)
                reply.refuse_if_blocked(error)
                mendable = code_of(error) in (MESSAGE_GONE, THREAD_ARCHIVED)
                if refused(error) and not (mendable or self._tiles.refused(error)):
                    raise Refusal("not-drawn") from None
            except StoreError as error:
                log.error("Match %d: the database failed after the move: %s", match.id, error)
                job.handle(BoardEvent.CHANGED)
            except Exception:
                log.exception("Match %d could not be drawn", match.id)
                # The usual error message says that nothing has changed, but the move is stored.
                raise Refusal("not-drawn") from None

    async def post(self, reply: Reply, match: Match) -> bool:
        """Answer with a new copy of the board. Return False if it will be posted separately."""
        answering = self._answering(match, reply.user_id)
        self._deliver_others(answering.job)
        async with answering as job:
            self._newest(job)
            message_id = await reply.post(self._board(job))
            self._surface(match).on_reply_posted(reply, message_id)
            await self._note_posted(job, message_id)
            if message_id is None or reply.answered_before or job.match.timing.held:
                job.handle(BoardEvent.CHANGED)
            return message_id is not None

    def deliver(self, match: Match) -> None:
        """Bring the boards and the match's other messages up to date, in the background."""
        for each in match.boards:
            self._start(self._job_for(match, each.owner_id, BoardEvent.CHANGED))
        if not match.boards:
            self._shown[match.id] = match.revision

    def replace_board(self, match: Match) -> None:
        """Replace a board that was just deleted. The clock runs on, so deleting buys no time."""
        job = self._job_for(match, EVERYONE, BoardEvent.CHANGED)
        job.just_deleted = match.delivery.message_id
        self._start(job)

    async def has_board(self, match: Match) -> bool:
        """Whether Discord confirms that the mover's board is there, or that they shut it out."""
        for pause in (*_PAUSES[:2], None):
            await self._ready_for(match, match.awaited_ids[0])
            try:
                return await self._is_there(match)
            except Refusal:
                break  # The mover has just been erased, and their board with them.
            except UNDELIVERED as error:
                log.info("Match %d: its board was not found (%s)", match.id, brief(error))
                if code_of(error) == TOO_MANY_EDITS or _closed_by_owner(match, error):
                    return True
                if pause is None or not may_pass(error):
                    break
                await asyncio.sleep(pause)
        return False

    async def deliver_unshown(self, shards: Shards, most: int) -> None:
        before = self._engine.clock() - min(time.monotonic() - self._started, _UNSHOWN_SECONDS)
        # The matches being published are the oldest, so ask for enough to get past them.
        unshown = await self._engine.deliveries.unshown(before, shards, most + len(self._jobs))
        for match_id in [n for n in unshown if n not in self._jobs and n not in self._shown][:most]:
            with suppress(Refusal, Unreadable):
                self.deliver(await self._engine.matches.get(match_id))

    def repost_one_buried(self) -> None:
        """Post a board again that chat has buried. This is not urgent, so one is done at a time."""
        if not (self._reposting or self._closed) and (buried := self.buried_boards.take_buried()):
            self._reposting = True
            self._spawn(self._repost_buried(*buried))

    async def flush(self) -> None:
        """Store the shown revisions in one batch, so that no click needs two commits."""
        shown, self._shown = self._shown, {}
        if shown:
            await self._engine.deliveries.mark_shown(shown)

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await self.drain()
        with suppress(StoreError):
            await self.flush()

    def _job_for(self, match: Match, owner_id: int, event: BoardEvent) -> BoardJob:
        jobs = self._jobs.setdefault(match.id, {})
        job = jobs[owner_id] = jobs.get(owner_id) or BoardJob(match=match, owner_id=owner_id)
        job.match = max(job.match, match, key=lambda known: known.revision)
        job.handle(event)
        # If the bot crashes during this job, the match must still be marked as unshown.
        self._shown.pop(match.id, None)
        return job

    def _answering(self, match: Match, user_id: int) -> Answering:
        owner_id = match.board_of(user_id).owner_id
        return Answering(self._job_for(match, owner_id, BoardEvent.CLICKED), self._advance)

    def _deliver_others(self, job: BoardJob) -> None:
        for each in job.match.own_boards:
            if each.owner_id != job.owner_id:
                self._start(self._job_for(job.match, each.owner_id, BoardEvent.CHANGED))

    def _advance(self, job: BoardJob) -> None:
        """Start the job's next step. If none of the match's jobs has one, they are all over."""
        self._start(job)
        match_id = job.match.id
        jobs = self._jobs[match_id].values()
        steps = {self._next_step(each) for each in jobs}
        if not steps <= {NextStep.MARK_SHOWN, NextStep.GIVE_UP}:
            return
        del self._jobs[match_id]
        match = max((each.match for each in jobs), key=lambda known: known.revision)
        # A board that is behind keeps its mark, in case we crash before we hear of the change.
        current = (each for each in jobs if not each.is_behind)
        drawn = {each.owner_id for each in current if each.match.turn == match.turn}
        if NextStep.GIVE_UP not in steps and all(each.owner_id in drawn for each in match.boards):
            self._shown[match_id] = match.revision
            self.buried_boards.shown(match)
            self._surface(match).on_shown(match)

    def _next_step(self, job: BoardJob) -> NextStep:
        if self._closed:
            return NextStep.WAIT
        return job.next_step(has_side_messages=has_side_messages(job.match, job.owner_id))

    def _start(self, job: BoardJob) -> None:
        next_step = self._next_step(job)
        if next_step is NextStep.DRAW:
            job.handle(BoardEvent.READ)
            job.drawing_since = time.monotonic()
            self._spawn(self._redraw(job))
        elif next_step is NextStep.RUN_SIDE_MESSAGES:
            job.busy += 1
            self._spawn(self._run_side_messages(job))

    async def _answer(self, reply: Reply, job: BoardJob) -> None:
        match, was = self._newest(job), job.board.delivery
        clicked, known = reply.message_id, was.message_id
        old_copy = clicked < (known or 0) or reply.channel_id == was.old_channel_id
        await reply.update(retired(match.shown_to(job.owner_id)) if old_copy else self._board(job))
        if old_copy or reply.answered_before:
            job.handle(BoardEvent.CHANGED)
        if not old_copy:
            self._surface(match).on_reply_updated(reply)
            if match.timing.held and not match.origin.traits.has_timers:
                job.handle(BoardEvent.CHANGED)  # No timer would end the hold, so this click must.
        # The clicked board was posted just before a crash, and its ID was never stored.
        if not old_copy and clicked != known:
            await self._note_posted(job, clicked)

    async def _is_there(self, match: Match) -> bool:
        """Check for the board by editing it, since reading it would need one more permission."""
        async with self._answering(match, match.awaited_ids[0]) as job:
            match = self._newest(job)
            edit = Edit.GONE
            if message_id := job.board.delivery.message_id:
                edit = await self._surface(match).edit(job.origin, message_id, self._board(job))
            return edit is not Edit.GONE or was_missing(match, job.owner_id)

    async def _repost_buried(self, match_id: int, message_id: int) -> None:
        """The new copy is posted first, so that a failure leaves the old one in play."""
        try:
            match = await self._engine.matches.get(match_id)
            await self._surface(match).ready(spare=True)
            async with self._answering(match, EVERYONE) as job:
                # The copy may be out of date by the time that it arrives.
                job.handle(BoardEvent.CHANGED)
                match = self._newest(job)
                if match.delivery.message_id == message_id and is_being_played(match):
                    once = nonce("buried", match_id, message_id)
                    posted = await self._surface(match).post(match.origin, self._board(job), once)
                    await self._note_posted(job, posted)
        except (*UNDELIVERED, Refusal, Unreadable, StoreError) as error:
            log.info("Match %d: its buried board stays where it is (%s)", match_id, brief(error))
        except Exception:
            log.exception("Match %d could not be posted again", match_id)
        finally:
            self._reposting = False

    async def _redraw(self, job: BoardJob) -> None:
        done = await self._guarded(job, self._keep_trying(job))
        job.handle(BoardEvent.DRAWN if done else BoardEvent.DRAWING_FAILED)
        self._advance(job)

    async def _run_side_messages(self, job: BoardJob) -> None:
        if not await self._guarded(job, self._update_side_messages(job)):
            job.handle(BoardEvent.SIDE_MESSAGES_FAILED)
        job.busy -= 1
        self._advance(job)

    async def _guarded(self, job: BoardJob, work: Awaitable[None]) -> bool:
        """Do `work`. Return True if it was done, or if it failed and the match is now held."""
        try:
            try:
                await work
            except (Refusal, Unreadable, StoreError):
                raise
            except Exception:
                log.exception("Match %d could not be shown", job.match.id)
                job.match = await self._engine.timers.hold(job.match.id)
            return True
        except StoreError as error:
            log.error("Match %d: the database failed while catching up: %s", job.match.id, error)
        except (Refusal, Unreadable):
            pass  # The match is gone.
        return False

    async def _keep_trying(self, job: BoardJob) -> None:
        match, retry_within = job.match, math.inf
        job.got_through = False
        # A held match gets a single try, since its timer plans the next one.
        for pause in (*(() if match.timing.held else _PAUSES), None):
            channel_id = job.match.origin.channel_id
            try:
                return await self._draw(job)
            except OutOfReach:
                break
            except UNDELIVERED as error:
                log.warning("Match %d: the board was not shown (%s)", match.id, brief(error))
                self._failures[match.id] = Failure.of(error)
                if isinstance(error, discord.RateLimited):
                    retry_within = error.retry_after
                if code_of(error) == CHANNEL_GONE and self._surface(match).available(match.origin):
                    job.match = await self._engine.aside.lose_channel(match.id, channel_id)
                    return None
                # A board that was refused for a deleted emoji is drawn in Unicode on the next try.
                if not (self._tiles.refused(error) or may_pass(error)) or pause is None:
                    break
                await asyncio.sleep(pause)
        job.match = await self._engine.timers.hold(match.id, retry_within)
        return None

    async def _draw(self, job: BoardJob) -> None:
        if job.match.ending.stopped is not Stop.CLOSED:
            await self._ready_for(job.match, job.owner_id)
        async with job.lock:
            job.handle(BoardEvent.READ)
            job.match = await self._engine.matches.get(job.match.id)
            if job.match.ending.stopped is not Stop.CLOSED:
                await self._show_unless_closed(job)
        job.got_through = True
        jobs = self._jobs[job.match.id]
        all_through = all(
            each.owner_id in jobs and jobs[each.owner_id].got_through for each in job.match.boards
        )
        if all_through:
            self._failures.pop(job.match.id, None)
        # A turn is restarted for lateness only once. Otherwise, in a backlog, the redraw that
        # shows the new countdown would be late as well, and cause another one for ever.
        late = job.is_awaited and time.monotonic() - job.drawing_since > _LATE_SECONDS
        late = late and bool(job.match.to_move) and job.restarted_turn != job.match.turn
        if all_through if job.match.timing.held else late:
            await self._restart_clock(job)
            if job.match.is_open:
                job.handle(BoardEvent.CHANGED)  # The board must show the new countdown.

    async def _show_unless_closed(self, job: BoardJob) -> None:
        """A player who closes their DM does not hold up the others. Their clock runs on."""
        turn = job.match.turn
        try:
            await self._show_board(job)
        except UNDELIVERED as error:
            if not _closed_by_owner(job.match, error):
                raise
            log.info("Match %d: a player's DM is closed (%s)", job.match.id, brief(error))
            job.match = await self._engine.deliveries.board_missing(job.match.id, job.owner_id)
        # Clicks in a DM go to shard 0, so another process may have answered one in the meantime.
        if job.is_own and (await self._engine.matches.get(job.match.id)).turn != turn:
            job.handle(BoardEvent.CHANGED)

    async def _show_board(self, job: BoardJob) -> None:
        match, origin, was = job.match, job.origin, job.board.delivery

        async def on_posted(message_id: int, old: Edit) -> None:
            if old is Edit.GONE and was.message_id not in (None, job.just_deleted):
                await self._make_up_for_deletion(job)
            await self._note_posted(job, message_id, retire=old is Edit.FROZEN)

        gave_up_channel = (
            match.status is Status.CANCELLED or match.timing.aside or match.ending.was_aside
        )
        once = nonce("board", match.id, origin.channel_id, was.message_id, was.old_message_id)
        await edit_or_post(
            self._surface(match),
            origin,
            was.message_id,
            lambda: self._board(job),
            may_post=not gave_up_channel,
            nonce=once,
            on_posted=on_posted,
        )

    async def _make_up_for_deletion(self, job: BoardJob) -> None:
        """Nobody knows how long the board has been missing, so the turn starts afresh."""
        if job.is_awaited and not was_missing(job.match, job.owner_id):
            await self._restart_clock(job)
            if job.is_own:
                job.match = await self._engine.deliveries.board_missing(job.match.id, job.owner_id)

    async def _restart_clock(self, job: BoardJob) -> None:
        job.match = await self._engine.timers.restart(job.match.id)
        job.restarted_turn = job.match.turn
        self._deliver_others(job)

    async def _note_posted(self, job: BoardJob, new: int | None, *, retire: bool = True) -> None:
        note = self._engine.deliveries.board_posted
        job.match = await note(job.match.id, new, job.owner_id, retire=retire)

    async def _update_side_messages(self, job: BoardJob) -> None:
        before, surface = self._newest(job), self._surface(job.match)
        old_copy = job.board.delivery.old_message_id
        if seats_owed_card(before):
            with suppress(AlreadyClaimed):
                await self._engine.deliveries.claim_cards(before.id)
                # DMs leave slowly, so the game does not wait for them.
                self._spawn(self._side_messages.send_cards(before))
        await self._side_messages.update(self._newest(job), job.owner_id, surface)
        if old_copy:
            surface.on_retired(old_copy)
        job.match = await self._engine.matches.get(before.id)

    def _board(self, job: BoardJob) -> Screen:
        match = job.drawn = job.match
        pick = self._picks.get((match.id, match.turn, job.owner_id), "")
        return board(match.shown_to(job.owner_id), pick, self._tiles.of(match), self._features)

    async def _ready_for(self, match: Match, user_id: int) -> None:
        await self._surface(match).ready_for(match.board_of(user_id).delivery.message_id)

    def _surface(self, match: Match) -> Surface:
        return self._surfaces.get(match.origin.surface) or Surface()

    def _newest(self, job: BoardJob) -> Match:
        job.match = self._engine.matches.newest(job.match)
        return job.match

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _closed_by_owner(match: Match, error: BaseException) -> bool:
    return match.origin.own_boards and dm_closed(error)
