"""Keeping one process under Discord's global limit, though delays bunch its requests up.

A request counts from when it leaves until a second after its answer. Discord saw it in between,
so no second of Discord's can hold more than are counted at once.
"""

import asyncio
import time
from itertools import count
from types import SimpleNamespace

import aiohttp

_MOST = 48
"""Of 50. A process checks its token and its logins before it has a ceiling."""
_HUNG_SECONDS = 10
"""One that has had no answer for so long stops counting, or a few would stop all the rest."""


class Ceiling:
    def __init__(self) -> None:
        self._counted_until: dict[int, float] = {}
        self._tickets = count()
        self.trace = aiohttp.TraceConfig()
        """For the session that makes the requests, which alone sees discord.py's retries."""
        self.trace.on_request_start.append(self._leave)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._answered)

    async def room(self) -> None:
        while True:
            now = time.monotonic()
            self._counted_until = {t: at for t, at in self._counted_until.items() if at > now}
            if len(self._counted_until) < _MOST:
                return
            await asyncio.sleep(min(min(self._counted_until.values()) - now, 1))

    async def _leave(
        self, _session: object, request: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" in sent.headers:  # Answers to interactions have none, and are exempt.
            await self.room()
            request.ticket = next(self._tickets)
            self._counted_until[request.ticket] = time.monotonic() + _HUNG_SECONDS

    async def _answered(self, _session: object, request: SimpleNamespace, _end: object) -> None:
        if hasattr(request, "ticket"):
            self._counted_until[request.ticket] = time.monotonic() + 1
