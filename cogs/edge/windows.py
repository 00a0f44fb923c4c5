"""Mending how discord.py keeps to each route's rate limit, which takes its internals.

Told to wait no longer than so much, it refuses a request whenever the route's window is longer
than that, even with room to spare. And it holds back the answer to a window's last request.
"""

import asyncio
import time
from collections import deque
from contextlib import suppress
from typing import Any

import discord
from aiohttp import ClientResponse
from discord import http

LONGEST_WAIT_SECONDS = 30
_departures: deque[float] = deque(maxlen=45)
"""Of Discord's 50 a second. The budget spaces requests out, but any wait after it bunches them."""


class _Window(http.Ratelimit):
    """`remaining` is what Discord has said, and each request on its way may take one more."""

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
            await _depart()
            self.outgoing += 1

    async def __aexit__(self, *_error: Any) -> None:
        self.outgoing -= 1
        self._answered.set()

    def _room(self) -> int:
        if self.is_expired():
            self.remaining, self.expires = self.limit, None
        return self.remaining - self.outgoing


async def _depart() -> None:
    while len(_departures) == _departures.maxlen:
        if (wait := _departures[0] + 1 - time.monotonic()) <= 0:
            break
        await asyncio.sleep(wait)
    _departures.append(time.monotonic())


def mend() -> None:
    http.Ratelimit = _Window  # type: ignore[misc, assignment]
