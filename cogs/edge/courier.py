"""Getting each match's newest state onto its board, whatever fails on the way.

One match's edits go out one at a time, and each draws the newest state, so an older one cannot
be what stays. A match counts as shown only when nothing about it is outstanding; until then the
database marks it, and a restart takes it up again.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import discord
from cachetools import LRUCache

from cogs.edge.outbox import Outbox
from cogs.edge.rates import Budget
from cogs.edge.reply import Reply
from cogs.edge.wire import CHANNEL_GONE, MESSAGE_GONE, UNDELIVERED, brief, code_of, may_pass
from cogs.screens.board import board, retired
from cogs.screens.parts import Screen
from rules.engine import Engine
from rules.engine.chores import has_chores, untold
from rules.engine.match import Match
from rules.engine.store import StoreError, Unreadable
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_PAUSES = (1, 2, 4, 8)
"""The seconds between tries at a board. After the last, the engine holds the match."""
_QUEUE_SECONDS = 1.0
"""How long a click waits behind an earlier edit, before it goes ahead and is checked after."""
_STALLED_SECONDS = 2.0
"""A board that has been on its way for so long is not getting through."""


@dataclass(slots=True)
class _Job:
    match: Match
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    behind: bool = False
    """The board may not show the newest state."""
    drawing_since: float | None = None
    tidying: bool = False
    """Pings and the like go apart from the board, so that one that hangs cannot hold it up."""
    failed: bool = False
    """What is outstanding is left to the mark in the database."""

    def learn(self, match: Match) -> None:
        self.match = max(self.match, match, key=lambda known: known.revision)


class Courier:
    def __init__(self, client: discord.Client, engine: Engine, budget: Budget) -> None:
        self.budget = budget
        self._client = client
        self._engine = engine
        self._outbox = Outbox(client, engine, budget, self._board)
        self._picks: LRUCache[tuple[int, int], str] = LRUCache(1024)
        self._jobs: dict[int, _Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._abandoned = False

    def __contains__(self, match_id: int) -> bool:
        return match_id in self._jobs

    def __len__(self) -> int:
        return len(self._jobs)

    def within_reach(self, match: Match) -> bool:
        """False during an outage of the server, and while the board is not getting through."""
        job = self._jobs.get(match.id)
        since = job.drawing_since if job else None
        stalled = since is not None and self._engine.clock() - since > _STALLED_SECONDS
        return not stalled and self._available(match.guild_id)

    async def answer(self, reply: Reply, match: Match, pick: str = "") -> None:
        """Answer a click on the board with the board. A `pick` holds for the rest of the turn."""
        if pick:
            self._picks[match.id, match.turn] = pick
        with self._working_on(match) as job:
            async with _in_turn(job):
                try:
                    await self._answer(reply, job)
                except UNDELIVERED as error:
                    log.warning("Match %d: an answer failed (%s)", match.id, brief(error))
                    job.behind = True
                except StoreError as error:
                    log.error("Match %d: the database failed after the move: %s", match.id, error)
                    job.behind = True
                except Exception:
                    log.exception("Match %d could not be drawn", match.id)
                    raise Refusal("not-drawn") from None  # The usual apology would be untrue.

    async def post(self, reply: Reply, match: Match) -> Match | None:
        """Answer with a new copy of the board. Returns None if that could not be done."""
        with self._working_on(match) as job:
            async with _in_turn(job):
                message_id = await reply.post(self._board(self._newest(job)))
                job.match = await self._engine.chores.board_posted(match.id, message_id)
                job.behind |= message_id is None or reply.in_doubt
                job.behind |= job.match.held_since is not None
                return job.match if message_id else None

    def deliver(self, match: Match) -> None:
        """Bring the board and the match's other messages up to date, in the background."""
        with self._working_on(match) as job:
            job.behind = True

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def abandon(self) -> None:
        self._abandoned = True
        for task in self._tasks:
            task.cancel()
        await self.drain()

    @contextmanager
    def _working_on(self, match: Match) -> Iterator[_Job]:
        job = self._jobs.get(match.id) or self._jobs.setdefault(match.id, _Job(match))
        job.learn(match)
        job.users, job.failed = job.users + 1, False
        self._engine.matches.showing(match.id)
        try:
            yield job
        except BaseException:
            job.behind = True
            raise
        finally:
            job.users -= 1
            self._carry_on(job)

    def _carry_on(self, job: _Job) -> None:
        """Begin whatever is outstanding, the board first; or if nothing is, let the job go."""
        if job.drawing_since is not None or self._abandoned:
            return
        if job.behind:
            job.drawing_since = self._engine.clock()
            self._spawn(self._guarded(job, self._redraw))
        elif job.tidying or job.users:
            return
        elif has_chores(job.match) and not job.failed:
            job.tidying = True
            self._spawn(self._guarded(job, self._do_chores))
        else:
            del self._jobs[job.match.id]
            if not job.failed:
                self._engine.matches.shown(job.match)

    async def _answer(self, reply: Reply, job: _Job) -> None:
        match, message = self._newest(job), reply.interaction.message
        clicked = message.id if message else 0
        if clicked < (match.message_id or 0):
            job.behind = True
            await reply.update(retired(match.seen_by(None)))
            return
        await reply.update(self._board(match))
        job.behind |= reply.in_doubt
        if clicked != match.message_id:  # It was posted just before a crash, and never noted.
            job.match = await self._engine.chores.board_posted(match.id, clicked)

    async def _guarded(self, job: _Job, work: Callable[[_Job], Awaitable[None]]) -> None:
        try:
            await work(job)
        except (Refusal, Unreadable):
            job.failed = True  # The match is gone.
        except StoreError as error:
            log.error("Match %d: the database failed while catching up: %s", job.match.id, error)
            job.failed = True
        except Exception:
            log.exception("Match %d could not be shown", job.match.id)
            job.failed = True
            with suppress(StoreError, Refusal, Unreadable):
                job.match, job.failed = await self._engine.timers.hold(job.match.id), False
        if work == self._redraw:
            job.drawing_since = None
        else:
            job.tidying = False
        self._carry_on(job)

    async def _redraw(self, job: _Job) -> None:
        match_id, engine = job.match.id, self._engine
        # A held match is tried once each time that its own, ever longer, wait is over.
        for pause in (*(_PAUSES if job.match.held_since is None else ()), None):
            try:
                await self._draw(job)
                return
            except UNDELIVERED as error:
                log.warning("Match %d: the board was not shown (%s)", match_id, brief(error))
                if code_of(error) == CHANNEL_GONE and self._available(job.match.guild_id):
                    job.match = await engine.play.close(match_id)
                    return
                # A board that went just as it was posted is posted again.
                if pause is None or not (may_pass(error) or code_of(error) == MESSAGE_GONE):
                    break
                await asyncio.sleep(pause)
        job.match = await engine.timers.hold(match_id)

    async def _draw(self, job: _Job) -> None:
        await self.budget.spend()
        async with job.lock:
            job.behind = False
            job.match = await self._engine.matches.get(job.match.id)
            if job.match.stopped != "closed":
                job.learn(await self._outbox.draw(job.match))
        if job.match.held_since is not None:
            job.match = await self._engine.timers.release(job.match.id)
            job.behind |= job.match.is_open  # The countdown has begun afresh.

    async def _do_chores(self, job: _Job) -> None:
        if untold(before := self._newest(job)):
            with suppress(Refusal):
                await self._engine.chores.claim_cards(before.id)
                self._spawn(self._send_cards(before))  # Apart, so that no DM delays the game.
        await self._outbox.tidy(self._newest(job))
        job.match = await self._engine.matches.get(before.id)

    async def _send_cards(self, match: Match) -> None:
        try:
            await self._outbox.send_cards(match)
        except StoreError as error:
            log.error("Match %d: the database failed while sending cards: %s", match.id, error)

    def _board(self, match: Match) -> Screen:
        return board(match.seen_by(None), self._picks.get((match.id, match.turn), ""))

    def _available(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is None or not guild.unavailable

    def _newest(self, job: _Job) -> Match:
        job.match = self._engine.matches.newest(job.match)
        return job.match

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


@asynccontextmanager
async def _in_turn(job: _Job) -> AsyncIterator[None]:
    """Wait for an earlier edit, but not for long: go ahead then, and draw once more after."""
    locked = False
    with suppress(TimeoutError):
        async with asyncio.timeout(_QUEUE_SECONDS if job.lock.locked() else None):
            locked = await job.lock.acquire()
    try:
        yield
    finally:
        if locked:
            job.lock.release()
        else:
            job.behind = True
