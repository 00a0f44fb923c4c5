"""These functions find a database's format, owner and users without changing it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from data.db import schema, sqlite_file
from data.db.database import CannotOpen, Row
from data.db.location import is_postgres, require_asyncpg, sqlite_path
from data.db.lock import claim
from rules.engine.store import Shards

OWNER = "application"
"""This note holds the ID of the application to which the database belongs."""
LISTEN_SECONDS = 7.0
"""A running bot writes every five seconds, so it shows itself within this time."""

_FIRST_WITH_NOTES = 2
_OWNERS = f"SELECT name, value FROM notes WHERE name = '{OWNER}' OR name LIKE 'commands of %'"
_SIGNS_OF_LIFE = (
    "SELECT (SELECT SUM(at::numeric) FROM heartbeats),"
    " (SELECT value FROM notes WHERE name = 'progress')"
)


class Survey(NamedTuple):
    version: int
    """The version is 0 if the database is missing or blank."""
    owners: frozenset[int]
    """These applications may use the database. There are none if no bot has run on it."""


async def survey(location: str) -> Survey:
    """Read the format and owners. Raises `CannotOpen` for a foreign or newer database."""
    version, rows = await _read(location, _OWNERS)
    notes = {row[0]: row[1] for row in rows}
    if OWNER in notes:
        return Survey(version, frozenset([int(notes[OWNER])]))
    # Releases before 1.2.0 noted only for which applications they had registered commands.
    return Survey(version, frozenset(int(name.split()[-1]) for name in notes))


@asynccontextmanager
async def alone(location: str) -> AsyncIterator[None]:
    """Raise `CannotOpen` if a bot is using the database. On SQLite, also keep any from starting."""
    if is_postgres(location):
        # Locks and lists of sessions are unreliable behind a pooler, so we watch for writes.
        _, before = await _read(location, _SIGNS_OF_LIFE)
        if before and any(before[0]):
            await asyncio.sleep(LISTEN_SECONDS)
            if (await _read(location, _SIGNS_OF_LIFE))[1] != before:
                raise CannotOpen(
                    "Another Stampede process is using the PostgreSQL database. Stop it first."
                )
    with claim(location, Shards()):
        yield


async def _read(location: str, sql: str) -> tuple[int, Sequence[Row]]:
    """Return the database's format, and the query's rows if it has the tables for them."""
    if not is_postgres(location):
        return await asyncio.to_thread(_read_file, location, sql)
    require_asyncpg()
    from data.db import postgres_server

    async with postgres_server.snapshot(location) as db:
        schema.refuse_newer(version := await postgres_server.version_of(db))
        rows = await db.fetch(sql) if version >= _FIRST_WITH_NOTES else []
        return version, [tuple(row) for row in rows]


def _read_file(location: str, sql: str) -> tuple[int, Sequence[Row]]:
    path = sqlite_path(location)
    try:
        if not path.exists():
            return 0, []
        with sqlite_file.snapshot(path) as db:
            schema.refuse_newer(version := sqlite_file.version_of(db))
            return version, db.execute(sql).fetchall() if version >= _FIRST_WITH_NOTES else []
    except (OSError, sqlite3.Error) as error:
        raise sqlite_file.unreadable(path, error) from None
