"""Keeping one process under Discord's global rate limit, even when delays bunch requests up.

A request is counted from when it leaves until a second after its answer. Discord saw it at some
point in between, so Discord can never see more in one second than are counted here at once.
"""

import asyncio
import time
from itertools import count

_MOST_AT_ONCE = 48
"""Discord allows 50. The rest are for checking the token and logins, which come before this."""
_HUNG_SECONDS = 3
"""A request with no answer for this long stops counting, or a few would block all the others."""


class Ceiling:
    def __init__(self) -> None:
        self._counted_until: dict[int, float] = {}
        self._tickets = count()

    async def room(self) -> None:
        """Wait until one more request would stay under the limit."""
        while True:
            now = time.monotonic()
            self._counted_until = {t: at for t, at in self._counted_until.items() if at > now}
            if len(self._counted_until) < _MOST_AT_ONCE:
                return
            await asyncio.sleep(min(min(self._counted_until.values()) - now, 1))

    async def enter(self) -> int:
        """Wait for room, and count one request. Returns its ticket."""
        await self.room()
        ticket = next(self._tickets)
        self._counted_until[ticket] = time.monotonic() + _HUNG_SECONDS
        return ticket

    def answered(self, ticket: int | None) -> None:
        if ticket is not None:
            self._counted_until[ticket] = time.monotonic() + 1
