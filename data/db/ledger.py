"""The ledger: a small file beside the database, for what must outlast a restore.

It holds how far the database had got, and who was erased. It is a SQLite file of its own, so each
write is whole and durable, and several processes can share it. Its plain methods block.
"""

import asyncio
import hmac
import secrets
import shutil
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from data.db.database import CannotOpen
from data.db.sqlite_file import BUSY_SECONDS, reason

_LOCK_POLL_SECONDS = 0.05
_TABLES = """
    PRAGMA synchronous = EXTRA;
    CREATE TABLE IF NOT EXISTS ledger (id INTEGER PRIMARY KEY, progress INTEGER, key BLOB);
    CREATE TABLE IF NOT EXISTS erasures (id TEXT PRIMARY KEY, person BLOB);
"""


@dataclass(frozen=True)
class Ledger:
    path: Path

    def progress(self) -> int:
        """The highest count that the database has reached, or 0 if no bot has run on it."""
        if not self.path.exists():
            return 0
        with self._opened() as db:
            return int(db.execute("SELECT progress FROM ledger").fetchone()[0])

    def raise_progress(self, count: int) -> None:
        with self._opened() as db:
            db.execute("UPDATE ledger SET progress = MAX(progress, ?)", (count,))

    def add_erasure(self, erasure_id: str, user_id: int) -> None:
        with self._opened() as db:
            db.execute("INSERT INTO erasures VALUES (?, ?)", (erasure_id, _hash(_key(db), user_id)))

    def erasure_ids(self) -> set[str]:
        with self._opened() as db:
            return {erasure_id for (erasure_id,) in db.execute("SELECT id FROM erasures")}

    def erased_among(self, user_ids: Iterable[int], erasure_ids: Collection[str]) -> list[int]:
        """Those of `user_ids` whom these erasures were about."""
        with self._opened() as db:
            key, rows = _key(db), db.execute("SELECT id, person FROM erasures").fetchall()
        hashes = {person for erasure_id, person in rows if erasure_id in erasure_ids}
        return [user_id for user_id in user_ids if _hash(key, user_id) in hashes]

    def copy_to(self, other: "Ledger") -> None:
        """Go along with a database that has moved, unless its new place already has a ledger."""
        if self.path.exists() and not other.path.exists():
            with other._explained():
                other.path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(self.path, other.path)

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
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path, BUSY_SECONDS, isolation_level=None)) as db:
                db.executescript(_TABLES)
                if not db.execute("SELECT 1 FROM ledger").fetchall():
                    first_row = "INSERT OR IGNORE INTO ledger VALUES (1, 0, ?)"
                    db.execute(first_row, (secrets.token_bytes(32),))
                yield db


def _key(db: sqlite3.Connection) -> bytes:
    return bytes(db.execute("SELECT key FROM ledger").fetchone()[0])


def _hash(key: bytes, user_id: int) -> bytes:
    return hmac.digest(key, str(user_id).encode(), "sha256")
