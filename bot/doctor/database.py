"""The doctor checks the database here, without creating, migrating or locking it."""

import os
import shutil
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bot.doctor.finding import FAIL, OK, Finding
from data.db import schema, sqlite_file
from data.db.database import CannotOpen, Each, Row, Statement
from data.db.location import is_postgres, require_asyncpg, sqlite_path
from rules.engine.store import StoreError

_LEAST_FREE_BYTES = 10_000_000
_MAY_WRITE = (
    "SELECT has_schema_privilege(current_schema(), 'CREATE') AND NOT pg_is_in_recovery()"
    " AND NOT current_setting('default_transaction_read_only')::boolean"
)


class ReadOnly:
    """This `Database` cannot be changed. Without a location, it is empty."""

    def __init__(self, location: str | None = None) -> None:
        self._location = location

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        if self._location is None:
            return []
        if is_postgres(self._location):
            from data.db import postgres_server

            async with postgres_server.snapshot(self._location) as server:
                return [tuple(row) for row in await server.fetch(sql, *args)]
        try:
            with sqlite_file.snapshot(sqlite_path(self._location)) as file:
                return file.execute(sqlite_file.dialect(sql), args).fetchall()
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None

    async def write(self, *statements: Statement | Each) -> None:
        raise StoreError("the doctor only reads")

    async def scrub(self) -> None:
        pass

    async def close(self) -> None:
        pass


async def examine(location: str) -> tuple[Finding, ReadOnly]:
    """Return the finding and a view of the database, which is empty unless it is up to date."""
    try:
        if is_postgres(location):
            name, version = "The PostgreSQL database", await _server_version(location)
        else:
            path = sqlite_path(location)
            name, version = str(path), _file_version(path)
        schema.refuse_newer(version)
    except CannotOpen as error:
        return Finding(FAIL, "database", str(error)), ReadOnly()
    if version == schema.latest():
        return Finding(OK, "database", f"{name} is writable and up to date."), ReadOnly(location)
    step = "upgraded" if version else "set up"
    return Finding(OK, "database", f"{name} will be {step} by `stampede run`."), ReadOnly()


async def _server_version(url: str) -> int:
    require_asyncpg()
    from data.db import postgres_server

    async with postgres_server.snapshot(url) as db:
        if not await db.fetchval(_MAY_WRITE):
            raise CannotOpen(
                "The PostgreSQL database cannot be written. "
                "Connect to the primary server, as the database's owner."
            )
        return await postgres_server.version_of(db)


def _file_version(path: Path) -> int:
    try:
        _require_writable(path)
        if not path.exists():
            return 0
        sqlite_file.refuse_damaged(path)
        with sqlite_file.snapshot(path) as db:
            return sqlite_file.version_of(db)
    except (OSError, sqlite3.Error) as error:
        raise sqlite_file.unreadable(path, error) from None


def _require_writable(path: Path) -> None:
    folder = next(parent for parent in path.parents or [path] if parent.exists())
    if not folder.is_dir():
        raise CannotOpen(f"{folder} is not a folder. Change STAMPEDE_DATABASE.")
    if path.is_dir():
        raise CannotOpen(f"{path} is a folder. Add a file's name to STAMPEDE_DATABASE.")
    for needed in (folder, *(Path(f"{path}{end}") for end in ("", "-wal", "-shm", "-locks"))):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise CannotOpen(
                f"{needed} cannot be written. "
                "Give it to the user who runs the bot, or change STAMPEDE_DATABASE."
            )
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise CannotOpen(f"There is no room in {folder}. Free some, or change STAMPEDE_DATABASE.")
