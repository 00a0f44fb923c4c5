"""The queries on the daily puzzles."""

from data.db.database import (
    Database,
    Row,
    Statement,
    deletions,
    ids,
    on_shards,
    replacing,
    server_row,
)
from rules.engine.store import Shards, Write
from rules.features.daily.store import Attempt, Post, Result, Scores

_ATTEMPT, _POST, _RESULT = (", ".join(kind._fields) for kind in (Attempt, Post, Result))


class SqlDaily:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM daily_progress UNION SELECT user_id FROM daily_results"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(
            user_id,
            "DELETE FROM daily_progress WHERE user_id = $1",
            "DELETE FROM daily_results WHERE user_id = $1",
        )

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(
            guild_id,
            "DELETE FROM daily_posts WHERE guild_id = $1",
            "DELETE FROM daily_results WHERE guild_id = $1",
        )

    async def progress(self, user_id: int) -> Attempt:
        sql = f"SELECT {_ATTEMPT} FROM daily_progress WHERE user_id = $1"
        for day, answers, *rest in await self._db.fetch(sql, user_id):
            return Attempt(day, tuple(answers.split(",")), *rest)
        return Attempt()

    async def swap_progress(self, user_id: int, old: Attempt, new: Attempt) -> None:
        sql = (
            f"INSERT INTO daily_progress (user_id, {_ATTEMPT}) VALUES ($1, $2, $3, $4, $5, $6, $7)"
            f" ON CONFLICT (user_id) {replacing(Attempt._fields)}"
            " WHERE daily_progress.day = $8 AND daily_progress.answers = $9"
        )
        args = user_id, new.day, ",".join(new.answers), *new[2:], old.day, ",".join(old.answers)
        await self._db.write(Statement(sql, args, must_change=True))

    async def post(self, guild_id: int) -> Post:
        sql = f"SELECT {_POST} FROM daily_posts WHERE guild_id = $1"
        rows = await self._db.fetch(sql, guild_id)
        return _post(rows[0]) if rows else Post(guild_id)

    async def swap_post(self, old: Post, new: Post) -> None:
        sql = (
            f"INSERT INTO daily_posts ({_POST}) VALUES ($1, $2, $3, $4, $5, $6, $7)"
            f" ON CONFLICT (guild_id) {replacing(Post._fields[1:])}"
            " WHERE daily_posts.channel_id = $8 AND daily_posts.due_at = $9"
            " AND COALESCE(daily_posts.hour, -1) = COALESCE($10, -1)"
        )
        args = *new[:-2], int(new.refused), new.hour, old.channel_id, old.due_at, old.hour
        await self._db.write(server_row(new.guild_id), Statement(sql, args, must_change=True))

    async def posts_due(self, now: float, latest: float, shards: Shards, most: int) -> list[Post]:
        sql = (
            f"SELECT {_POST} FROM daily_posts WHERE channel_id <> 0"
            " AND (due_at <= $1 OR due_at > $2)"
            # A server that has removed the bot is skipped, or a write could race with its erasure.
            " AND NOT EXISTS (SELECT 1 FROM servers s"
            " WHERE s.guild_id = daily_posts.guild_id AND removed_at IS NOT NULL)"
            f" AND {on_shards(shards)} ORDER BY due_at LIMIT $3"
        )
        return [_post(row) for row in await self._db.fetch(sql, now, latest, most)]

    async def add_result(self, result: Result) -> None:
        sql = f"INSERT INTO daily_results ({_RESULT}) VALUES ($1, $2, $3, $4, $5, $6)"
        await self._db.write(Statement(f"{sql} ON CONFLICT DO NOTHING", result))

    async def tally(self, guild_id: int, day: int, most_named: int) -> Scores:
        there = "FROM daily_results WHERE guild_id = $1 AND day = $2"
        rows = await self._db.fetch(f"SELECT score, COUNT(*) {there} GROUP BY score", guild_id, day)
        scores = {row[0]: row[1] for row in rows}
        first = f"SELECT name {there} AND score = $3 ORDER BY finished_at, user_id LIMIT $4"
        names = await self._db.fetch(first, guild_id, day, max(scores, default=0), most_named)
        return Scores(scores, [name for (name,) in names])

    async def results_of(self, user_id: int) -> list[Result]:
        sql = f"SELECT {_RESULT} FROM daily_results WHERE user_id = $1 ORDER BY day, guild_id"
        return [Result(*row) for row in await self._db.fetch(sql, user_id)]

    async def forget_results(self, before_day: int) -> None:
        await self._db.write(Statement("DELETE FROM daily_results WHERE day < $1", (before_day,)))


def _post(row: Row) -> Post:
    return Post(*row)._replace(refused=bool(row[-2]))
