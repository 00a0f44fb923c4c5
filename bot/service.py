"""The life of the bot's process, from its start to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TypeVar

from bot.client import Stampede, connection, now
from bot.errors import explain
from bot.places import ledger_of
from bot.settings import HostSettings
from bot.signals import on_stop
from bot.startup import prepare_database
from bot.wiring import running_engine
from data.db.lock import claim
from data.db.survey import OWNER
from rules.engine.store import Shards

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

T = TypeVar("T")
_SPARE_LOGINS = 20
_GRACE_SECONDS = 1.0


def run(settings: HostSettings) -> int:
    """Run until SIGTERM or SIGINT, and return the exit status."""
    try:
        run_loop(_until_signalled(settings))
    except Exception as error:
        # Through the log, which keeps to its format and hides secrets, as Python would not.
        why = explain(error)
        log.critical("%s", why or "Stampede has crashed", exc_info=why is None)
        return 1
    log.info("Stopped")
    return 0


async def _until_signalled(settings: HostSettings) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(settings))

    def stop() -> None:
        if not serving.cancelling():  # A second signal must not cut the clean-up short.
            log.info("Stopping")
            serving.cancel()

    on_stop(lambda *_: loop.call_soon_threadsafe(stop))
    try:
        with suppress(asyncio.CancelledError):
            await serving
    finally:
        on_stop(signal.SIG_IGN)


async def _serve(settings: HostSettings) -> None:
    token, count, ids = settings.required_token(), settings.shard_count, settings.shard_ids
    connection.configure(settings)
    async with AsyncExitStack() as stack:
        application = await prepare_database(settings)
        stack.enter_context(
            claim(settings.database, Shards(count, ids) if count and ids else Shards())
        )
        opening = running_engine(settings.database, now, ledger_of(settings.database))
        engine, features = await _unhurried(stack.enter_async_context(opening))
        await engine.hosting.save_note(OWNER, str(application.id))
        allowed = await connection.allowance(settings)
        count = count or allowed.shards
        bot = Stampede(
            engine, features, Shards(count, ids or tuple(range(count))), settings.privacy_url
        )
        bot.logins.a_day, bot.logins.buckets = allowed.logins_a_day, allowed.login_buckets
        await stack.enter_async_context(_closed_after(bot))
        if settings.http_port:
            from bot.monitoring.health import listening

            await stack.enter_async_context(listening(bot, settings.http_host, settings.http_port))
        if settings.heartbeat_url:
            from bot.monitoring.heartbeat import calling

            await stack.enter_async_context(calling(bot, settings.heartbeat_url))
        if settings.daily_backups:
            from bot.backups import made_daily

            await stack.enter_async_context(made_daily(settings, now))
        await _spare_the_last_logins(allowed, len(bot.own_shards.ids))
        _quiet_the_collector()
        with connection.explained():
            await until_cancelled(bot.start(token))


def _quiet_the_collector() -> None:
    """Look for cycles less often. At the usual pace, that took 15% of the time of a busy bot."""
    gc.freeze()
    gc.set_threshold(50_000)


async def until_cancelled(work: Awaitable[None]) -> None:
    """Python 3.11's `wait_for`, with which discord.py connects, can swallow one cancellation."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.shield(task)
    finally:
        while task.cancel():
            await asyncio.wait([task], timeout=_GRACE_SECONDS)


async def _unhurried(work: Awaitable[T]) -> T:
    """Give `work` a moment to end if cancelled: a half-opened database could not be closed."""
    task = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        with suppress(Exception):
            await asyncio.wait_for(task, _GRACE_SECONDS)
        raise


@asynccontextmanager
async def _closed_after(bot: Stampede) -> AsyncIterator[None]:
    """As `async with bot`, but it finishes the work first, and waits for no silent gateway."""
    await bot.__aenter__()
    try:
        yield
    finally:
        await bot.finish_work()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _GRACE_SECONDS)
        await bot.http.close()


async def _spare_the_last_logins(allowed: connection.Allowance, needed: int) -> None:
    """Go by Discord's own count, which holds even if each restart has a new database."""
    if allowed.logins_left < _SPARE_LOGINS + needed:
        log.warning(
            "Discord allows only %d more logins today, and using them up would reset the "
            "token. Waiting %d s for the limit to renew.",
            *(allowed.logins_left, allowed.reset_seconds),
        )
        await asyncio.sleep(allowed.reset_seconds)
