"""The queries on the months in which somebody has played, and which are still to be ended."""

from collections.abc import Sequence
from typing import cast

from data.db.database import Database, Statement, deletions, on_shards
from rules.engine.store import Shards, Write
from rules.features.rankings.leaderboards import Ranking


class SqlMonths:
    def __init__(self, database: Database) -> None:
        self._db = database

    def opened(self, ranking: Ranking) -> Write:
        sql = (
            "INSERT INTO open_months (guild_id, game, month) VALUES ($1, $2, $3)"
            " ON CONFLICT DO NOTHING"
        )
        return Write(Statement(sql, ranking[:3]))

    async def open_before(self, month: int, shards: Shards, most: int) -> list[Ranking]:
        sql = (
            "SELECT guild_id, game, month FROM open_months"
            f" WHERE month < $1 AND {on_shards(shards)} ORDER BY month LIMIT $2"
        )
        return [Ranking(*row) for row in await self._db.fetch(sql, month, most)]

    async def end(self, ranking: Ranking, writes: Sequence[Write]) -> None:
        sql = "DELETE FROM open_months WHERE guild_id = $1 AND game = $2 AND month = $3"
        ended = Statement(sql, ranking[:3], must_change=True)
        await self._db.write(ended, *cast(Sequence[Statement], writes))

    async def people(self) -> set[int]:
        return set()

    def erase(self, user_id: int) -> list[Write]:
        return []

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(guild_id, "DELETE FROM open_months WHERE guild_id = $1")
