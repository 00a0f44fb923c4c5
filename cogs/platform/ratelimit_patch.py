"""Getting round three bugs in discord.py's rate limiting, which needs its private names.

When it is given a longest wait, it refuses every request on a route whose window is longer than
that, even if the window has room. It also holds back the answer to a window's last request. And its
lock for the global limit stays shut for good if the request that shut it is cancelled.
"""

import asyncio
from contextlib import suppress
from typing import Any

import discord
from aiohttp import ClientResponse
from discord import http

LONGEST_WAIT_SECONDS = 30
_IDLE_SECONDS = 15


class _Window(http.Ratelimit):
    """One route's limit. `remaining` is Discord's count, without the requests under way."""

    def __init__(self, _longest_wait: float | None) -> None:
        super().__init__(None)
        self._queue = asyncio.Lock()
        self._answered = asyncio.Event()

    def update(self, response: ClientResponse, *, use_clock: bool = False) -> None:
        known = self.remaining if self.expires and not self.is_expired() else None
        self.dirty = False
        super().update(response, use_clock=use_clock)
        if known is not None:  # Answers can overtake one another.
            self.remaining = min(self.remaining, known)

    def is_inactive(self) -> bool:
        """Let an idle route go early.

        discord.py would keep each channel's for 5 minutes, and scan them all whenever it adds one.
        """
        needed_until = max(self._last_request + _IDLE_SECONDS, self.expires or 0)
        return not (self.outgoing or self._queue.locked()) and self._loop.time() >= needed_until

    async def acquire(self) -> None:
        self._last_request = self._loop.time()
        async with self._queue:
            while self._room() <= 0:
                wait = self.expires and self.expires - self._loop.time()
                if wait and wait > LONGEST_WAIT_SECONDS and self.remaining <= 0:
                    raise discord.RateLimited(wait)
                self._answered.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._answered.wait()
            self.outgoing += 1

    async def __aexit__(self, *_error: Any) -> None:
        self.outgoing -= 1
        self._answered.set()

    def _room(self) -> int:
        if self.is_expired():
            self.remaining, self.expires = self.limit, None
        return self.remaining - self.outgoing


class _AlwaysOpen(asyncio.Event):
    def is_set(self) -> bool:
        return True


def remove_global_lock(client: discord.Client) -> None:
    """Call this after logging in, which makes the lock. The transport's pause does its job."""
    client.http._global_over = _AlwaysOpen()


def mend() -> None:
    """Make discord.py use the rate limiter above, for every client in this process."""
    http.Ratelimit = _Window  # type: ignore[misc, assignment]
