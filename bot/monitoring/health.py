"""Whether the bot can do its job at this moment."""

import asyncio

from bot.client import Stampede
from rules.engine.store import StoreError

DATABASE_SECONDS = 2
STALLED_SECONDS = 30


async def troubles(bot: Stampede) -> list[str]:
    """What is wrong, a line each. Empty when all is well."""
    found = []
    connected = bot.connected_shards().ids
    if away := [str(shard) for shard in bot.own_shards.ids if shard not in connected]:
        found.append(f"the gateway is not connected (shard {', '.join(away)})")
    try:
        async with asyncio.timeout(DATABASE_SECONDS):
            await bot.engine.store.hosting.note("any")
    except (StoreError, TimeoutError):
        found.append("the database is not answering")
    # With no shard connected, the timers stand still on purpose.
    if connected and bot.engine.clock() - bot.timekeeper.last_tick > STALLED_SECONDS:
        found.append("the timers are not ticking")
    return found
