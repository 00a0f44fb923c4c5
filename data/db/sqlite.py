"""The `Database` on a SQLite file. Writes that wait together are committed with one fsync."""

import asyncio
import errno
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar

import aiosqlite

from data.db.database import Each, Row, Statement
from data.db.sqlite_file import apply, connect, dialect, empty_log, prepare
from rules.engine.store import Conflict, StoreError, StoreFull

log = logging.getLogger(__name__)

T = TypeVar("T")
_SCRUB_AGAIN_SECONDS = 5.0
_Write = Sequence[Statement | Each]
# The last two are what Python raises for a value that SQLite cannot hold.
_FAULTS = (sqlite3.Error, ValueError, OverflowError)


class _Writer(aiosqlite.Connection):
    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Do all of `job` in one trip to the connection's thread, by way of aiosqlite's internals.

        With a trip for each statement, the file would stay locked while the event loop is busy.
        """
        result: T = await self._execute(job, self._conn)  # type: ignore[no-untyped-call]
        return result


class Sqlite:
    """Reads have a connection of their own, so that they never wait for an fsync or a lock."""

    def __init__(self, path: Path, writer: _Writer, reader: aiosqlite.Connection) -> None:
        self._path = path
        self._writer = writer
        self._reader = reader
        self._waiting: list[tuple[_Write, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._scrubbing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        """Open the file, creating and migrating it as needed."""
        await asyncio.to_thread(prepare, path)
        writer = _Writer(partial(connect, path), iter_chunk_size=64)
        reader = aiosqlite.Connection(partial(connect, path), iter_chunk_size=64)
        await writer
        await reader
        return cls(path, writer, reader)

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        try:
            return list(await self._reader.execute_fetchall(dialect(sql), args))
        except _FAULTS as error:
            raise _translated(error) from error

    async def write(self, *statements: Statement | Each) -> None:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        await done

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the rows that `secure_delete` has zeroed."""
        if not await self._log_emptied():
            if self._scrubbing is not None:
                self._scrubbing.cancel()
            self._scrubbing = asyncio.create_task(self._scrub_later())

    async def close(self) -> None:
        if self._scrubbing is not None:
            self._scrubbing.cancel()
        if self._committing is not None:
            await self._committing
        await self._reader.close()
        await self._writer.close()

    async def _scrub_later(self) -> None:
        # The log cannot be emptied while someone reads, and a backup may read for minutes.
        while True:
            await asyncio.sleep(_SCRUB_AGAIN_SECONDS)
            if await self._log_emptied():
                return

    async def _log_emptied(self) -> bool:
        try:
            return await asyncio.to_thread(empty_log, self._path)
        except sqlite3.Error as error:
            log.warning("Erased data is still in the database's log: %s", error)
            return False

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                writes = [write for write, _ in batch]
                try:
                    errors = await self._writer.run(partial(_commit, writes))
                except _FAULTS as fault:
                    errors = [await asyncio.to_thread(_write_error, fault, self._path)] * len(batch)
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


def _commit(writes: list[_Write], db: sqlite3.Connection) -> list[Exception | None]:
    """Commit `writes` together. One that fails is undone alone, and its error returned."""
    if len(writes) == 1 and _is_one_statement(writes[0]):
        apply(writes[0], db)  # A lone statement is its own transaction.
        return [None]
    db.execute("BEGIN IMMEDIATE")
    try:
        errors = [_attempt(write, db) for write in writes]
        db.execute("COMMIT")
    except BaseException:
        db.rollback()
        raise
    return errors


def _is_one_statement(write: _Write) -> bool:
    return len(write) == 1 and isinstance(write[0], Statement)


def _attempt(write: _Write, db: sqlite3.Connection) -> Exception | None:
    needs_savepoint = not _is_one_statement(write)
    if needs_savepoint:
        db.execute("SAVEPOINT write")
    error: Exception | None = None
    try:
        apply(write, db)
    except Conflict as conflict:
        error = conflict
    except _FAULTS as fault:
        if not db.in_transaction:
            raise  # SQLite has undone the other writes too, as it may when the disk is full.
        error = _translated(fault)
    if needs_savepoint:
        if error is not None:
            db.execute("ROLLBACK TO write")
        db.execute("RELEASE write")
    return error


def _translated(error: Exception) -> Exception:
    name = getattr(error, "sqlite_errorname", type(error).__name__)
    if name == "SQLITE_CONSTRAINT_UNIQUE":
        return Conflict()
    return (StoreFull if name == "SQLITE_FULL" else StoreError)(f"{error} ({name})")


def _write_error(error: Exception, path: Path) -> Exception:
    """Find out why a write failed, by trying to write a file of our own.

    SQLite gives the same error for a spent quota, a read-only mount and a failing disk.
    """
    plain = _translated(error)
    if getattr(error, "sqlite_errorname", "") in ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
        try:
            with TemporaryFile(dir=path.parent, buffering=0) as trial:
                # Write as far out as the log reaches, in case the size of a file is limited.
                with suppress(FileNotFoundError):
                    trial.seek(Path(f"{path}-wal").stat().st_size)
                trial.write(b"?")
        except OSError as cause:
            full = cause.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            return (StoreFull if full else StoreError)(f"{plain}: {cause.strerror}")
    return plain
