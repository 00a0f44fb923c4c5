"""Connecting to a SQLite file, checking it for damage, and migrating it."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path

from data.db import schema
from data.db.database import REWRITE_BATCH_ROWS, CannotOpen, Each, Rewrite, Statement
from rules.engine.store import Conflict

BUSY_SECONDS = 8.0
_NO_LOCKS = "win32-none" if os.name == "nt" else "unix-none"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_WRITES_HELD_MS = 50
_KEPT_WAL_BYTES = 64 * 1024 * 1024
_CHECKPOINT_PAGES = 100
"""Moves wait while the write-ahead log is copied into the file, so the log is kept short."""


def prepare(path: Path) -> None:
    """Create and migrate the file as needed, or raise `CannotOpen`."""
    with migrating(path):
        pass


@contextmanager
def migrating(path: Path, until: int | None = None) -> Iterator[sqlite3.Connection]:
    """A transaction that begins by bringing the file up to date."""
    try:
        if path.exists():
            with snapshot(path) as db:
                schema.refuse_newer(version := version_of(db))
        else:
            version = 0
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds secret cards and seeds.
        with closing(connect(path)) as db:
            if not version:
                _use_wal(db)
            # The write lock is taken first, so that only one of two starting processes migrates.
            db.execute("BEGIN IMMEDIATE")
            migrate(db, until)
            yield db
            # A file that is not in WAL mode is a backup. That is the only sign of a restore, so the
            # mode is changed only after the mark is safely on the disk.
            if db.execute("PRAGMA journal_mode").fetchall() != [("wal",)]:
                apply([schema.MARK_RESTORED], db)
            db.execute("COMMIT")
            _use_wal(db)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(
            f"The database {path} cannot be written ({reason(error)}). Check the path, "
            "the permissions of the file and its folder, and the space on the disk."
        ) from None


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A transaction that reads the file as it is now, and neither creates nor changes it."""
    # When it closes, a read-write connection copies an existing log into the file, and a read-only
    # one leaves behind any log that it made. So the mode depends on whether there is a log.
    has_log = Path(f"{path}-wal").exists()
    if os.access(path.parent, os.W_OK) or (has_log and Path(f"{path}-shm").exists()):
        with closing(_connect(path, "ro" if has_log else "rw")) as db:
            db.execute("BEGIN")
            yield db
        return
    # The folder is read-only and no bot has the file open. SQLite cannot create the log's index
    # there, so the exclusive locking mode makes it keep the index in memory.
    before = path.stat().st_mtime_ns
    with closing(_connect(path, f"ro&vfs={_NO_LOCKS}" if has_log else "ro&immutable=1")) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute("BEGIN")
        yield db
    if path.stat().st_mtime_ns != before:
        raise CannotOpen(f"The database {path} changed while it was being read. Try again.")


def refuse_damaged(path: Path) -> None:
    if found := damage(path):
        raise CannotOpen(
            f"The database {path} is damaged: {found}. It was left untouched. "
            "Run `stampede restore` to go on from a backup."
        )


def damage(path: Path) -> str | None:
    """Say what is wrong with the file, if anything. Like `is_backup`, call it before connecting."""
    log = Path(f"{path}-wal")
    try:
        if not path.exists():
            return None
        log_bytes = 0
        with suppress(FileNotFoundError):
            log_bytes = log.stat().st_size
        if log_bytes and is_backup(path):
            return (
                f"it is a backup, but {log.name} beside it is left from the file that it replaced"
            )
        # A log from another file can leave sound pages that disagree with one another. Only the
        # slower check finds that, and after a clean stop there is no log.
        check = "integrity_check" if log_bytes else "quick_check"
        with snapshot(path) as db:
            (verdict,) = db.execute(f"PRAGMA {check}(1)").fetchone()
    except (OSError, sqlite3.Error) as error:
        if not getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
            raise unreadable(path, error) from None
        verdict = str(error)
    return None if verdict == "ok" else f'SQLite says "{verdict.splitlines()[-1]}"'


def unreadable(path: Path, error: Exception) -> CannotOpen:
    return CannotOpen(
        f"The database {path} cannot be read ({reason(error)}). Check the path and its permissions."
    )


def is_backup(path: Path) -> bool:
    """Tell a backup by its header, which says that it is not in WAL mode.

    Call this before connecting, because closing a file drops all of this process's locks on it.
    """
    with path.open("rb") as file:
        return file.read(19)[18:] == b"\1"


def connect(path: Path) -> sqlite3.Connection:
    db = _connect(path, "rw")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # Without it, macOS stops at the drive's cache.
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    db.execute(f"PRAGMA journal_size_limit = {_KEPT_WAL_BYTES}")
    db.execute("PRAGMA cache_size = 128")  # In pages. The system caches the file as well.
    db.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}")
    return db


def empty_log(path: Path) -> bool:
    """Copy the log into the file and empty it. Returns False if someone is still using it."""
    with closing(connect(path)) as db:
        # This does most of the work, and does it without holding up any write.
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        db.execute(f"PRAGMA busy_timeout = {_WRITES_HELD_MS}")
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def version_of(db: sqlite3.Connection) -> int:
    """Count the migrations that the database has had. Refuses another program's database."""
    columns = db.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table'"
    ).fetchall()
    return 0 if schema.is_blank(columns) else int(db.execute(schema.VERSION).fetchone()[0])


def migrate(db: sqlite3.Connection, until: int | None = None) -> None:
    """Bring the database to the format `until`, or the latest, in the caller's transaction."""
    for step in schema.migrations_after(version_of(db), until):
        if isinstance(step, Rewrite):
            select, last_id = dialect(step.select), -1
            while rows := db.execute(select, (last_id, REWRITE_BATCH_ROWS)).fetchall():
                apply([step.updates(rows)], db)
                last_id = rows[-1][0]
        else:
            apply([step], db)


def apply(write: Sequence[Statement | Each], db: sqlite3.Connection) -> None:
    for part in write:
        if isinstance(part, Each):
            db.executemany(dialect(part.sql), part.rows)
        elif db.execute(dialect(part.sql), part.args).rowcount < 1 and part.must_change:
            raise Conflict


@lru_cache(maxsize=256)
def dialect(sql: str) -> str:
    """Translate a query from PostgreSQL's spelling to SQLite's."""
    # SQLite uses a primary key as the row's address only if its type is spelled INTEGER.
    return re.sub(r"\$(\d)", r"?\1", sql).replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # SQLite takes the server of a Windows share only as part of the path, not as a URI's host.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    db = sqlite3.connect(f"{uri}?mode={mode}", uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    # A damaged row must fail by itself when it is decoded, and not the whole query.
    db.text_factory = partial(bytes.decode, errors="replace")
    return db


def _use_wal(db: sqlite3.Connection) -> None:
    # Another process may be making the same switch, for which SQLite does not wait by itself.
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
        time.sleep(0.01)
