"""The queries on the people who are waiting for a game."""

from collections.abc import Sequence
from typing import cast

from data.db.database import Database, Statement, deletions, ids, placeholders, replacing
from rules.engine.store import Write
from rules.features.pairing.search import Search
from rules.match.parts import Pace

_COLUMNS = ", ".join(Search._fields)
_SELECT = f"SELECT {_COLUMNS} FROM searches"
_DELETE = "DELETE FROM searches WHERE user_id = $1"
_NOT_BLOCKED = (
    "NOT EXISTS (SELECT 1 FROM pairing_blocks b WHERE b.user_id = $1 AND blocked_id = s.user_id)"
    " AND NOT EXISTS"
    " (SELECT 1 FROM pairing_blocks b WHERE b.user_id = s.user_id AND blocked_id = $1)"
)


class SqlSearches:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, user_id: int) -> Search | None:
        return next(iter(await self._read(f"{_SELECT} WHERE user_id = $1", user_id)), None)

    async def put(self, search: Search) -> None:
        sql = (
            f"INSERT INTO searches ({_COLUMNS}) VALUES ({placeholders(1, len(search))})"
            f" ON CONFLICT (user_id) {replacing(Search._fields[1:])}"
        )
        row = [int(value) if isinstance(value, bool) else value for value in search]
        await self._db.write(Statement(sql, row))

    async def cancel(self, user_id: int) -> None:
        await self._db.write(Statement(_DELETE, (user_id,), must_change=True))

    def taken(self, search: Search) -> Write:
        args = search.user_id, search.revision
        return Write(Statement(f"{_DELETE} AND revision = $2", args, must_change=True))

    def revised(self, search: Search) -> Write:
        sql = (
            "UPDATE searches SET revision = revision + 1, asked = $3, seen_at = $4, ends_at = $5"
            " WHERE user_id = $1 AND revision = $2"
        )
        args = search.user_id, search.revision, int(search.asked), search.seen_at, search.ends_at
        return Write(Statement(sql, args, must_change=True))

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._db.write(*cast(Sequence[Statement], writes))

    async def rename(self, user_id: int, name: str) -> None:
        sql = (
            "UPDATE searches SET name = $2, revision = revision + 1"
            " WHERE user_id = $1 AND anyone = 1"
        )
        await self._db.write(Statement(sql, (user_id, name)))

    async def look_later(self, search: Search, at: float) -> None:
        sql = "UPDATE searches SET look_at = $3 WHERE user_id = $1 AND starts_at = $2"
        await self._db.write(Statement(sql, (search.user_id, search.starts_at, at)))

    async def nearest(self, search: Search, now: float, most: int, *, anyone: bool) -> list[Search]:
        # Each half walks an index outwards from the rating, so a long queue costs no more.
        waiting = (
            f"{_SELECT} s WHERE {'anyone = 1' if anyone else 'guild_id = $7'} AND game = $2"
            " AND pace = $3 AND user_id <> $1 AND starts_at <= $5 AND ends_at > $5"
            f" AND {_NOT_BLOCKED}"
        )
        above = f"{waiting} AND rating >= $4 ORDER BY rating, starts_at LIMIT $6"
        below = f"{waiting} AND rating < $4 ORDER BY rating DESC, starts_at DESC LIMIT $6"
        return await self._read(
            f"SELECT * FROM ({above}) above UNION ALL SELECT * FROM ({below}) below",
            *(search.user_id, search.game, search.pace, search.rating, now, most),
            *(() if anyone else (search.guild_id,)),
        )

    async def to_look_at(self, now: float, most: int) -> list[Search]:
        sql = f"{_SELECT} WHERE look_at <= $1 AND ends_at > $1 ORDER BY look_at LIMIT $2"
        return await self._read(sql, now, most)

    async def to_end(self, now: float, most: int) -> list[Search]:
        sql = f"{_SELECT} WHERE ends_at <= $1 ORDER BY ends_at LIMIT $2"
        return await self._read(sql, now, most)

    async def games(self) -> set[str]:
        return {game for (game,) in await self._db.fetch("SELECT DISTINCT game FROM searches")}

    async def keep_to_server(self, guild_id: int) -> None:
        sql = "UPDATE searches SET anyone = 0, revision = revision + 1 WHERE guild_id = $1"
        await self._db.write(Statement(sql, (guild_id,)))

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM searches")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, _DELETE)

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(guild_id, "DELETE FROM searches WHERE guild_id = $1")

    async def _read(self, sql: str, *args: object) -> list[Search]:
        found = (Search(*row) for row in await self._db.fetch(sql, *args))
        return [
            each._replace(anyone=bool(each.anyone), pace=Pace(each.pace), asked=bool(each.asked))
            for each in found
        ]
