"""This module checks that the bot can do its job, and serves /healthz and /metrics."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import Stampede
from bot.errors import HostError
from bot.monitoring import metrics
from rules.engine.store import StoreError

DATABASE_SECONDS = 2
STALLED_SECONDS = 30


async def troubles(bot: Stampede) -> list[str]:
    """Return a line for each thing that is wrong, or nothing if all is well."""
    found = []
    connected = bot.connected_shards().ids
    if away := [str(shard) for shard in bot.own_shards.ids if shard not in connected]:
        found.append(f"the gateway is not connected (shard {', '.join(away)})")
    try:
        async with asyncio.timeout(DATABASE_SECONDS):
            await bot.engine.hosting.note("any")
    except (StoreError, TimeoutError):
        found.append("the database is not answering")
    # With no shard connected, the timers stand still on purpose.
    if connected and time.monotonic() - bot.timekeeper.last_tick > STALLED_SECONDS:
        found.append("the timers are not ticking")
    return found


@asynccontextmanager
async def listening(bot: Stampede, host: str, port: int) -> AsyncIterator[None]:
    async def healthz(_request: web.Request) -> web.Response:
        found = await troubles(bot)
        text = "".join(f"{line}\n" for line in found or ["ok"])
        return web.Response(status=503 if found else 200, text=text)

    app = web.Application()
    app.router.add_get("/healthz", healthz)
    app.router.add_get("/metrics", make_aiohttp_handler(metrics.watch(bot)))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await web.SockSite(runner, _bound(host, port)).start()
        yield
    finally:
        await runner.cleanup()


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError means that the name cannot be encoded.
        why = "No such address"
        if isinstance(error, OSError) and (error.errno or 0) > 0:
            # `os.strerror` is not used, as it does not know Windows's numbers for sockets.
            why = str(error.strerror).partition(" (while")[0]
        raise HostError(
            f"Port {port} on {host} cannot be opened ({why}). "
            "Change STAMPEDE_HTTP_PORT or STAMPEDE_HTTP_HOST."
        ) from None
