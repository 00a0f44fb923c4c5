"""This module reads or writes a SQLite file as one end of a copy.

Its calls block, which does no harm in a command that has nothing else to do.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from data.db import schema, sqlite_file
from data.db.database import CannotOpen, Row
from data.transfer import BATCH_ROWS, Tables


class _SqliteTables:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db = db
        self._path = path

    async def version(self) -> int:
        return sqlite_file.version_of(self._db)

    async def columns(self, table: str) -> Sequence[str]:
        return [column[1] for column in self._db.execute(f"PRAGMA table_info({table})")]

    async def count(self, table: str) -> int:
        with _read_errors(self._path):
            return int(self._db.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0])

    async def batches(self, table: str, columns: Sequence[str]) -> AsyncIterator[Sequence[Row]]:
        with _read_errors(self._path):
            cursor = self._db.execute(f"SELECT {', '.join(columns)} FROM {table}")
            while rows := cursor.fetchmany(BATCH_ROWS):
                yield [tuple(map(_portable, row)) for row in rows]
                await asyncio.sleep(0)  # This lets Ctrl+C interrupt a long copy.

    async def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        names, marks = ", ".join(columns), ", ".join("?" * len(columns))
        self._db.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", map(tuple, rows))

    async def recreate(self, version: int) -> None:
        for table in "migrations", *reversed(schema.tables()):
            self._db.execute(f"DROP TABLE {table}")
        sqlite_file.migrate(self._db, version)

    async def migrate(self) -> None:
        sqlite_file.migrate(self._db)

    async def mark_restored(self) -> None:
        sqlite_file.apply([schema.MARK_RESTORED], self._db)


def is_backup(path: Path) -> bool:
    with _read_errors(path):
        return sqlite_file.is_backup(path)


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Tables]:
    with _read_errors(path), sqlite_file.snapshot(path) as db:
        yield _SqliteTables(db, path)


@asynccontextmanager
async def writing(path: Path) -> AsyncIterator[Tables]:
    with sqlite_file.migrating(path) as db:
        yield _SqliteTables(db, path)


@contextmanager
def _read_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        why = sqlite_file.reason(error)
        raise CannotOpen(f"The database {path} cannot be read ({why}).") from None


def _portable(value: object) -> object:
    """Replace what PostgreSQL's text cannot hold, so one damaged match does not stop the copy."""
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value
