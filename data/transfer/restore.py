"""Putting a backup in the database's place, and keeping what was there.

The backup keeps its format, so that the release that made it can be started on it again.
"""

import asyncio
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from data.db import sqlite_file
from data.db.database import CannotOpen
from data.db.ledger import Ledger
from data.db.location import is_postgres, sqlite_path
from data.db.survey import alone, survey
from data.transfer.backup import back_up
from data.transfer.daily import DailyBackups
from data.transfer.move import existing_file, overwrite_postgres


async def check_backup(file: Path, location: str) -> None:
    """Raise `CannotOpen` unless `file` can be restored."""
    path = existing_file(str(file))
    if not is_postgres(location) and path == sqlite_path(location):
        raise CannotOpen(f"{file} is the database itself. Name a backup.")
    if damage := await asyncio.to_thread(sqlite_file.damage, path):
        raise CannotOpen(f"{file} cannot be restored: {damage}. Name another backup.")
    if not (await survey(str(path))).version:
        raise CannotOpen(f"{file} cannot be restored: it is empty. Name another backup.")


async def restore(file: Path, backups: DailyBackups, ledger: Ledger, now: datetime) -> Path | None:
    """Returns where the replaced database is kept, if there was one. Raises `CannotOpen`."""
    location = backups.location
    name = f"{backups.name}-replaced-{now:%Y-%m-%d-%H%M%S}.db"
    async with ledger.one_at_a_time(), alone(location):
        try:
            if is_postgres(location):
                return await _into_postgres(file, location, backups.folder / name)
            live = sqlite_path(location)
            return await asyncio.to_thread(_into_file, file, live, live.with_name(name))
        except OSError as error:
            raise CannotOpen(f"The restore failed ({error.strerror}: {error.filename}).") from None


async def _into_postgres(file: Path, url: str, kept: Path) -> Path | None:
    in_use = (await survey(url)).version > 0
    if in_use:
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        await asyncio.to_thread(back_up, url, kept)
    await overwrite_postgres(str(file), url)
    return kept if in_use else None


def _into_file(file: Path, live: Path, kept: Path) -> Path | None:
    if kept.exists():
        raise CannotOpen(f"{kept} already exists. Try again.")
    with TemporaryDirectory(prefix=".stampede-restore-", dir=live.parent) as folder:
        draft = Path(folder, "draft.db")
        back_up(str(file), draft)  # Whoever made `file`, the bot will know this copy for a backup.
        # The old files are moved and not read, since they may be damaged. The database goes first:
        # if we are cut short, the bot finds none and refuses to start.
        for end in "", "-wal", "-shm", "-journal":
            if (old := Path(f"{live}{end}")).exists():
                old.rename(f"{kept}{end}")
        draft.rename(live)
    return kept if kept.exists() else None
