"""Limits on how fast people may act, and on how fast the bot may send."""

import asyncio
import time
from collections.abc import Hashable
from typing import NamedTuple

from cachetools import FIFOCache

from cogs.platform.transport import Transport


class Rate(NamedTuple):
    burst: int
    per_second: float


CLICKS = Rate(burst=60, per_second=5)
"""The limit on one person's clicks and commands."""
HEAVY = Rate(burst=10, per_second=1 / 6)
"""The limit on one person's costly actions: new lobbies, reposted boards, reviews and exports."""
INVITATIONS = Rate(burst=2, per_second=1 / 600)
"""The limit on one person's invitation pings to another. Beyond it, an invitation is silent."""
REQUESTS_A_SECOND = 40
"""Discord allows the whole bot 50. The rest are for discord.py's own retries."""


class Throttle:
    """Lets each person act in a burst, and from then on at a steady rate."""

    def __init__(self, rate: Rate) -> None:
        self._gap = 1 / rate.per_second
        self._credit = rate.burst * self._gap
        # This holds when each person's allowance will be full again. Anyone who drops out of the
        # cache has long been idle.
        self._full_at: FIFOCache[Hashable, float] = FIFOCache(4096)

    def allows(self, key: Hashable) -> bool:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + self._gap
        if full_at - now > self._credit + self._gap / 2:
            return False
        self._full_at[key] = full_at
        return True


class Pacer:
    """Spaces work out, such as the requests that count toward Discord's global limit."""

    def __init__(self, per_second: float, transport: Transport | None = None) -> None:
        """With a transport, it also waits for its ceiling, so that `waiting` counts every wait."""
        self.per_second = per_second
        self._transport = transport
        self.waiting = 0
        self._turn = asyncio.Lock()
        self._spare_turn = asyncio.Lock()
        self._last = float("-inf")

    async def wait(self) -> None:
        """Wait for a turn to make one request."""
        loop = asyncio.get_running_loop()
        self.waiting += 1
        try:
            async with self._turn:
                # Count from when the last one really left, so that a stalled loop causes no burst.
                await asyncio.sleep(self._last + 1 / self.per_second - loop.time())
                if self._transport:
                    await self._transport.ceiling.room()
                self._last = loop.time()
        finally:
            self.waiting -= 1

    async def wait_low_priority(self) -> None:
        """Like `spend`, for work that can wait. Only one such request is queued at a time."""
        async with self._spare_turn:
            if self._transport:
                await self._transport.pause.wait()
            await self.wait()
