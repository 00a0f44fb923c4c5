"""The `Database` on PostgreSQL. It reconnects by itself, and never waits for long."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

import asyncpg

from data.db.database import Each, Row, Statement
from data.db.postgres_server import (
    FAULTS,
    NAME,
    WAIT_SECONDS,
    Connection,
    apply,
    describe,
    is_pooled,
    migrating,
)
from rules.engine.store import Conflict, StoreError, StoreFull

_MOST_CONNECTIONS = 10
# These time-outs keep a process that freezes in the middle of a write from locking rows for ever.
_LIMITS = ("statement_timeout", "idle_in_transaction_session_timeout")
_WRITE_LOCK = int.from_bytes(b"stampedw")


class _Deadlock(Conflict):
    """The server undid the write to let another one through."""


class Postgres:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", set_limits: str) -> None:
        self._pool = pool
        self._set_limits = set_limits

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        """Connect, migrating the database as needed."""
        async with migrating(url) as db:
            pooled = await is_pooled(db)
        limits = dict.fromkeys(_LIMITS, f"{WAIT_SECONDS * 1000:.0f}ms")
        # A pooler such as PgBouncer refuses the time-outs as connection settings, and may give each
        # transaction another session. Behind one, every transaction sets them for itself.
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=_MOST_CONNECTIONS,
            timeout=WAIT_SECONDS,
            reset=_keep_session,
            server_settings=NAME if pooled else NAME | limits,
            statement_cache_size=0 if pooled else 100,
        )
        each_time = "".join(f"SET LOCAL {name} = '{wait}'; " for name, wait in limits.items())
        return cls(pool, each_time if pooled else "")

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._connection() as db:
            return cast(Sequence[Row], await db.fetch(sql, *args))

    async def write(self, *statements: Statement | Each) -> None:
        # A deadlock is tried again here, because not every caller expects a `Conflict`. An instant
        # retry could deadlock with the same write again, so it waits until no other is running.
        for alone in False, True:
            with suppress(_Deadlock):
                return await self._write(statements, alone=alone)
        return await self._write(statements, alone=True)

    async def scrub(self) -> None:
        """Do nothing, because only the server can overwrite its old rows and its log."""

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), WAIT_SECONDS)
        except FAULTS:
            self._pool.terminate()

    async def _write(self, statements: Sequence[Statement | Each], *, alone: bool) -> None:
        async with self._connection() as db:
            if len(statements) == 1 and not alone and not self._set_limits:
                return await apply(statements, db)  # It is its own transaction, in one round trip.
            lock = "pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared"
            try:
                await db.execute(f"BEGIN; {self._set_limits}SELECT {lock}({_WRITE_LOCK})")
                await apply(statements, db)
                await db.execute("COMMIT")
            except BaseException:
                with suppress(*FAULTS):
                    await db.execute("ROLLBACK")
                raise

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Connection]:
        try:
            async with self._pool.acquire(timeout=WAIT_SECONDS) as db:
                # A server that has gone silent would not answer a polite cancellation either.
                hang_up = asyncio.get_running_loop().call_later(WAIT_SECONDS * 1.25, db.terminate)
                try:
                    yield db
                finally:
                    hang_up.cancel()
        except FAULTS as error:
            raise _translated(error) from None


async def _keep_session(db: Connection) -> None:
    """Skip the pool's reset of a connection, since none of our queries changes the session."""


def _translated(error: Exception) -> Exception:
    if isinstance(error, asyncpg.DeadlockDetectedError | asyncpg.SerializationError):
        return _Deadlock()
    index = getattr(error, "constraint_name", None) or ""
    if isinstance(error, asyncpg.UniqueViolationError) and not index.endswith("_pkey"):
        return Conflict()
    kind = StoreFull if isinstance(error, asyncpg.DiskFullError) else StoreError
    return kind(f"PostgreSQL failed ({describe(error)})")
