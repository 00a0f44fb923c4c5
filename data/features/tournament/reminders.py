"""The queries on who wants to be reminded of a channel's weekly tournament."""

from data.db.database import Database, Statement, deletions, ids
from rules.engine.store import Write


class SqlReminders:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM arena_reminders")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM arena_reminders WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(guild_id, "DELETE FROM arena_reminders WHERE guild_id = $1")

    def ended(self, channel_id: int) -> list[Write]:
        return deletions(channel_id, "DELETE FROM arena_reminders WHERE channel_id = $1")

    async def add(self, guild_id: int, channel_id: int, user_id: int) -> None:
        sql = "INSERT INTO arena_reminders VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
        await self._db.write(Statement(sql, (guild_id, channel_id, user_id)))

    async def remove(self, channel_id: int, user_id: int) -> None:
        sql = "DELETE FROM arena_reminders WHERE channel_id = $1 AND user_id = $2"
        await self._db.write(Statement(sql, (channel_id, user_id)))

    async def in_channel(self, channel_id: int) -> set[int]:
        sql = "SELECT user_id FROM arena_reminders WHERE channel_id = $1"
        return await ids(self._db, sql, channel_id)

    async def of_person(self, user_id: int) -> dict[int, int]:
        sql = "SELECT channel_id, guild_id FROM arena_reminders WHERE user_id = $1"
        return dict(sorted((row[0], row[1]) for row in await self._db.fetch(sql, user_id)))
