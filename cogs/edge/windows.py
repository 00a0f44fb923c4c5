"""Mending how discord.py keeps to each route's rate limit, which takes its internals.

Told to wait no longer than so much, it refuses a request whenever the route's window is longer
than that, even with room to spare. And it holds back the answer to a window's last request.
"""

import asyncio
from typing import Any

import discord
from discord import http

LONGEST_WAIT_SECONDS = 30


class _Window(http.Ratelimit):
    def __init__(self, _longest_wait: float | None) -> None:
        super().__init__(None)
        self._resting: set[asyncio.Task[None]] = set()

    async def acquire(self) -> None:
        wait = (self.expires or 0) - self._loop.time()
        if self.remaining <= 0 and wait > LONGEST_WAIT_SECONDS:
            raise discord.RateLimited(wait)
        await super().acquire()

    async def __aexit__(self, *error: Any) -> None:
        leaving = super().__aexit__(*error)
        if self.remaining < self.outgoing and self.reset_after:  # It would sleep the window out.
            task = asyncio.create_task(leaving)
            self._resting.add(task)
            task.add_done_callback(self._resting.discard)
        else:
            await leaving


def mend() -> None:
    http.Ratelimit = _Window  # type: ignore[misc, assignment]
