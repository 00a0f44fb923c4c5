"""SQLite: WAL, durable commits, and one fsync for all the writes that were waiting."""

import asyncio
import re
import sqlite3
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from data.database import VERSION, VERSION_TABLE, CannotOpen, Each, Row, Statement, migrations_after
from rules.engine.store import Conflict, StoreError, StoreFull

BUSY_SECONDS = 8.0
T = TypeVar("T")
_Write = Sequence[Statement | Each]


class _Connection(aiosqlite.Connection):
    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Do all of `job` in one trip to the connection's thread, not one for each statement."""
        try:
            result: T = await self._execute(job, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise _store_error(error) from error
        return result


class Sqlite:
    """Reads have a connection of their own, so that they never wait for an fsync or a lock."""

    def __init__(self, writer: _Connection, reader: _Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._waiting: list[tuple[_Write, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        """Open the file, creating and migrating it as needed."""
        writer = _Connection(partial(_migrated, path), iter_chunk_size=64)
        reader = _Connection(partial(_connect, path), iter_chunk_size=64)
        try:
            await writer
        except (OSError, sqlite3.Error) as error:
            why = getattr(error, "strerror", None) or error
            raise CannotOpen(
                f"The database {path} cannot be opened for writing ({why}). "
                "Check STAMPEDE_DATABASE, and the permissions of the file and its folder."
            ) from None
        await reader
        return cls(writer, reader)

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        return await self._reader.run(lambda db: db.execute(_dialect(sql), args).fetchall())

    async def write(self, *statements: Statement | Each) -> None:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        await done

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        await self._reader.close()
        await self._writer.close()

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                writes = [write for write, _ in batch]
                try:
                    errors = await self._writer.run(partial(_commit, writes))
                except Exception as failure:
                    errors = [failure] * len(batch)
                for (_, done), error in zip(batch, errors, strict=True):
                    if done.cancelled():
                        continue
                    if error is None:
                        done.set_result(None)
                    else:
                        done.set_exception(error)
        finally:
            self._committing = None


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    # A damaged row must fail by itself when it is decoded, and not the whole query.
    db.text_factory = partial(bytes.decode, errors="replace")
    return db


def _migrated(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds secret cards and seeds.
    db = _connect(path)
    try:
        migrations_after(version_of(db))  # Refuses a newer database before anything is written.
        _use_wal(db)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # Without it, macOS stops at the drive's cache.
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        # Under the write lock, so that of two processes starting together only one migrates.
        db.execute("BEGIN IMMEDIATE")
        db.execute(VERSION_TABLE)
        _apply(migrations_after(version_of(db)), db)
        db.execute("UPDATE migrations SET number = number")  # Finds out a read-only file now.
        db.execute("COMMIT")
    except BaseException:
        db.close()
        raise
    return db


def _use_wal(db: sqlite3.Connection) -> None:
    try:
        db.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        # Another process is making the same switch, for which SQLite does not wait by itself.
        db.executescript("BEGIN IMMEDIATE; COMMIT; PRAGMA journal_mode = WAL;")


def version_of(db: sqlite3.Connection) -> int:
    """How many migrations the database has had; 0 if it is empty."""
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if "migrations" in tables:
        return int(db.execute(VERSION).fetchone()[0])
    if tables:
        raise CannotOpen(
            "The database belongs to another program and was left untouched. "
            "Point STAMPEDE_DATABASE at another file."
        )
    return 0


def _commit(writes: list[_Write], db: sqlite3.Connection) -> list[Exception | None]:
    """Commit `writes` together. One that fails is undone alone, and its error returned."""
    if len(writes) == 1 and _atomic(writes[0]):
        _apply(writes[0], db)  # A lone statement is its own transaction.
        return [None]
    db.execute("BEGIN IMMEDIATE")
    try:
        errors = [_attempt(write, db) for write in writes]
        db.execute("COMMIT")
    except BaseException:
        db.rollback()
        raise
    return errors


def _atomic(write: _Write) -> bool:
    return len(write) == 1 and isinstance(write[0], Statement)


def _attempt(write: _Write, db: sqlite3.Connection) -> Exception | None:
    guarded = not _atomic(write)
    if guarded:
        db.execute("SAVEPOINT write")
    error: Exception | None = None
    try:
        _apply(write, db)
    except Conflict as conflict:
        error = conflict
    except (sqlite3.IntegrityError, UnicodeError, OverflowError) as fault:
        error = StoreError(str(fault))
    if guarded:
        if error is not None:
            db.execute("ROLLBACK TO write")
        db.execute("RELEASE write")
    return error


def _apply(write: _Write, db: sqlite3.Connection) -> None:
    for part in write:
        if isinstance(part, Each):
            db.executemany(_dialect(part.sql), part.rows)
        elif db.execute(_dialect(part.sql), part.args).rowcount < 1 and part.must_change:
            raise Conflict


@lru_cache(maxsize=256)
def _dialect(sql: str) -> str:
    # Only under the name INTEGER is a primary key the row's own address.
    return re.sub(r"\$(\d)", r"?\1", sql).replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")


def _store_error(error: sqlite3.Error) -> StoreError:
    full = getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE")
    return StoreFull(str(error)) if full else StoreError(str(error))
