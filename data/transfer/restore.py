"""This module puts a backup in the database's place, and keeps what was there.

The backup keeps its format, so that the release that made it can be started on it again.
"""

import asyncio
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from data.db import sqlite_file
from data.db.database import CannotOpen
from data.db.ledger import Ledger, erasures_in
from data.db.location import is_postgres, sqlite_path
from data.db.survey import alone, survey
from data.transfer import sqlite
from data.transfer.backup import back_up
from data.transfer.daily import DailyBackups
from data.transfer.move import existing_file, overwrite_postgres

_RAISE_PROGRESS = (
    "INSERT INTO notes VALUES ('progress', :count) ON CONFLICT (name) DO UPDATE"
    " SET value = :count WHERE CAST(value AS INTEGER) < CAST(:count AS INTEGER)"
)


async def check_backup(file: Path, location: str) -> int:
    """Return how many matches `file` holds, or raise `CannotOpen` if it cannot be restored."""
    path = existing_file(str(file))
    if not is_postgres(location) and path == sqlite_path(location):
        raise CannotOpen(f"{file} is the database itself. Name a backup.")
    if damage := await asyncio.to_thread(sqlite_file.damage, path):
        raise CannotOpen(f"{file} cannot be restored: {damage}. Name another backup.")
    if not (await survey(str(path))).version:
        raise CannotOpen(f"{file} cannot be restored: it is empty. Name another backup.")
    async with sqlite.reading(path) as tables:
        return await tables.count("matches")


async def restore(file: Path, backups: DailyBackups, ledger: Ledger, now: datetime) -> str | None:
    """Restore `file`, and say where the replaced database is kept, if there was one.

    Raises `CannotOpen`.
    """
    location = backups.location
    folder = backups.folder if is_postgres(location) else sqlite_path(location).parent
    kept = folder / f"{backups.name}-replaced-{now:%Y-%m-%d-%H%M%S-%f}.db"
    async with ledger.one_at_a_time(), alone(location):
        # The ledger may have been lost with the disk. The next start repeats these erasures.
        for owner in (await survey(str(file))).owners:
            ledger.take_erasures_from(erasures_in(file.parent, owner))
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".stampede-restore-", dir=folder) as scratch:
                draft = Path(scratch, "draft.db")
                await asyncio.to_thread(_make_draft, file, draft, ledger.progress())
                if is_postgres(location):
                    return await _into_postgres(draft, location, kept, now)
                return _into_file(draft, sqlite_path(location), kept)
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(f"The restore failed ({error}).") from None


def _make_draft(file: Path, draft: Path, progress: int) -> None:
    # Whichever tool made `file`, every release will recognise this copy of it as a backup.
    back_up(str(file), draft)
    # The draft catches up with the ledger now. An older release would leave it behind, and the
    # next upgrade would take that for a second restore and unrate the games begun since.
    with closing(sqlite_file.connect(draft)) as db:
        db.execute(_RAISE_PROGRESS, {"count": str(progress)})


async def _into_postgres(draft: Path, url: str, kept: Path, now: datetime) -> str | None:
    from data.transfer import postgres

    where = None
    new_schema = f"stampede_replaced_{now:%Y%m%d_%H%M%S}"
    if await postgres.set_aside_if_damaged(url, new_schema):
        where = f"the schema {new_schema}"
    elif (await survey(url)).version:
        await asyncio.to_thread(back_up, url, kept)
        where = str(kept)
    await overwrite_postgres(str(draft), url)
    return where


def _into_file(draft: Path, live: Path, kept: Path) -> str | None:
    # The old files are moved and not read, since they may be damaged. The database goes first:
    # if this is cut short, the bot finds no database and refuses to start.
    for suffix in "", "-wal", "-shm", "-journal":
        if (old := Path(f"{live}{suffix}")).exists():
            old.rename(f"{kept}{suffix}")
    draft.rename(live)
    return str(kept) if kept.exists() else None
