"""A backup is one checked SQLite file, which appears whole or not at all."""

import asyncio
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from data.db import sqlite_file
from data.db.database import CannotOpen
from data.db.location import is_postgres, sqlite_path
from data.transfer.move import copy, existing_file


def back_up(location: str, file: Path, drafts: Path | None = None) -> int:
    """Write the backup and return how many matches it holds, or raise `CannotOpen`.

    It is first written in the folder `drafts`, which must be on the same disk, or beside `file`.
    """
    try:
        _refuse_to_overwrite(location, file)
        with TemporaryDirectory(prefix=".stampede-backup-", dir=drafts or file.parent) as folder:
            draft = Path(folder, "draft.db")
            draft.touch(mode=0o600)  # It holds secret cards and seeds.
            if is_postgres(location):
                # The source's format is kept, so that the release that wrote it can restore it.
                asyncio.run(copy(location, str(draft), lambda done, total: None, upgrade=False))
            else:
                _copy_pages(existing_file(location), draft)
            matches = _check_and_count(draft)
            _publish(draft, file)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"No backup was made at {file} ({sqlite_file.reason(error)}).") from None
    return matches


def _refuse_to_overwrite(location: str, file: Path) -> None:
    if not is_postgres(location):
        live = sqlite_path(location)
        if os.path.realpath(file) in (f"{live}{end}" for end in ("", "-wal", "-shm", "-journal")):
            raise CannotOpen(f"{file} belongs to the live database. Choose another name.")
    if os.path.lexists(file):
        raise CannotOpen(f"{file} already exists. Choose another name.")


def _copy_pages(live: Path, draft: Path) -> None:
    # Copying from one snapshot does not hold the bot up, and its writes do not restart the copy.
    with sqlite_file.snapshot(live) as old, closing(sqlite_file.connect(draft)) as new:
        if sqlite_file.version_of(old) == 0:
            raise CannotOpen(f"The database {live} is empty: Stampede has never used it.")
        old.backup(new)


def _check_and_count(draft: Path) -> int:
    with closing(sqlite_file.connect(draft)) as db:
        # Outside WAL mode the backup is a single file, which can be read on read-only media.
        db.execute("PRAGMA journal_mode = DELETE")
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise CannotOpen("No backup was made: the copy failed SQLite's integrity check.")
        return int(db.execute("SELECT COUNT(*) FROM matches").fetchone()[0])


def _publish(draft: Path, file: Path) -> None:
    try:
        file.hardlink_to(draft)  # Unlike a rename, it cannot replace a file made meanwhile.
    except OSError:
        if os.path.lexists(file):
            raise
        draft.rename(file)  # Some file systems have no links.
    # Syncing the folder makes the new name outlast a power cut. Windows cannot do it.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
