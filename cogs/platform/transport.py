"""What every request goes through: a time-out, the rate limits, and a check of its answer.

These are aiohttp's tracing hooks, which see each of discord.py's retries. They run in the task that
makes the request, so what they raise is that request's failure.
"""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from contextvars import ContextVar
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord

from cogs.platform.ceiling import Ceiling
from cogs.platform.failures import NotDiscord, ServerFailed
from cogs.platform.pauses import Pause
from cogs.platform.ratelimit_patch import LONGEST_WAIT_SECONDS

REQUEST_SECONDS = 10
UPLOAD_SECONDS = 60
_BLOCKED_SECONDS = 60
"""How long to pause after a 429 that does not say how long it lasts."""
_INVALID = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)
_may_retry = ContextVar("may_retry", default=True)


@contextmanager
def no_retries() -> Iterator[None]:
    """Keep discord.py from repeating a request after a server error. It may have taken effect."""
    before = _may_retry.set(False)
    try:
        yield
    finally:
        _may_retry.reset(before)


class Transport:
    def __init__(self) -> None:
        self.ceiling = Ceiling()
        self.pause = Pause("Requests")
        """This pauses requests with the bot's token, which Discord's global limit covers."""
        self._answers_pause = Pause("Answers to interactions")
        self.trace = aiohttp.TraceConfig()
        """Give this to discord.py as its `http_trace`."""
        self.trace.on_request_start.append(self._starting)
        self.trace.on_request_headers_sent.append(self._sending)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._failed)

    async def _starting(
        self, _session: object, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        request.is_gateway = "Upgrade" in start.headers  # discord.py watches its own websocket.
        request.has_token = "Authorization" in start.headers
        request.pause = self.pause if request.has_token else self._answers_pause
        request.ticket = None
        request.exits = AsyncExitStack()
        if not request.is_gateway:
            await request.pause.wait_if_short()
            timeout = asyncio.timeout(REQUEST_SECONDS)
            request.timeout = await request.exits.enter_async_context(timeout)

    async def _sending(
        self,
        _session: object,
        request: SimpleNamespace,
        sent: aiohttp.TraceRequestHeadersSentParams,
    ) -> None:
        """aiohttp awaits this once it has connected, and again if it retries after a reset."""
        if request.is_gateway:
            return
        request.timeout.reschedule(None)  # Waiting for our own limits does not count.
        if request.has_token:
            self.ceiling.answered(request.ticket)
            request.ticket = await self.ceiling.enter()
        await request.pause.wait_if_short()  # A pause may have begun meanwhile.
        is_upload = sent.headers.get("Content-Type", "").startswith("multipart/")
        seconds = UPLOAD_SECONDS if is_upload else REQUEST_SECONDS
        request.timeout.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _answered(
        self, _session: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if request.is_gateway:
            return
        response = end.response
        if response.status in _INVALID:
            request.pause.count_invalid()
        if response.status == HTTPStatus.TOO_MANY_REQUESTS and "Via" not in response.headers:
            # Cloudflare has blocked this machine's address, for every kind of request.
            for pause in (self.pause, self._answers_pause):
                pause.begin(_retry_after(response), "Cloudflare has blocked this address")
        body = await _read(response)  # The body is read here so that the time-out covers it too.
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            seconds = body.get("retry_after") or _retry_after(response)
            if body.get("global"):
                request.pause.begin(seconds, "of Discord's global rate limit")
            # discord.py's webhooks would wait however long it is.
            if seconds > LONGEST_WAIT_SECONDS:
                raise discord.RateLimited(seconds)
        if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR and not _may_retry.get():
            raise ServerFailed(response.status)
        self.ceiling.answered(request.ticket)
        await request.exits.aclose()

    async def _failed(
        self, _session: object, request: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        self.ceiling.answered(request.ticket)
        # If the time-out has cancelled the request, leaving it raises `TimeoutError` instead.
        error = end.exception
        await request.exits.__aexit__(type(error), error, error.__traceback__)


async def _read(response: aiohttp.ClientResponse) -> Any:
    """Read the body as JSON, or raise `NotDiscord`.

    discord.py would take a proxy's page for data, and crash on one that is not UTF-8.
    """
    await response.read()
    if response.status == HTTPStatus.NO_CONTENT:
        return None
    if response.headers.get("Content-Type") != "application/json":
        raise NotDiscord(response.status)
    try:
        body = await response.json(encoding="utf-8")
    except ValueError:
        raise NotDiscord(response.status) from None
    if not isinstance(body, dict | list):
        raise NotDiscord(response.status)
    return body


def _retry_after(response: aiohttp.ClientResponse) -> int:
    header = response.headers.get("Retry-After", "")
    return int(header) if header.isdecimal() else _BLOCKED_SECONDS
