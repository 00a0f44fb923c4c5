"""Posting the answer to a click for a third of what aiohttp's session spends on a request.

Only the request is written here. The connections, their TLS and the reading of the response are
aiohttp's, by way of its internals. `pyproject.toml` holds aiohttp to the versions that were tried.
"""

import asyncio
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import lru_cache
from typing import Any, NamedTuple

import aiohttp
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError
from yarl import URL

_REDIRECTS = range(300, 400)


class Response(NamedTuple):
    """As much of aiohttp's as discord.py reads."""

    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes

    async def text(self, encoding: str) -> str:
        return self.body.decode(encoding)


class Tried:
    """Stands in for `session`, so that discord.py takes `response` for that of its first try."""

    def __init__(self, session: aiohttp.ClientSession, response: Response) -> None:
        self._session = session
        # Discord sends no redirect, but a host's proxy may, and the session can follow it.
        self._unread = [] if response.status in _REDIRECTS else [response]

    def request(self, *args: Any, **kwargs: Any) -> AbstractAsyncContextManager[Any]:
        if self._unread:
            return nullcontext(self._unread.pop())
        return self._session.request(*args, **kwargs)


async def post(session: aiohttp.ClientSession, base: str, path: str, json: bytes) -> Response:
    """`path` must be quoted already. Fails as `session.post` would."""
    if session.connector is None:
        raise aiohttp.ClientConnectionError("the session is closed")
    model, base_path, headers = _model(base, asyncio.get_running_loop())
    head = f"POST {base_path}{path} HTTP/1.1\r\n{headers}Content-Length: {len(json)}\r\n\r\n"
    async with asyncio.timeout(session.timeout.total):
        connection = await session.connector.connect(model, [], session.timeout)
        try:
            response = await _exchange(connection, head.encode() + json)
            connection.release()
        finally:
            connection.close()  # Unless it was released: the next request must not get this answer.
    return response


async def _exchange(connection: Connection, request: bytes) -> Response:
    if (protocol := connection.protocol) is None or (transport := protocol.transport) is None:
        raise aiohttp.ServerDisconnectedError
    protocol.set_response_params(read_until_eof=True)
    transport.write(request)
    try:
        message, content = await protocol.read()
        while message.code < 200:  # Such as 100 Continue, which comes before the answer.
            message, content = await protocol.read()
        return Response(message.code, message.reason, message.headers, await content.read())
    except HttpProcessingError:
        raise aiohttp.ClientPayloadError("the answer is not HTTP") from None


@lru_cache(maxsize=1)
def _model(base: str, loop: asyncio.AbstractEventLoop) -> tuple[aiohttp.ClientRequest, str, str]:
    """The request that aiohttp would make to `base`, with its path and its lines of headers."""
    json = {"Content-Type": "application/json"}
    # A POST would come with a Content-Length of 0.
    model = aiohttp.ClientRequest("GET", URL(base), headers=json, loop=loop)
    headers = "".join(f"{name}: {value}\r\n" for name, value in model.headers.items())
    return model, model.url.raw_path.rstrip("/"), headers
