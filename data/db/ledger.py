"""The ledger is a small file beside the database, for the facts that must outlast a restore.

It holds the database's progress, a counter that rises while the bot runs, and a hash of each person
who was erased. It is a SQLite file of its own, so each write is whole and durable, and several
processes can share it. Its methods block, except for `one_at_a_time`.
"""

import asyncio
import hmac
import logging
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Collection, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from data.db.database import CannotOpen, Row
from data.db.sqlite_file import BUSY_SECONDS, reason, snapshot

log = logging.getLogger(__name__)

_LOCK_POLL_SECONDS = 0.05
_TABLES = """
    PRAGMA synchronous = EXTRA;
    CREATE TABLE IF NOT EXISTS ledger (
        id INTEGER PRIMARY KEY, progress INTEGER, key BLOB, last_run REAL
    );
    CREATE TABLE IF NOT EXISTS erasures (id TEXT PRIMARY KEY, key BLOB, person BLOB);
"""
# Each erasure carries the key of its hash, so that it can be merged into any other ledger.
_ADD_ERASURE = "INSERT OR IGNORE INTO erasures VALUES (?, ?, ?)"


def erasures_in(folder: Path, application_id: int) -> "Ledger":
    """Return the copy of a bot's erasures that is kept with its backups, in case the disk is lost.

    It is named after the application, so that bots which share a folder do not share erasures.
    """
    return Ledger(folder / f"erasures-of-{application_id}")


@dataclass(frozen=True)
class Ledger:
    path: Path
    copy: "Ledger | None" = None
    """Each new erasure is also written to this ledger."""

    def progress(self) -> int:
        """Return the highest count that the database has reached, or 0 if no bot has run on it."""
        rows = self._read("SELECT progress FROM ledger")
        return int(rows[0][0]) if rows else 0

    def raise_progress(self, count: int) -> None:
        """The running bot calls this every few seconds, so it also notes the time."""
        with self._opened() as db:
            sql = "UPDATE ledger SET progress = MAX(progress, ?), last_run = ?"
            db.execute(sql, (count, time.time()))

    def last_run(self) -> float | None:
        """Return the time at which a bot last ran on this database, if one ever has."""
        rows = self._read("SELECT last_run FROM ledger WHERE last_run IS NOT NULL")
        return float(rows[0][0]) if rows else None

    def forget_last_run(self) -> None:
        with self._opened() as db:
            db.execute("UPDATE ledger SET last_run = NULL")

    def add_erasure(self, erasure_id: str, user_id: int) -> None:
        with self._opened() as db:
            (key,) = db.execute("SELECT key FROM ledger").fetchone()
            db.execute(_ADD_ERASURE, (erasure_id, key, _hash(key, user_id)))
        self.share_erasures()

    def erasure_ids(self) -> set[str]:
        return {erasure_id for (erasure_id,) in self._read("SELECT id FROM erasures")}

    def erased_among(self, user_ids: Iterable[int], erasure_ids: Collection[str]) -> list[int]:
        """Return those of `user_ids` whom these erasures were about."""
        rows = [row for row in self._erasures() if row[0] in erasure_ids]
        keys = {key for _, key, _ in rows}
        hashes = {person for _, _, person in rows}
        return [user for user in user_ids if any(_hash(key, user) in hashes for key in keys)]

    def share_erasures(self) -> None:
        """Give this ledger and its copy each other's erasures.

        A failure is only logged, because a missing backup disk must not stop the bot or an erasure.
        """
        if self.copy is None:
            return
        try:
            self.take_erasures_from(self.copy)
            self.copy.take_erasures_from(self)
        except CannotOpen as error:
            log.error("The erasures could not be kept with the backups. %s", error)

    def take_erasures_from(self, other: "Ledger") -> None:
        if missing := set(other._erasures()) - set(self._erasures()):
            with self._opened() as db:
                db.execute("BEGIN IMMEDIATE")
                db.executemany(_ADD_ERASURE, missing)
                db.execute("COMMIT")

    def merge(self, other: "Ledger") -> None:
        """Take in the ledger of a database that has been moved to this one's place."""
        self.take_erasures_from(other)
        if progress := other.progress():
            with self._opened() as db:
                db.execute("UPDATE ledger SET progress = MAX(progress, ?)", (progress,))

    @asynccontextmanager
    async def one_at_a_time(self) -> AsyncIterator[None]:
        """Wait until no other process is checking, upgrading or restoring the database."""
        lock = FileLock(f"{self.path}.lock", timeout=0)
        while True:
            with self._explained(), suppress(Timeout):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                lock.acquire()
                break
            await asyncio.sleep(_LOCK_POLL_SECONDS)
        try:
            yield
        finally:
            lock.release()

    def _erasures(self) -> Sequence[Row]:
        return self._read("SELECT id, key, person FROM erasures")

    def _read(self, sql: str) -> Sequence[Row]:
        """Reading creates nothing, and works in a folder that cannot be written."""
        with self._explained():
            if not self.path.exists():
                return []
            with snapshot(self.path) as db:
                # Another process may have created the file a moment ago, and not yet its tables.
                is_ready = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'erasures'")
                return db.execute(sql).fetchall() if is_ready.fetchall() else []

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            raise CannotOpen(
                f"The file {self.path} cannot be written ({reason(error)}). "
                "Check the permissions of the file and its folder, and the space on the disk."
            ) from None
        except sqlite3.DatabaseError as error:
            raise CannotOpen(
                f"The file {self.path} is damaged ({error}). Delete it and start again. No game "
                "is lost, but people who were erased would come back with an older backup."
            ) from None

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            if not self.path.exists():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            with closing(
                sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
            ) as db:
                db.executescript(_TABLES)
                if not db.execute("SELECT 1 FROM ledger").fetchall():
                    first_row = "INSERT OR IGNORE INTO ledger VALUES (1, 0, ?, NULL)"
                    db.execute(first_row, (secrets.token_bytes(32),))
                yield db


def _hash(key: bytes, user_id: int) -> bytes:
    return hmac.digest(key, str(user_id).encode(), "sha256")
