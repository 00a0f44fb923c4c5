"""Holding requests back while Discord would refuse them, since many refusals earn a ban."""

import asyncio
import logging
import time

import discord

log = logging.getLogger(__name__)

_SHORT_SECONDS = 5
_INVALID_AT_ONCE = 500
"""After this many invalid requests, only one a second is allowed.

That makes 1,100 in 10 minutes, and Discord bans at 10,000.
"""


class Pause:
    """The time for which one kind of request is held back."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._until = 0.0
        self._invalid_until = 0.0
        """Each invalid request adds a second, so this runs ahead of the clock in a flood."""

    @property
    def seconds_left(self) -> float:
        return max(self._until - time.monotonic(), 0)

    def begin(self, seconds: float, reason: str) -> None:
        if seconds > _SHORT_SECONDS >= self.seconds_left:
            log.warning("%s wait for %.0f s, because %s", self._kind, seconds, reason)
        self._until = max(self._until, time.monotonic() + seconds)

    def count_invalid(self) -> None:
        """Note an answer of 401, 403 or 429."""
        now = time.monotonic()
        self._invalid_until = max(self._invalid_until, now) + 1
        self.begin(self._invalid_until - _INVALID_AT_ONCE - now, "Discord has refused so many")

    async def wait(self) -> None:
        while seconds := self.seconds_left:  # noqa: ASYNC110 (It may be extended meanwhile.)
            await asyncio.sleep(seconds)

    async def wait_if_short(self) -> None:
        """Wait out a short pause. A long one fails the request, so that the game's clock stops."""
        latest = time.monotonic() + _SHORT_SECONDS
        while seconds := self.seconds_left:
            if self._until > latest:
                raise discord.RateLimited(seconds)
            await asyncio.sleep(seconds)
