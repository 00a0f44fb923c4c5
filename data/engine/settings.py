"""The queries on servers' settings and people's preferences."""

import logging

import msgspec

from data.db import schema
from data.db.database import Database, Statement, on_shards
from rules.engine.preferences import Preferences, ServerSettings
from rules.engine.store import Shards

log = logging.getLogger(__name__)

_PURGE_ROWS = 500


class SqlSettings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def settings(self, guild_id: int) -> ServerSettings:
        rows = await self._db.fetch("SELECT settings FROM servers WHERE guild_id = $1", guild_id)
        try:
            return msgspec.json.decode(rows[0][0] if rows else "{}", type=ServerSettings)
        except msgspec.DecodeError:
            # Failing here would also lock the server out of /settings, the only way to mend them.
            log.error("The settings of server %d cannot be read; using the defaults", guild_id)
            return ServerSettings()

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None:
        sql = (
            "INSERT INTO servers (guild_id, settings) VALUES ($1, $2)"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings"
        )
        await self._db.write(Statement(sql, (guild_id, msgspec.json.encode(settings).decode())))

    async def preferences(self, user_id: int) -> Preferences:
        sql = "SELECT card_dms, pings FROM preferences WHERE user_id = $1"
        rows = await self._db.fetch(sql, user_id)
        return Preferences(*map(bool, rows[0])) if rows else Preferences()

    async def save_preferences(self, user_id: int, preferences: Preferences) -> None:
        sql = (
            "INSERT INTO preferences (user_id, card_dms, pings) VALUES ($1, $2, $3) ON CONFLICT"
            " (user_id) DO UPDATE SET card_dms = excluded.card_dms, pings = excluded.pings"
        )
        await self._db.write(Statement(sql, (user_id, *map(int, preferences))))

    async def forget_person(self, user_id: int) -> None:
        deletions = (
            "DELETE FROM rivalries WHERE (guild_id, game, user_id) IN"
            " (SELECT guild_id, game, user_id FROM standings WHERE user_id = $1)",
            "DELETE FROM rivalries WHERE rival_id = $1",
            *(
                f"DELETE FROM {t} WHERE user_id = $1"
                for t in _having("user_id", "members", "rivalries")
            ),
            "DELETE FROM matches WHERE status = 'damaged'"
            " AND id IN (SELECT match_id FROM members WHERE user_id = $1)",
        )
        await self._db.write(*(Statement(sql, (user_id,)) for sql in deletions))
        await self._db.scrub()

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        sql = f"SELECT guild_id, removed_at FROM servers WHERE {on_shards(shards)}"
        return {row[0]: row[1] for row in await self._db.fetch(sql)}

    async def set_removed(self, guild_id: int, at: float | None) -> None:
        sql = "UPDATE servers SET removed_at = $2 WHERE guild_id = $1"
        await self._db.write(Statement(sql, (guild_id, at)))

    async def forget_servers(self, removed_before: float) -> None:
        removed = "SELECT guild_id FROM servers WHERE removed_at <= $1"
        # Every deletion checks again, because the bot may be invited back meanwhile.
        theirs = f"guild_id = $2 AND EXISTS ({removed} AND guild_id = $2)"
        some = f"SELECT id FROM matches WHERE {theirs} LIMIT {_PURGE_ROWS}"
        for (guild_id,) in await self._db.fetch(removed, removed_before):
            args = (removed_before, guild_id)
            # A little at a time, so that other servers' moves get in between.
            while await self._db.fetch(some, *args):
                await self._db.write(Statement(f"DELETE FROM matches WHERE id IN ({some})", args))
            tables = (*_having("guild_id", "matches", "servers"), "servers")
            await self._db.write(
                *(Statement(f"DELETE FROM {table} WHERE {theirs}", args) for table in tables)
            )


def _having(column: str, *but: str) -> list[str]:
    """From the schema, so that no new table is overlooked. Each comes before what it refers to."""
    return [table for table in reversed(schema.tables(having=column)) if table not in but]
