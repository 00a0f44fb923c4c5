"""Opening the database that a setting names, and the engine's store on it."""

from pathlib import Path

from data.community import SqlCommunity
from data.database import Database
from data.hosting import SqlHosting
from data.matches import SqlMatches
from data.sqlite import Sqlite
from rules.engine.store import Store


async def open_database(location: str) -> Database:
    """Open and migrate, or raise `CannotOpen`."""
    return await Sqlite.open(Path(location))


def store_on(database: Database) -> Store:
    return Store(SqlMatches(database), SqlCommunity(database), SqlHosting(database))
