"""The queries on leaderboards. In most, $1 is the server, $2 the game and $3 the month."""

from typing import Any, NamedTuple

from data.db.database import Database, Statement, deletions, ids
from rules.engine.store import Write
from rules.features.rankings.leaderboards import Entry, Ranking

_OFF = "FROM taken_off off WHERE guild_id = $1 AND COALESCE(back_in > $3, TRUE)"


class _List(NamedTuple):
    """The pieces of SQL in which the monthly and the all-time leaderboard differ."""

    table: str
    rows: str
    score: str
    order: str
    tie_break: str
    """The condition that a row with the same score as the row `own` is not listed below it."""

    @property
    def listed(self) -> str:
        return f"{self.rows} AND user_id NOT IN (SELECT user_id {_OFF})"

    def counted(self, condition: str = "TRUE") -> str:
        """SQL that counts the listed rows. For speed, it subtracts the few who are taken off."""
        rows = f"FROM {self.table} WHERE {self.rows} AND {condition}"
        theirs = f"SELECT 1 {rows} AND user_id = off.user_id"
        return f"(SELECT COUNT(*) {rows}) - (SELECT COUNT(({theirs})) {_OFF})"


_ALL_TIME = _List(
    "standings",
    "guild_id = $1 AND game = $2 AND games > 0",
    "rating",
    "rating DESC, user_id",
    "user_id <= own.user_id",
)
_MONTH = _List(
    "seasons",
    "guild_id = $1 AND game = $2 AND month = $3",
    "points",
    "points DESC, wins DESC, reached_at, user_id",
    "(own.wins, reached_at, user_id) <= (wins, own.reached_at, own.user_id)",
)
_NAME = (
    "COALESCE((SELECT name FROM standings"
    " WHERE guild_id = $1 AND game = $2 AND user_id = own.user_id), '')"
)
_ADD_RESULT = (
    "INSERT INTO seasons VALUES ($1, $2, $3, $4, $5, $6, 1, $7)"
    " ON CONFLICT (guild_id, game, month, user_id) DO UPDATE"
    " SET points = CASE WHEN seasons.points + $8 > 0 THEN seasons.points + $8 ELSE 0 END,"
    " wins = seasons.wins + $6, games = seasons.games + 1, reached_at = $7"
)


