"""The queries on practice puzzles."""

import msgspec

from data.db.database import Database, Statement, deletions, ids
from rules.engine.store import Write
from rules.features.daily.practice import Progress


class SqlPractice:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def progress(self, user_id: int) -> tuple[Progress, int]:
        sql = "SELECT progress, revision FROM puzzle_practice WHERE user_id = $1"
        for progress, revision in await self._db.fetch(sql, user_id):
            return msgspec.json.decode(progress, type=Progress), revision
        return Progress(), 0

    async def save(self, user_id: int, progress: Progress, revision: int) -> None:
        sql = "INSERT INTO puzzle_practice (user_id, progress, revision) VALUES ($1, $2, $3)"
        args: tuple[object, ...] = user_id, msgspec.json.encode(progress).decode(), revision + 1
        if revision:
            sql = (
                "UPDATE puzzle_practice SET progress = $2, revision = $3"
                " WHERE user_id = $1 AND revision = $4"
            )
            args = *args, revision
        await self._db.write(Statement(sql, args, must_change=True))

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM puzzle_practice")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM puzzle_practice WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return []
