"""The queries that erase a person, or a server that has removed the bot."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from data.db.database import Database, Statement, ids, on_shards
from rules.engine.store import Conflict, Shards, Write

_PURGE_ROWS = 500


class SqlPrivacy:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM members UNION SELECT user_id FROM preferences"
        return await ids(self._db, sql)

    async def erase(self, user_id: int, writes: Sequence[Write]) -> None:
        preferences = Statement("DELETE FROM preferences WHERE user_id = $1", (user_id,))
        # A match that cannot be read cannot be made anonymous either, so all of it goes.
        damaged_matches = Statement(
            "DELETE FROM matches WHERE status = 'damaged'"
            " AND id IN (SELECT match_id FROM members WHERE user_id = $1)",
            (user_id,),
        )
        await self._db.write(*cast(Sequence[Statement], writes), preferences, damaged_matches)
        await self._db.scrub()

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        sql = f"SELECT guild_id, removed_at FROM servers WHERE {on_shards(shards)}"
        return {row[0]: row[1] for row in await self._db.fetch(sql)}

    async def set_removed(self, guild_id: int, at: float | None) -> None:
        sql = "UPDATE servers SET removed_at = $2 WHERE guild_id = $1"
        await self._db.write(Statement(sql, (guild_id, at)))

    async def removed_servers(self, before: float) -> set[int]:
        return await ids(self._db, "SELECT guild_id FROM servers WHERE removed_at <= $1", before)

    async def erase_server(
        self, guild_id: int, removed_before: float, writes: Sequence[Write]
    ) -> None:
        # Every deletion checks this again, because the bot may be invited back at any moment.
        still_removed = "FROM servers WHERE guild_id = $1 AND removed_at <= $2"
        args = guild_id, removed_before

        # The matches go a few at a time, so that other servers' moves get in between.
        some_matches = (
            f"SELECT id FROM matches WHERE guild_id = $1 AND EXISTS (SELECT 1 {still_removed})"
            f" LIMIT {_PURGE_ROWS}"
        )
        while await self._db.fetch(some_matches, *args):
            sql = f"DELETE FROM matches WHERE id IN ({some_matches})"
            await self._db.write(Statement(sql, args))

        server = Statement(f"DELETE {still_removed}", args, must_change=True)
        with suppress(Conflict):
            await self._db.write(server, *cast(Sequence[Statement], writes))
