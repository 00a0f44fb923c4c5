"""The one loop that wakes the matches that are due, and finds unshown or buried boards."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.delivery.publisher import BoardPublisher
from cogs.platform.gateway_check import GatewayCheck
from cogs.platform.periodic import PeriodicTasks
from cogs.platform.rates import REQUESTS_A_SECOND, Pacer
from rules.engine import Engine
from rules.engine.store import Shards, StoreError, Unreadable
from rules.match import Match
from rules.refusal import Refusal

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5
_SNOOZE_SECONDS = 300

Sleep = Callable[[float], Awaitable[None]]


class Timekeeper:
    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        publisher: BoardPublisher,
        pacer: Pacer,
        periodic: PeriodicTasks,
        connected: Callable[[], Shards],
        tick: float,
        sleep: Sleep,
    ) -> None:
        """`connected` returns the shards that are being served. No clock runs out on the others."""
        self._engine = engine
        self._publisher = publisher
        self._pacer = pacer
        self.last_tick = -math.inf
        """When the database last answered the loop, on the monotonic clock."""
        self._connected = connected
        self._interval = tick
        self._periodic = periodic
        self._gateway_check = GatewayCheck(client, engine.timers, tick)
        self._sleep = sleep
        self._loop: asyncio.Task[None] | None = None
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._turns = Pacer(self._pacer.per_second / TICK_SECONDS)
        """Spreads the waking of matches over a tick. Waking all at once would hold up clicks."""
        self._failing = False

    def start(self) -> None:
        self._loop = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._loop:
            self._loop.cancel()
        self._gateway_check.close()
        self._periodic.cancel()
        if self._waking:
            await asyncio.wait(self._waking.values())

    async def _run(self) -> None:
        while True:
            await self._tick_whatever_comes()
            await self._sleep(self._interval)

    async def _tick_whatever_comes(self) -> None:
        try:
            await self._tick()
        except Exception as error:  # No error may end the loop, or every clock would stop.
            if not self._failing:
                log.error(
                    "Timers are paused: %s", error, exc_info=not isinstance(error, StoreError)
                )
            self._failing = True
        else:
            if self._failing:
                log.info("Timers are running again")
            self._failing = False

    async def _tick(self) -> None:
        engine, shards = self._engine, self._gateway_check.listen(self._connected())
        await self._publisher.flush()
        if not shards.ids:
            return
        now, pacer = await engine.timers.keep_time(shards, self._interval), self._pacer
        # Take on no more than can be sent in a second; the rest waits in the database.
        waiting = pacer.waiting + self._turns.waiting
        room = math.ceil(min(pacer.per_second, REQUESTS_A_SECOND)) - waiting
        if room > 0:
            await self._wake_due(shards, now, room)
            await self._publisher.deliver_unshown(shards, room)
            self._publisher.repost_one_buried()
        self.last_tick = time.monotonic()
        self._periodic.start_due(shards)

    async def _wake_due(self, shards: Shards, now: float, most: int) -> None:
        due = await self._engine.timers.due(now, shards, most + len(self._waking))
        for match_id in [match_id for match_id in due if match_id not in self._waking][:most]:
            self._waking[match_id] = asyncio.create_task(self._wake(match_id))

    async def _wake(self, match_id: int) -> None:
        try:
            match = await self._engine.matches.get(match_id)
            if not (match.awaits_computer or await self._heard_since_due(match)):
                return  # It is still due at the next tick.
            await self._turns.wait()
            within_reach = self._publisher.within_reach(match)
            if within_reach and await self._engine.timers.takes_turn(match):
                within_reach = await self._publisher.has_board(match)
            woken = await self._engine.timers.wake(match_id, lambda _: within_reach)
            # The board is drawn even if only a ping is due, to find out early if it has been
            # deleted.
            if woken:
                self._publisher.deliver(woken)
        except Unreadable:
            pass  # The store has logged the damaged match, and will not wake it again.
        except StoreError as error:
            log.error("Match %d could not be woken: %s", match_id, error)
        except Exception as error:
            if isinstance(error, Refusal) and error.code == "match-gone":
                return
            log.exception("Match %d could not be woken", match_id)
            with suppress(StoreError):
                await self._engine.timers.snooze(match_id, _SNOOZE_SECONDS)
        finally:
            del self._waking[match_id]

    async def _heard_since_due(self, match: Match) -> bool:
        """Whether Discord has been heard from since the match fell due.

        Until it has, a click that was made in time may still be on its way, or may have been lost.
        """
        overdue = max(self._engine.clock() - (match.wake_at or 0), 0)
        return await self._gateway_check.heard_within(match.origin.guild_id, overdue)
