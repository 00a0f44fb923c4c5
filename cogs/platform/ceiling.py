"""Keeping one process under Discord's global limit, though delays bunch its requests up.

A request counts from when it leaves until a second after its answer. Discord saw it in between,
so no second of Discord's can hold more than are counted at once.
"""

import asyncio
import time
from itertools import count

_MOST = 48
"""Of 50. A process checks its token and its logins before it has a ceiling."""
_HUNG_SECONDS = 3
"""One that has had no answer for so long stops counting, or a few would stop all the rest."""


class Ceiling:
    def __init__(self) -> None:
        self._counted_until: dict[int, float] = {}
        self._tickets = count()

    async def room(self) -> None:
        while True:
            now = time.monotonic()
            self._counted_until = {t: at for t, at in self._counted_until.items() if at > now}
            if len(self._counted_until) < _MOST:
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
