"""Opening the database that a setting names, and the engine's store on it."""

from data.arenas import SqlArenas
from data.community import SqlCommunity
from data.daily import SqlDaily
from data.database import Database
from data.hosting import SqlHosting
from data.leaderboards import SqlLeaderboards
from data.location import checked, is_postgres, require_asyncpg, sqlite_path
from data.matches import SqlMatches
from data.notices import SqlNotices
from data.skill import SqlSkill
from data.sqlite import Sqlite
from rules.engine.store import Store


async def open_database(location: str) -> Database:
    """Open and migrate, or raise `CannotOpen`."""
    location = checked(location, "The database's location")
    if not is_postgres(location):
        return await Sqlite.open(sqlite_path(location))
    require_asyncpg()
    from data.postgres import Postgres

    return await Postgres.open(location)


def store_on(database: Database) -> Store:
    return Store(
        SqlMatches(database),
        SqlCommunity(database),
        SqlHosting(database),
        SqlLeaderboards(database),
        SqlNotices(database),
        SqlDaily(database),
        SqlSkill(database),
        SqlArenas(database),
    )
