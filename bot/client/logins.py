"""This module keeps within Discord's limits on logins, across restarts and processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from rules.engine.matches import Clock
from rules.engine.store import Conflict, HostingStore, Login, StoreError

log = logging.getLogger(__name__)

_DAY = 24 * 60 * 60
_GAP_SECONDS = 5.5  # Discord takes one login in 5 seconds for each bucket of shards.
_SKEW_SECONDS = 300


class Logins:
    def __init__(self, store: HostingStore, clock: Clock) -> None:
        self.a_day = 1000
        self.buckets = 1
        self._store = store
        self._clock = clock

    async def wait_until_free(self, shard_id: int) -> None:
        """Do any long wait before connecting, because discord.py gives up on an idle socket."""
        await _wait(self.seconds_to_wait, shard_id)

    async def wait_for_turn(self, shard_id: int) -> None:
        await _wait(self.try_to_take_turn, shard_id)

    async def seconds_to_wait(self, shard_id: int) -> float:
        now = self._clock()
        return self._delay(await self._store.logins(now - _DAY), shard_id % self.buckets, now)

    async def try_to_take_turn(self, shard_id: int) -> float:
        """Note a login and return 0, or return the seconds to wait before asking again."""
        now, bucket = self._clock(), shard_id % self.buckets
        today = await self._store.logins(now - _DAY)
        if delay := self._delay(today, bucket, now):
            return delay
        with suppress(Conflict):
            number = max((login.number for login in today if login.bucket == bucket), default=0) + 1
            await self._store.add_login(Login(bucket, number, now), forget_before=now - _DAY)
            return 0
        return _GAP_SECONDS

    def _delay(self, logins: Sequence[Login], bucket: int, now: float) -> float:
        # A login noted by a clock that was far ahead must not keep the bot out until that time.
        today = [login for login in logins if login.at < now + _SKEW_SECONDS]
        own = [login for login in today if login.bucket == bucket]
        free_at = own[-1].at + _GAP_SECONDS if own else now
        # Half of the day's logins may be used at once. After that they are spaced out, so that
        # another day of restarts uses only four tenths more.
        if len(today) >= self.a_day / 2:
            free_at = max(free_at, today[-1].at + _DAY / (0.4 * self.a_day))
        return max(free_at - now, 0)


async def _wait(ask: Callable[[int], Awaitable[float]], shard_id: int) -> None:
    while True:
        try:
            wait = await ask(shard_id)
        except StoreError as error:
            log.error("Logging in waits for the database: %s", error)
            wait = _GAP_SECONDS
        if not wait:
            return
        if wait > 2 * _GAP_SECONDS:
            log.warning("Many logins today; waiting %d s to stay under Discord's limit", wait)
        await asyncio.sleep(wait)
