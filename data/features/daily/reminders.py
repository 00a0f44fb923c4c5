"""The queries on daily reminders."""

from data.db.database import Database, Statement, deletions, ids, replacing
from rules.engine.store import Write
from rules.features.daily.reminders import Reminder

_COLUMNS = ", ".join(Reminder._fields)
_DELETE = "DELETE FROM daily_reminders WHERE user_id = $1"


class SqlReminders:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, user_id: int) -> Reminder | None:
        sql = f"SELECT {_COLUMNS} FROM daily_reminders WHERE user_id = $1"
        rows = await self._db.fetch(sql, user_id)
        return Reminder(*rows[0]) if rows else None

    async def put(self, reminder: Reminder) -> None:
        await self._db.write(_put(reminder))

    async def delete(self, user_id: int) -> None:
        await self._db.write(Statement(_DELETE, (user_id,)))

    async def swap(self, old: Reminder, new: Reminder | None) -> None:
        taken = Statement(f"{_DELETE} AND due_at = $2", (old.user_id, old.due_at), must_change=True)
        await self._db.write(taken, *([_put(new)] if new else []))

    async def due(self, now: float, latest: float, most: int) -> list[Reminder]:
        sql = (
            f"SELECT {_COLUMNS} FROM daily_reminders WHERE due_at <= $1 OR due_at > $2"
            " ORDER BY due_at LIMIT $3"
        )
        return [Reminder(*row) for row in await self._db.fetch(sql, now, latest, most)]

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM daily_reminders")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, _DELETE)

    def erase_server(self, guild_id: int) -> list[Write]:
        return []


def _put(reminder: Reminder) -> Statement:
    sql = (
        f"INSERT INTO daily_reminders ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7)"
        f" ON CONFLICT (user_id) {replacing(Reminder._fields[1:])}"
    )
    return Statement(sql, reminder)
