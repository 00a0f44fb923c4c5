"""Opening the database that a setting names, and the engine's store on it."""

from data.db.database import Database
from data.db.location import checked, is_postgres, require_asyncpg, sqlite_path
from data.db.sqlite import Sqlite
from data.engine.hosting import SqlHosting
from data.engine.matches import SqlMatches
from data.engine.meetings import SqlMeetings
from data.engine.privacy import SqlPrivacy
from data.engine.settings import SqlSettings
from rules.engine.store import Store


async def open_database(location: str) -> Database:
    """Open the database and apply any migrations that it lacks, or raise `CannotOpen`."""
    location = checked(location, "The database's location")
    if not is_postgres(location):
        return await Sqlite.open(sqlite_path(location))
    require_asyncpg()
    from data.db.postgres import Postgres

    return await Postgres.open(location)


def store_on(database: Database) -> Store:
    return Store(
        SqlMatches(database),
        SqlSettings(database),
        SqlPrivacy(database),
        SqlHosting(database),
        SqlMeetings(database),
    )
