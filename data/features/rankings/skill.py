"""The queries on accuracy, and on results against computers."""

from collections.abc import Sequence

from data.db.database import Database, Each, Statement, deletions, ids
from rules.engine.store import Write
from rules.features.rankings.skill import ComputerResult, GameAccuracy

_LOOKED_AT = 200
"""How many of a person's games on all servers are searched, so that a long history stays quick."""


class SqlSkill:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM accuracy UNION SELECT user_id FROM computer_results"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(
            user_id,
            "DELETE FROM accuracy WHERE user_id = $1",
            "DELETE FROM computer_results WHERE user_id = $1",
        )

    def erase_server(self, guild_id: int) -> list[Write]:
        """The rows of `accuracy` are deleted along with their matches."""
        return deletions(guild_id, "DELETE FROM computer_results WHERE guild_id = $1")

    async def recent(
        self, guild_id: int, user_id: int, most: int
    ) -> dict[int, GameAccuracy | None]:
        # This is no join, which either database might begin by reading all the server's matches.
        rows = await self._db.fetch(
            "SELECT own.match_id, game, good, choices FROM (SELECT match_id FROM members"
            f" WHERE user_id = $1 AND is_open = 0 ORDER BY match_id DESC LIMIT {_LOOKED_AT}) AS own"
            " LEFT JOIN accuracy ON user_id = $1 AND accuracy.match_id = own.match_id WHERE"
            " (SELECT guild_id = $2 AND status = 'finished' FROM matches WHERE id = own.match_id)"
            " ORDER BY own.match_id DESC LIMIT $3",
            *(user_id, guild_id, most),
        )
        return {row[0]: GameAccuracy(*row) if row[1] else None for row in rows}

    async def accuracies(self, user_id: int) -> list[GameAccuracy]:
        sql = "SELECT match_id, game, good, choices FROM accuracy WHERE user_id = $1 ORDER BY 1"
        return [GameAccuracy(*row) for row in await self._db.fetch(sql, user_id)]

    async def add_accuracies(self, user_id: int, accuracies: Sequence[GameAccuracy]) -> None:
        sql = (
            "INSERT INTO accuracy (user_id, match_id, game, good, choices)"
            " SELECT user_id, match_id, $3, $4, $5 FROM members"
            " WHERE user_id = $1 AND match_id = $2 ON CONFLICT DO NOTHING"
        )
        await self._db.write(Each(sql, [(user_id, *each) for each in sorted(accuracies)]))

    async def computer_results(self, user_id: int) -> list[ComputerResult]:
        sql = f"SELECT {', '.join(ComputerResult._fields)} FROM computer_results WHERE user_id = $1"
        return sorted(ComputerResult(*row) for row in await self._db.fetch(sql, user_id))

    def add_computer_results(self, results: Sequence[ComputerResult]) -> list[Write]:
        sql = (
            f"INSERT INTO computer_results ({', '.join(ComputerResult._fields)})"
            " VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guild_id, user_id, game, level)"
            " DO UPDATE SET ahead = computer_results.ahead + excluded.ahead,"
            " behind = computer_results.behind + excluded.behind"
        )
        # The rows are sorted, so that two games which end at once cannot deadlock on them.
        return [Write(Statement(sql, result)) for result in sorted(results)]
