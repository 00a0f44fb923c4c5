"""The life of the bot's process, from its start to a clean stop."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress

from bot import connection
from bot.client import Stampede, now
from bot.settings import Settings
from bot.wiring import running_engine
from data.lock import claim
from rules.engine.store import Shards

log = logging.getLogger(__name__)

_SPARE_LOGINS = 20


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or SIGINT."""
    loop, running = asyncio.get_running_loop(), asyncio.create_task(_run(settings))

    def stop(*_: object) -> None:
        if not running.cancelling():  # A second signal must not cut the clean-up short.
            log.info("Stopping")
            running.cancel()

    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await running
    log.info("Stopped")


async def _run(settings: Settings) -> None:
    token, count, ids = settings.required_token(), settings.shard_count, settings.shard_ids
    connection.aim(settings)
    async with AsyncExitStack() as stack:
        stack.enter_context(
            claim(settings.database, Shards(count, ids) if count and ids else Shards())
        )
        engine = await stack.enter_async_context(running_engine(settings.database, now))
        allowed = await connection.allowance(settings)
        count = count or allowed.shards
        shards = Shards(count, ids or tuple(range(count)))
        bot = await stack.enter_async_context(Stampede(engine, shards, settings.privacy_url))
        bot.logins.a_day, bot.logins.buckets = allowed.logins_a_day, allowed.login_buckets
        stack.push_async_callback(bot.finish_work)
        if allowed.logins_left < _SPARE_LOGINS + len(shards.ids):
            log.warning(
                "Discord allows only %d more logins today, and using them up would reset the "
                "token. Waiting %d s for the limit to renew.",
                *(allowed.logins_left, allowed.reset_seconds),
            )
            await asyncio.sleep(allowed.reset_seconds)
        with connection.explained():
            await bot.start(token)
