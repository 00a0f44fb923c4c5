"""This module runs the bot's process, from its start to a clean stop."""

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
from bot.places import ledger_with_copy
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
        # The log keeps to its format and hides secrets, which Python's own traceback would not.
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
        application = await connection.application(settings)
        await prepare_database(settings, application)
        stack.enter_context(
            claim(settings.database, Shards(count, ids) if count and ids else Shards())
        )
        ledger = ledger_with_copy(settings, application.id)
        await asyncio.to_thread(ledger.share_erasures)
        opening = running_engine(settings.database, now, ledger, strangers=settings.strangers)
        engine, features = await _finish_if_cancelled(stack.enter_async_context(opening))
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
        await _wait_if_few_logins_are_left(allowed, len(bot.own_shards.ids))
        _collect_garbage_less_often()
        with connection.explained():
            await until_cancelled(bot.start(token))


def _collect_garbage_less_often() -> None:
    """Collect garbage less often. At Python's usual pace it took 15% of a busy bot's time.

    A higher threshold saves no more time, and makes each pause longer.
    """
    gc.freeze()
    gc.set_threshold(10_000)


async def until_cancelled(work: Awaitable[None]) -> None:
    """Run `work`, and when we are cancelled, keep cancelling it until it ends.

    discord.py connects with `wait_for`, which on Python 3.11 can swallow one cancellation.
    """
    task = asyncio.ensure_future(work)
    try:
        await asyncio.shield(task)
    finally:
        while task.cancel():
            await asyncio.wait([task], timeout=_GRACE_SECONDS)


async def _finish_if_cancelled(work: Awaitable[T]) -> T:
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
    """Unlike `async with bot`, finish the work first, and do not wait for a silent gateway."""
    await bot.__aenter__()
    try:
        yield
    finally:
        await bot.finish_work()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _GRACE_SECONDS)
        await bot.http.close()


async def _wait_if_few_logins_are_left(allowed: connection.Allowance, needed: int) -> None:
    """This goes by Discord's own count, which is right even if each restart has a new database."""
    if allowed.logins_left < _SPARE_LOGINS + needed:
        log.warning(
            "Discord allows only %d more logins today, and using them up would reset the "
            "token. Waiting %d s for the limit to renew.",
            *(allowed.logins_left, allowed.reset_seconds),
        )
        await asyncio.sleep(allowed.reset_seconds)
