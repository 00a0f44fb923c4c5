"""This module reads or writes a PostgreSQL database as one end of a copy."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import cast

from data.db import postgres_server, schema
from data.db.database import Row
from data.transfer import BATCH_ROWS, Tables


class _PostgresTables:
    def __init__(self, db: postgres_server.Connection) -> None:
        self._db = db

    async def version(self) -> int:
        return await postgres_server.version_of(self._db)

    async def columns(self, table: str) -> Sequence[str]:
        sql = "SELECT attname FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0"
        return [row[0] for row in await self._db.fetch(f"{sql} AND NOT attisdropped", table)]

    async def count(self, table: str) -> int:
        with postgres_server.explained():
            return int(await self._db.fetchval(f"SELECT COUNT(*) FROM {table}"))

    async def batches(self, table: str, columns: Sequence[str]) -> AsyncIterator[Sequence[Row]]:
        with postgres_server.explained():
            # asyncpg's own cursor would leave a prepared statement behind in a pooler's session.
            query = f"SELECT {', '.join(columns)} FROM {table}"
            await self._db.execute(f"DECLARE batch NO SCROLL CURSOR FOR {query}")
            while rows := await self._db.fetch(f"FETCH {BATCH_ROWS} FROM batch"):
                yield cast(Sequence[Row], rows)
            await self._db.execute("CLOSE batch")

    async def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        await self._db.copy_records_to_table(table, records=rows, columns=columns)

    async def recreate(self, version: int) -> None:
        await self._db.execute(f"DROP TABLE migrations, {', '.join(schema.tables())}")
        await postgres_server.migrate(self._db, version)

    async def migrate(self) -> None:
        await postgres_server.migrate(self._db)

    async def mark_restored(self) -> None:
        await postgres_server.apply([schema.MARK_RESTORED], self._db)


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[Tables]:
    async with postgres_server.snapshot(url) as db:
        yield _PostgresTables(db)


@asynccontextmanager
async def writing(url: str) -> AsyncIterator[Tables]:
    async with postgres_server.migrating(url) as db:
        await db.execute(f"LOCK TABLE {', '.join(schema.tables())} IN EXCLUSIVE MODE")
        yield _PostgresTables(db)
        # Without fresh statistics, the first queries would be planned for empty tables.
        tables = schema.tables(await postgres_server.version_of(db))
        await db.execute(f"ANALYZE {', '.join(tables)}")


async def set_aside_if_damaged(url: str, new_schema: str) -> bool:
    """If one of Stampede's tables is missing, move the others to `new_schema` and return True.

    No backup can be made of such a database, so this is how a restore keeps what is left of it.
    """
    async with postgres_server.changing(url) as db:
        version = await postgres_server.version_of(db)
        if not version:
            return False
        rows = await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        expected = {"migrations", *schema.tables(version)}
        present = expected & {name for (name,) in rows}
        if present == expected:
            return False
        await db.execute(f"CREATE SCHEMA {new_schema}")
        for table in present:
            await db.execute(f"ALTER TABLE {table} SET SCHEMA {new_schema}")
        return True
