"""A database that holds data is migrated only while nobody uses it, and only after a backup."""

import asyncio
import logging
from datetime import date

from data.db import schema, sqlite_file
from data.db.database import CannotOpen
from data.db.location import is_postgres, sqlite_path
from data.db.survey import alone, survey
from data.transfer.daily import DailyBackups

log = logging.getLogger(__name__)


async def upgrade(backups: DailyBackups, today: date) -> None:
    """Bring the database of `backups` up to date if it is from an older release."""
    location = backups.location
    version = (await survey(location)).version
    if version in (0, schema.latest()):
        return
    try:
        async with alone(location):
            copy = await asyncio.to_thread(backups.make_before_upgrade, today, version)
            log.info("Upgrading the database. A checked copy from before is %s", copy)
            await _migrate(location)
    except CannotOpen as error:
        # On PostgreSQL, a process on another machine may have upgraded it meanwhile.
        if (await survey(location)).version != schema.latest():
            raise CannotOpen(f"The database needs an upgrade, and is unchanged. {error}") from None


async def _migrate(location: str) -> None:
    if is_postgres(location):
        from data.db import postgres_server

        async with postgres_server.migrating(location):
            pass
    else:
        await asyncio.to_thread(sqlite_file.prepare, sqlite_path(location))
