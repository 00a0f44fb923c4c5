"""The bot calls the host's monitor while it is healthy, so silence means that it is down."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp

from bot.client import Stampede
from bot.monitoring.health import troubles

log = logging.getLogger(__name__)

CALL_SECONDS = 60.0
LOOK_SECONDS = 1.0
_PATIENCE = aiohttp.ClientTimeout(total=10)


@asynccontextmanager
async def calling(bot: Stampede, url: str) -> AsyncIterator[None]:
    async with aiohttp.ClientSession(timeout=_PATIENCE) as session:
        task = asyncio.create_task(_keep_calling(bot, session, url))
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])


async def _keep_calling(bot: Stampede, session: aiohttp.ClientSession, url: str) -> None:
    while True:
        if await troubles(bot):
            await asyncio.sleep(LOOK_SECONDS)
            continue
        try:
            async with session.get(url) as answer:
                if not answer.ok:
                    log.warning("STAMPEDE_HEARTBEAT_URL answered with HTTP %d", answer.status)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            # The error's own text may quote the URL, which is a secret.
            log.warning("STAMPEDE_HEARTBEAT_URL could not be called (%s)", type(error).__name__)
        await asyncio.sleep(CALL_SECONDS)
