"""The HTTP server reads each request, applies any fault, calls its endpoint and counts it."""

import socket
import struct
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

import orjson
from aiohttp import web

from tests.loopback.faults import Page, Reset
from tests.loopback.protocol import ApiError
from tests.loopback.rest import find_route

API_PREFIX = "/api/v10"
# discord.py does not recognise this content type if a charset follows it.
_JSON = {"Content-Type": "application/json"}


@dataclass(slots=True)
class Request:
    method: str
    path: str
    route: str
    query: dict
    body: dict | list | None
    files: dict = field(repr=False)
    at: float
    # This is None while the request is in flight, and 0 if the connection was reset.
    status: int | None = None
    code: int = 0

    @property
    def uses_bot_token(self):
        return not self.path.startswith(("/interactions/", "/webhooks/"))


class Traffic:
    """This records the bot's requests. The counters run even when the log is off."""

    def __init__(self):
        self.log = []
        self.routes = Counter()
        # This counts only the requests that fall under the global rate limit.
        self.by_second = Counter()

    def matching(self, pattern):
        return [one for one in self.log if fnmatchcase(f"{one.method} {one.path}", pattern)]

    def clear(self):
        for tally in (self.log, self.routes, self.by_second):
            tally.clear()


async def serve(discord, raw):
    path = raw.path.removeprefix(API_PREFIX)
    route, endpoint, ids = find_route(raw.method, path)
    try:
        body, files = await _read(raw)
    except ConnectionError:  # The bot was killed in mid-request.
        return web.Response(status=400)
    request = Request(raw.method, path, route, raw.query, body, files, time.monotonic())
    _tally(discord, request)

    headers = {}
    try:
        if request.uses_bot_token and raw.headers.get("Authorization") != f"Bot {discord.token}":
            raise ApiError(status=401, message="401: Unauthorized")
        headers = discord.windows.spend(request)
        result = await _perform(discord, request, endpoint, ids)
        request.status = 204 if result is None else 200
    except ApiError as error:
        request.status, request.code = error.status, error.code
        result, headers = error.body, error.headers or headers
    except Page as page:
        request.status = page.status
        return web.Response(status=page.status, body=page.body, headers=page.headers)
    except Reset:
        request.status, result, headers = 0, None, {}
        _reset(raw.transport)
    except Exception:
        discord.checks.report(f"the stand-in failed on {route}:\n{traceback.format_exc()}")
        request.status, result, headers = 500, {"code": 0, "message": "stand-in failed"}, {}

    if result is None:
        return web.Response(status=204, headers=headers)
    return web.Response(status=request.status, body=orjson.dumps(result), headers=headers | _JSON)


async def _read(raw):
    if raw.content_type not in ("multipart/form-data", "application/x-www-form-urlencoded"):
        data = await raw.read()
        return (orjson.loads(data) if data else None), {}
    form = await raw.post()
    files = {}
    for upload in form.values():
        if isinstance(upload, web.FileField):
            with upload.file as file:
                files[upload.filename] = file.read()
    return orjson.loads(form.get("payload_json", "{}")), files


def _tally(discord, request):
    discord.traffic.routes[request.route] += 1
    if request.uses_bot_token:
        discord.traffic.by_second[int(request.at)] += 1
    if discord.record:
        discord.traffic.log.append(request)


async def _perform(discord, request, endpoint, ids):
    discord.checks.request(request.route, request.body)
    fault = discord.faults.pick(request)
    if fault and not fault.after:
        await fault.effect(fault)
    try:
        return endpoint(discord, request, *ids)
    finally:
        if fault and fault.after:
            await fault.effect(fault)


def _reset(transport):
    if transport:
        # With a linger time of zero, closing the socket sends a TCP reset.
        never_linger = struct.pack("ii", 1, 0)
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, never_linger)
        transport.abort()
