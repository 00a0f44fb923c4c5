"""The queries on the threads of contests."""

from data.db.database import Database, Statement, deletions
from rules.contests.threads import Thread
from rules.engine.store import Write

_DROP = "DELETE FROM arena_threads WHERE id = $1"


class SqlThreads:
    def __init__(self, database: Database) -> None:
        self._db = database

    def erase_server(self, guild_id: int) -> list[Write]:
        """Each contest's store includes this in its own erasure of a server."""
        return deletions(guild_id, "DELETE FROM arena_threads WHERE guild_id = $1")

    async def in_channel(self, channel_id: int) -> list[Thread]:
        sql = (
            "SELECT id, number, (SELECT 1 FROM matches WHERE channel_id = arena_threads.id"
            " AND status IN ('lobby', 'playing'))"
            " FROM arena_threads WHERE channel_id = $1 ORDER BY number"
        )
        found = await self._db.fetch(sql, channel_id)
        return [Thread(thread_id, number, bool(taken)) for thread_id, number, taken in found]

    async def parent(self, thread_id: int) -> int | None:
        rows = await self._db.fetch("SELECT channel_id FROM arena_threads WHERE id = $1", thread_id)
        return int(rows[0][0]) if rows else None

    async def add(self, guild_id: int, channel_id: int, thread: Thread) -> None:
        sql = (
            "INSERT INTO arena_threads (id, guild_id, channel_id, number)"
            " VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
        )
        await self._db.write(Statement(sql, (thread.id, guild_id, channel_id, thread.number)))

    async def drop(self, thread_id: int) -> None:
        # Every deleted thread of every server comes here, and most are not worth a write.
        if await self.parent(thread_id):
            await self._db.write(Statement(_DROP, (thread_id,)))

    async def drop_all(self, channel_id: int) -> None:
        sql = "DELETE FROM arena_threads WHERE channel_id = $1"
        await self._db.write(Statement(sql, (channel_id,)))

    def dropped(self, thread_id: int) -> Write:
        return Write(Statement(_DROP, (thread_id,)))
