"""The one loop that wakes matches whose time is due, and takes up boards left unshown."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress

from discord.ext import tasks

from cogs.edge.cog import Cog, Services
from cogs.edge.rates import REQUESTS_A_SECOND
from rules.engine.store import Shards, StoreError, Unreadable

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5
_AT_ONCE = 4
"""Matches woken at a time. More would make a click wait its turn behind them."""
_SNOOZE_SECONDS = 300
_PURGE_EVERY_SECONDS = 60 * 60


class Timekeeper(Cog):
    def __init__(self, services: Services, connected: Callable[[], Shards], tick: float) -> None:
        """`connected` tells which shards are being served: for the others, time stands still."""
        super().__init__(services)
        self.last_tick = 0.0
        """When the database last answered the loop."""
        self._connected = connected
        self._interval = tick
        self._purged = 0.0
        self._purging: asyncio.Task[None] | None = None
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._failing = False

    async def cog_load(self) -> None:
        self._loop.change_interval(seconds=self._interval)
        self._loop.start()

    async def stop(self) -> None:
        self._loop.cancel()
        if self._purging:
            self._purging.cancel()
        if self._waking:
            await asyncio.wait(self._waking.values())

    @tasks.loop()
    async def _loop(self) -> None:
        try:
            await self._tick()
        except Exception as error:  # Whatever it is, the loop must outlive it.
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
        engine, shards = self.engine, self._connected()
        await self.courier.flush()
        if not shards.ids:
            return
        await engine.uptime.beat(shards, self._interval)
        now, budget = engine.clock(), self.budget
        # Take on no more than can be sent in a second; the rest waits in the database.
        room = (
            math.ceil(min(budget.per_second, REQUESTS_A_SECOND))
            - budget.waiting
            - len(self._waking)
        )
        if room > 0:
            await self._wake_due(shards, now, room)
            await self.courier.deliver_orphans(shards, room)
        self.last_tick = now
        if 0 in shards.ids and now - self._purged > _PURGE_EVERY_SECONDS:
            self._purged, self._purging = now, asyncio.create_task(self._purge())

    async def _wake_due(self, shards: Shards, now: float, most: int) -> None:
        for match_id in await self.engine.timers.due(now, shards, most + len(self._waking)):
            if match_id not in self._waking:
                self._waking[match_id] = asyncio.create_task(self._wake(match_id))

    async def _wake(self, match_id: int) -> None:
        try:
            async with self._slots:
                match = await self.engine.timers.wake(match_id, self.courier.within_reach)
            if match:  # Drawn even for a ping, to learn in good time if the board is not there.
                self.courier.deliver(match)
        except Unreadable:
            pass  # It has been set aside.
        except StoreError as error:
            log.error("Match %d could not be woken: %s", match_id, error)
        except Exception:
            log.exception("Match %d could not be woken", match_id)
            with suppress(StoreError):
                await self.engine.timers.snooze(match_id, _SNOOZE_SECONDS)
        finally:
            del self._waking[match_id]

    async def _purge(self) -> None:
        try:
            await self.engine.privacy.forget_old_servers()
        except StoreError as error:
            log.error("Old servers' data could not be deleted: %s", error)
