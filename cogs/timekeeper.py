"""The one loop that wakes matches whose time is due, and takes up boards unshown or buried."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cogs.edge.cog import Cog, Services
from cogs.edge.hearing import Hearing
from cogs.edge.rates import REQUESTS_A_SECOND, Budget
from cogs.edge.rounds import Rounds
from rules.engine.match import Match
from rules.engine.store import Shards, StoreError, Unreadable
from rules.refusal import Refusal

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5
_SNOOZE_SECONDS = 300

Sleep = Callable[[float], Awaitable[None]]


class Timekeeper(Cog):
    def __init__(
        self,
        services: Services,
        rounds: Rounds,
        connected: Callable[[], Shards],
        tick: float,
        sleep: Sleep,
    ) -> None:
        """`connected` tells which shards are being served: for the others, time stands still."""
        super().__init__(services)
        self.last_tick = -math.inf
        """When the database last answered the loop, on the monotonic clock."""
        self._connected = connected
        self._interval = tick
        self._rounds = rounds
        self._hearing = Hearing(self.client, self.engine.timers, tick)
        self._sleep = sleep
        self._loop: asyncio.Task[None] | None = None
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._turns = Budget(self.budget.per_second / TICK_SECONDS)
        """Spreads a tick's matches over it. Woken together, they would hold up every click."""
        self._failing = False

    async def cog_load(self) -> None:
        self._loop = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._loop:
            self._loop.cancel()
        self._hearing.close()
        self._rounds.cancel()
        if self._waking:
            await asyncio.wait(self._waking.values())

    async def _run(self) -> None:
        while True:
            await self._tick_whatever_comes()
            await self._sleep(self._interval)

    async def _tick_whatever_comes(self) -> None:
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
        engine, shards = self.engine, self._hearing.listen(self._connected())
        await self.courier.flush()
        if not shards.ids:
            return
        now, budget = await engine.timers.keep_time(shards, self._interval), self.budget
        # Take on no more than can be sent in a second; the rest waits in the database.
        waiting = budget.waiting + self._turns.waiting
        room = math.ceil(min(budget.per_second, REQUESTS_A_SECOND)) - waiting
        if room > 0:
            await self._wake_due(shards, now, room)
            await self.courier.deliver_orphans(shards, room)
            self.courier.bring_one_down()
        self.last_tick = time.monotonic()
        self._rounds.start_due(shards)

    async def _wake_due(self, shards: Shards, now: float, most: int) -> None:
        due = await self.engine.timers.due(now, shards, most + len(self._waking))
        for match_id in [match_id for match_id in due if match_id not in self._waking][:most]:
            self._waking[match_id] = asyncio.create_task(self._wake(match_id))

    async def _wake(self, match_id: int) -> None:
        try:
            match = await self.engine.matches.get(match_id)
            if not (match.awaits_computer or await self._heard_since_due(match)):
                return  # It is still due at the next tick.
            await self._turns.spend()
            within_reach = self.courier.within_reach(match)
            if within_reach and await self.engine.timers.takes_turn(match):
                within_reach = await self.courier.has_board(match)
            woken = await self.engine.timers.wake(match_id, lambda _: within_reach)
            if woken:  # Drawn even for a ping, to learn in good time if the board is not there.
                self.courier.deliver(woken)
        except Unreadable:
            pass  # It has been set aside.
        except StoreError as error:
            log.error("Match %d could not be woken: %s", match_id, error)
        except Exception as error:
            if isinstance(error, Refusal) and error.code in ("match-gone", "game-unknown"):
                return
            log.exception("Match %d could not be woken", match_id)
            with suppress(StoreError):
                await self.engine.timers.snooze(match_id, _SNOOZE_SECONDS)
        finally:
            del self._waking[match_id]

    async def _heard_since_due(self, match: Match) -> bool:
        """Until then, a click that was made in time may be on its way, or have been lost."""
        overdue = max(self.engine.clock() - (match.wake_at or 0), 0)
        return await self._hearing.heard_within(match.origin.guild_id, overdue)