class SqlLeaderboards:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM seasons UNION SELECT user_id FROM taken_off"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(
            user_id,
            "DELETE FROM seasons WHERE user_id = $1",
            "DELETE FROM taken_off WHERE user_id = $1",
        )

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(
            guild_id,
            "DELETE FROM seasons WHERE guild_id = $1",
            "DELETE FROM taken_off WHERE guild_id = $1",
        )

    def result(self, ranking: Ranking, user_id: int, points: int, at: float) -> Write:
        args = (*ranking[:3], user_id, max(points, 0), int(points > 0), at, points)
        return Write(Statement(_ADD_RESULT, args))

    def comeback(self, ranking: Ranking, user_id: int, opened_at: float) -> Write:
        sql = (
            "UPDATE taken_off SET back_in = $3"
            " WHERE guild_id = $1 AND user_id = $2 AND back_in IS NULL AND at < $4"
        )
        return Write(Statement(sql, (ranking.guild_id, user_id, ranking.month, opened_at)))

    async def entries(self, ranking: Ranking, skip: int, most: int) -> list[Entry]:
        of = _list(ranking)
        # The outer query looks up the names, or PostgreSQL would do so for the skipped rows too.
        rows = await self._db.fetch(
            f"SELECT user_id, {_NAME}, {of.score}, wins, games FROM (SELECT * FROM {of.table}"
            f" WHERE {of.listed} ORDER BY {of.order} LIMIT $4 OFFSET $5) own ORDER BY {of.order}",
            *(*ranking[:3], most, skip),
        )
        entries: list[Entry] = []
        for at, row in enumerate(rows, skip + 1):
            entry = Entry(at, *row)
            if entries and entries[-1].score == entry.score:
                entry = entry._replace(place=entries[-1].place)
            elif skip and not entries:  # The first row may share its place with an earlier page.
                entry = await self.entry(ranking, entry.user_id) or entry
            entries.append(entry)
        return entries

    async def entry(self, ranking: Ranking, user_id: int) -> Entry | None:
        of = _list(ranking)
        place = "1 + " + of.counted(f"{of.score} > own.{of.score}")
        rows = await self._db.fetch(
            f"SELECT {place}, user_id, {_NAME}, {of.score}, wins, games FROM {of.table} own"
            f" WHERE {of.listed} AND user_id = $4",
            *(*ranking[:3], user_id),
        )
        return Entry(*rows[0]) if rows else None

    async def row_of(self, ranking: Ranking, user_id: int) -> int:
        of = _list(ranking)
        row = of.counted(
            f"{of.score} >= own.{of.score} AND ({of.score} > own.{of.score} OR {of.tie_break})"
        )
        sql = f"SELECT {row} FROM {of.table} own WHERE {of.listed} AND user_id = $4"
        return sum(found for (found,) in await self._db.fetch(sql, *ranking[:3], user_id))

    async def count(self, ranking: Ranking) -> int:
        sql = f"SELECT {_list(ranking).counted()}"
        return sum(count for (count,) in await self._db.fetch(sql, *ranking[:3]))

    async def winners_before(self, ranking: Ranking) -> list[Entry]:
        listed = (
            "FROM seasons own WHERE guild_id = $1 AND game = $2 AND NOT EXISTS"
            " (SELECT 1 FROM taken_off WHERE guild_id = $1 AND user_id = own.user_id"
            " AND COALESCE(back_in > own.month, TRUE))"
        )
        best = (
            f"SELECT month, points {listed} AND month < $3 AND points > 0"
            " ORDER BY month DESC, points DESC LIMIT 1"
        )
        rows = await self._db.fetch(
            f"SELECT month, user_id, {_NAME}, points, wins, games {listed}"
            f" AND (month, points) = ({best}) ORDER BY {_MONTH.order}",
            *ranking[:3],
        )
        return [Entry(*row) for row in rows]

    async def take_off(self, guild_id: int, user_id: int, at: float) -> None:
        sql = (
            "INSERT INTO taken_off (guild_id, user_id, at)"
            " SELECT guild_id, user_id, $3 FROM standings WHERE user_id = $2 AND guild_id = $1"
            " LIMIT 1 ON CONFLICT (guild_id, user_id) DO UPDATE SET at = $3, back_in = NULL"
        )
        await self._db.write(Statement(sql, (guild_id, user_id, at)))

    async def put_back(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM taken_off WHERE guild_id = $1 AND user_id = $2"
        await self._db.write(Statement(sql, (guild_id, user_id)))

    async def taken_off(self, guild_id: int) -> list[Entry]:
        # The `+ 0` makes SQLite use the index by person, and not the far larger one by server.
        name = "SELECT MAX(name) FROM standings WHERE user_id = own.user_id AND guild_id + 0 = $1"
        rows = await self._db.fetch(
            f"SELECT user_id, COALESCE(({name}), '') FROM taken_off own"
            " WHERE guild_id = $1 ORDER BY at DESC, user_id",
            guild_id,
        )
        return [Entry(place, *row) for place, row in enumerate(rows, 1)]

    async def export(self, user_id: int) -> dict[str, Any]:
        async def rows(table: str, *columns: str) -> list[dict[str, Any]]:
            names = ", ".join(("guild_id", *columns))
            sql = f"SELECT {names} FROM {table} WHERE user_id = $1 ORDER BY {names}"
            return [
                {"guild_id": str(guild_id), **dict(zip(columns, values, strict=True))}
                for guild_id, *values in await self._db.fetch(sql, user_id)
            ]

        totals = ("game", "month", "points", "wins", "games", "reached_at")
        return {
            "seasons": await rows("seasons", *totals),
            "taken_off_leaderboards": await rows("taken_off", "at", "back_in"),
        }


def _list(ranking: Ranking) -> _List:
    return _ALL_TIME if ranking.all_time else _MONTH
