"""The queries on the Journey."""

import msgspec

from data.db.database import Database, Row, Statement, deletions, ids, placeholders
from rules.engine.store import Write
from rules.features.journey.progress import Visit
from rules.features.journey.stars import Result, Stars

_COLUMNS = ", ".join(Visit._fields)
_VALUES = placeholders(2, len(Visit._fields))


class SqlJourney:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT DISTINCT user_id FROM journey")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM journey WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return []

    async def visits(self, user_id: int) -> list[Visit]:
        sql = f"SELECT {_COLUMNS} FROM journey WHERE user_id = $1 ORDER BY played_at, level"
        return [_visit(row) for row in await self._db.fetch(sql, user_id)]

    async def swap(self, user_id: int, old: Visit | None, new: Visit) -> None:
        sql = f"INSERT INTO journey (user_id, {_COLUMNS}) VALUES ($1, {_VALUES})"
        args = user_id, *_row(new)
        if old:
            # This is no upsert, so a move that overlaps an erasure cannot bring the row back.
            sql = (
                f"UPDATE journey SET ({_COLUMNS}) = ({_VALUES})"
                " WHERE user_id = $1 AND level = $2 AND number = $10 AND chosen = $11"
            )
            args += old.number, ",".join(old.chosen)
        await self._db.write(Statement(sql, args, must_change=True))


def _row(visit: Visit) -> Row:
    level, stars, number, design, seed, chosen, result, played_at = visit
    judged = msgspec.json.encode(result).decode()
    return level, int(stars), number, design, seed, ",".join(chosen), judged, played_at


def _visit(row: Row) -> Visit:
    level, stars, number, design, seed, chosen, judged, played_at = row
    steps = tuple(filter(None, chosen.split(",")))
    result = msgspec.json.decode(judged, type=Result | None)
    return Visit(level, Stars(stars), number, design, seed, steps, result, played_at)
