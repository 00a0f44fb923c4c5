"""The queries on servers' settings and people's preferences."""

import logging

import msgspec

from data.db.database import Database, Statement
from rules.engine.preferences import Preferences, ServerSettings

log = logging.getLogger(__name__)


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
