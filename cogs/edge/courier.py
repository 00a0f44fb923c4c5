"""Getting each match's newest state onto its board, whatever fails on the way.

One match's edits go out one at a time, and each draws the newest state, so an older one cannot
be what stays. A match counts as shown only when nothing about it is outstanding; until then the
database marks it, and a restart takes it up again.
"""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from cogs.edge.outbox import Outbox
from cogs.edge.rates import Budget
from cogs.edge.reply import Reply
from cogs.edge.wire import CHANNEL_GONE, UNDELIVERED, brief, code_of, may_pass
from cogs.screens.board import board, retired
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


@dataclass(slots=True)
class _Job:
    match: Match
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    behind: bool = False
    """The board may not show the newest state."""
    running: bool = False


class Courier:
    def __init__(self, client: discord.Client, engine: Engine, budget: Budget) -> None:
        self.budget = budget
        self._client = client
        self._engine = engine
        self._outbox = Outbox(client, engine, budget)
        self._jobs: dict[int, _Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def __contains__(self, match_id: int) -> bool:
        return match_id in self._jobs

    def available(self, guild_id: int) -> bool:
        """False while Discord reports an outage of the server."""
        guild = self._client.get_guild(guild_id)
        return guild is None or not guild.unavailable

    async def answer(self, reply: Reply, match: Match, pick: str = "") -> None:
        """Answer a click on the board with the board."""
        with self._working_on(match) as job:
            in_turn = await _acquired(job.lock)
            try:
                await self._answer(reply, job, pick)
            except UNDELIVERED as error:
                log.warning("Match %d: an answer failed (%s)", match.id, brief(error))
                job.behind = True
            except StoreError as error:
                log.error("Match %d: the database failed after the move: %s", match.id, error)
                job.behind = True
            finally:
                if in_turn:
                    job.lock.release()
                else:
                    job.behind = True

    async def post(self, reply: Reply, match: Match) -> Match | None:
        """Answer with a new copy of the board. Returns None if that could not be done."""
        with self._working_on(match) as job:
            async with job.lock:
                was_behind, job.behind = job.behind, True
                message_id = await reply.post(board(self._newest(job).seen_by(None)))
                if message_id is None:
                    job.match = await self._engine.chores.board_posted(match.id, None)
                    return None
                job.match = await self._engine.chores.board_posted(match.id, message_id)
                job.behind = was_behind or job.match.held_since is not None
                return job.match

    def deliver(self, match: Match, *, redraw: bool = True) -> None:
        """Bring the board and the match's other messages up to date, in the background."""
        with self._working_on(match) as job:
            job.behind |= redraw

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.drain()

    @contextmanager
    def _working_on(self, match: Match) -> Iterator[_Job]:
        job = self._jobs.get(match.id) or self._jobs.setdefault(match.id, _Job(match))
        job.match = max(job.match, match, key=lambda known: known.revision)
        job.users += 1
        try:
            yield job
        except BaseException:
            job.behind = True
            raise
        finally:
            job.users -= 1
            if not job.running and (job.behind or has_chores(job.match)):
                job.running = True
                self._spawn(self._catch_up(job))
            elif not job.running and not job.users:
                del self._jobs[match.id]
                self._engine.matches.shown(job.match)

    async def _answer(self, reply: Reply, job: _Job, pick: str) -> None:
        match, message = self._newest(job), reply.interaction.message
        clicked = message.id if message else 0
        if clicked < (match.message_id or 0):
            job.behind = True
            await reply.update(retired(match.seen_by(None)))
            return
        await reply.update(board(match.seen_by(None), pick))
        if clicked != match.message_id:  # It was posted just before a crash, and never noted.
            job.match = await self._engine.chores.board_posted(match.id, clicked)

    async def _catch_up(self, job: _Job) -> None:
        done = False
        try:
            while job.behind or has_chores(job.match):
                if job.behind:
                    await self._redraw(job)
                else:
                    await self._do_chores(job)
            done = True
        except (Refusal, Unreadable):
            pass  # The match is gone.
        except StoreError as error:
            log.error("Match %d: the database failed while catching up: %s", job.match.id, error)
        except Exception:
            log.exception("Match %d could not be shown", job.match.id)
            with suppress(StoreError, Refusal, Unreadable):
                job.match, done = await self._engine.timers.hold(job.match.id), True
        finally:
            job.running = False
            if not job.users:
                del self._jobs[job.match.id]
                if done:
                    self._engine.matches.shown(job.match)

    async def _redraw(self, job: _Job) -> None:
        match_id, engine = job.match.id, self._engine
        # A held match is tried once each time that its own, ever longer, wait is over.
        for pause in (*(_PAUSES if job.match.held_since is None else ()), None):
            try:
                await self._draw(job)
                return
            except UNDELIVERED as error:
                log.warning("Match %d: the board was not shown (%s)", match_id, brief(error))
                if code_of(error) == CHANNEL_GONE and self.available(job.match.guild_id):
                    job.match = await engine.play.close(match_id)
                    return
                if pause is None or not may_pass(error):
                    break
                await asyncio.sleep(pause)
        job.match = await engine.timers.hold(match_id)

    async def _draw(self, job: _Job) -> None:
        await self.budget.spend()
        async with job.lock:
            job.behind = False
            job.match = await self._engine.matches.get(job.match.id)
            if job.match.stopped != "closed":
                job.match = await self._outbox.draw(job.match)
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

    def _newest(self, job: _Job) -> Match:
        job.match = self._engine.matches.newest(job.match)
        return job.match

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _acquired(lock: asyncio.Lock) -> bool:
    if not lock.locked():
        return await lock.acquire()
    try:
        async with asyncio.timeout(_QUEUE_SECONDS):
            return await lock.acquire()
    except TimeoutError:
        return False
