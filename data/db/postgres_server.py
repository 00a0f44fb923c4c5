"""Connecting to a PostgreSQL server, migrating its database, and explaining its errors.

No message quotes the URL or the server's own words. A password with a stray "/" or "@" in it
turns up as a host or a database's name, and the server quotes the rows that an error is about.
"""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from data.db import schema
from data.db.database import REWRITE_BATCH_ROWS, CannotOpen, Each, Rewrite, Statement
from rules.engine.store import Conflict

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record] | PoolConnectionProxy[asyncpg.Record]"

WAIT_SECONDS = 4.0
FAULTS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
MIGRATION_LOCK = int.from_bytes(b"stampede")
NAME = {"application_name": "stampede"}
_MIGRATION_WAIT = "30s"
_ADVICE: dict[type[Exception], str] = {
    asyncpg.InvalidAuthorizationSpecificationError: "refused the user or the password",
    asyncpg.InvalidCatalogNameError: "has no database of that name. Create it first",
    asyncpg.InsufficientPrivilegeError: "denied permission. Make the user the database's owner",
    asyncpg.ReadOnlySQLTransactionError: "is read-only. Connect to the primary server",
    asyncpg.LockNotAvailableError: "stayed locked by another process. Try again",
    asyncpg.UndefinedTableError: (
        "lacks one of Stampede's tables. Run `stampede restore`. If that fails too, create an "
        "empty database, name it in STAMPEDE_DATABASE, and run `stampede restore FILE`"
    ),
    asyncpg.DiskFullError: "has a full disk",
    # These two are how PgBouncer refuses.
    asyncpg.ProtocolViolationError: "refused. Check the URL's user, password, name and parameters",
    asyncpg.ConnectionDoesNotExistError: "hung up. A pooler must be in session or transaction mode",
    OSError: "cannot be reached. Check that it is running, and the URL's host and port",
}


@asynccontextmanager
async def migrating(url: str) -> AsyncIterator[Connection]:
    """A transaction that begins by bringing the database up to date."""
    async with _transaction(url, "ISOLATION LEVEL READ COMMITTED") as db:
        if await db.fetchval("SHOW server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise CannotOpen("The PostgreSQL database must be created with the encoding UTF8.")
        # Of two processes starting together, the second waits here and finds nothing to do.
        await db.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
        await migrate(db)
        yield db


@asynccontextmanager
async def changing(url: str) -> AsyncIterator[Connection]:
    """Yield a transaction that may write, and that leaves the database's format as it is."""
    async with _transaction(url, "") as db:
        yield db


@asynccontextmanager
async def snapshot(url: str) -> AsyncIterator[Connection]:
    """A transaction that reads the database as it is now."""
    async with _transaction(url, "ISOLATION LEVEL REPEATABLE READ READ ONLY") as db:
        yield db


async def version_of(db: Connection) -> int:
    """Count the migrations that the database has had. Refuses another program's database."""
    columns = await db.fetch(
        "SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid"
        " JOIN pg_namespace ON relnamespace = pg_namespace.oid"
        " WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND attnum > 0"
    )
    blank = schema.is_blank([tuple(column) for column in columns])
    return 0 if blank else int(await db.fetchval(schema.VERSION))


async def is_pooled(db: Connection) -> bool:
    """Detect a pooler such as PgBouncer, which greets its clients with a made-up process ID."""
    return bool(await db.fetchval("SELECT pg_backend_pid()") != db.get_server_pid())


async def migrate(db: Connection, until: int | None = None) -> None:
    """Bring the database to the format `until`, or the latest, in the caller's transaction."""
    for step in schema.migrations_after(await version_of(db), until):
        if isinstance(step, Rewrite):
            last_id = -1
            while rows := await db.fetch(step.select, last_id, REWRITE_BATCH_ROWS):
                await apply([step.updates([tuple(row) for row in rows])], db)
                last_id = rows[-1][0]
        else:
            await apply([step], db)


async def apply(write: Sequence[Statement | Each], db: Connection) -> None:
    for part in write:
        if isinstance(part, Each):
            await db.executemany(part.sql, part.rows)
        elif (await db.execute(part.sql, *part.args)).endswith(" 0") and part.must_change:
            raise Conflict


def describe(error: Exception) -> str:
    code = getattr(error, "sqlstate", None)
    return f"{type(error).__name__}, SQLSTATE {code}" if code else type(error).__name__


@contextmanager
def explained() -> Iterator[None]:
    """Turn the driver's errors into `CannotOpen`."""
    try:
        yield
    except FAULTS as error:
        advice = (words for kind, words in _ADVICE.items() if isinstance(error, kind))
        raise CannotOpen(f"PostgreSQL {next(advice, 'failed')} ({describe(error)}).") from None


@asynccontextmanager
async def _transaction(url: str, mode: str) -> AsyncIterator[Connection]:
    """Connect for one transaction. It leaves nothing in the session, so it works with a pooler."""
    with explained():
        try:
            db = await asyncpg.connect(
                url, timeout=WAIT_SECONDS, server_settings=NAME, statement_cache_size=0
            )
        except (ValueError, OverflowError, IndexError):
            raise CannotOpen(
                "The PostgreSQL URL is malformed. Write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
                "with any punctuation in the password percent-encoded."
            ) from None
        try:
            await db.execute(f"BEGIN {mode}; SET LOCAL lock_timeout = '{_MIGRATION_WAIT}'")
            yield db
            await db.execute("COMMIT")
        finally:
            db.terminate()  # This undoes whatever was not committed.
