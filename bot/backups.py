"""This task makes the daily backups while the bot runs."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from functools import partial

from bot.places import backups_of
from bot.settings import HostSettings
from data.db.database import CannotOpen
from data.transfer.daily import DailyBackups
from rules.analysis.workers import Worker, WorkerLost
from rules.engine.matches import Clock

log = logging.getLogger(__name__)

# We check the date often, because a timer set for midnight would stop while a laptop sleeps.
LOOK_SECONDS = 300.0
RETRY_SECONDS = 3600.0
_HUNG_SECONDS = 6 * 3600
_NICENESS = 10


@asynccontextmanager
async def made_daily(settings: HostSettings, clock: Clock) -> AsyncIterator[None]:
    backups = backups_of(settings)
    log.info("Daily backups go to %s, which keeps %d", backups.folder, backups.keep)
    task = asyncio.create_task(_keep_up(backups, clock))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _keep_up(backups: DailyBackups, clock: Clock) -> None:
    while True:
        today = datetime.fromtimestamp(clock(), UTC).date()
        try:
            if await asyncio.to_thread(backups.are_due, today):
                await _renew(backups, today)
        except Exception as error:
            why = "Its process ended early." if isinstance(error, WorkerLost) else error
            is_bug = not isinstance(error, CannotOpen | WorkerLost)
            log.error("The daily backup failed; next try in an hour. %s", why, exc_info=is_bug)
            await asyncio.sleep(RETRY_SECONDS)
        else:
            await asyncio.sleep(LOOK_SECONDS)


async def _renew(backups: DailyBackups, today: date) -> None:
    """Back up in a separate process, since a thread would slow clicks and cannot be stopped."""
    worker = Worker(_NICENESS)
    try:
        matches = await asyncio.to_thread(worker.run, partial(backups.renew, today), _HUNG_SECONDS)
    finally:
        worker.kill()
    if matches is not None:
        log.info("Backed up to %s and checked. Games in it: %d", backups.file(today), matches)
