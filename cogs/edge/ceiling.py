"""Keeping one process under Discord's global limit, though delays bunch its requests up.

A request counts from when it leaves until a second after its answer. Discord saw it in between,
so no second of Discord's can hold more than are counted at once.
"""

import asyncio
import time
from itertools import count
from types import SimpleNamespace

from aiohttp import TraceConfig, TraceRequestHeadersSentParams

_MOST = 48
"""Of 50. A process checks its token and its logins before it has a ceiling."""
_HUNG_SECONDS = 10
"""One that has had no answer for so long stops counting, or a few would stop all the rest."""


class Ceiling:
    def __init__(self) -> None:
        self._counted_until: dict[int, float] = {}
        self._tickets = count()
        self.trace = TraceConfig()
        """For the session that makes the requests, which alone sees every retry."""
        self.trace.on_request_headers_sent.append(self._leave)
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
        self, session: object, request: SimpleNamespace, sent: TraceRequestHeadersSentParams
    ) -> None:
        """aiohttp awaits this before it writes each try, its own after a reset included."""
        if "Authorization" in sent.headers:  # Answers to interactions have none, and are exempt.
            await self._answered(session, request, sent)  # The try before, if there was one.
            await self.room()
            request.ticket = next(self._tickets)
            self._counted_until[request.ticket] = time.monotonic() + _HUNG_SECONDS

    async def _answered(self, _session: object, request: SimpleNamespace, _end: object) -> None:
        if hasattr(request, "ticket"):
            self._counted_until[request.ticket] = time.monotonic() + 1
