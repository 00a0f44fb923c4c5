"""The queries on a server's choices for its champions, and on who holds their role."""

from data.db.database import Database, Statement, deletions, ids, on_shards, server_row
from rules.engine.store import Shards, Write
from rules.features.champions.roles import Choices, Holder, Holding

_CHOICES = f"SELECT {', '.join(Choices._fields)} FROM champion_settings"
_WAKE = "UPDATE champion_settings SET due_at = 0, revision = revision + 1 WHERE guild_id = $1"


class SqlRoles:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def choices(self, guild_id: int) -> Choices:
        rows = await self._db.fetch(f"{_CHOICES} WHERE guild_id = $1", guild_id)
        return Choices(*rows[0]) if rows else Choices(guild_id)

    async def choose_channel(self, guild_id: int, channel_id: int) -> None:
        await self._choose(guild_id, "channel_id", channel_id)

    async def choose_role(self, guild_id: int, role_id: int) -> None:
        await self._choose(guild_id, "role_id", role_id)

    async def note_made_role(self, guild_id: int, role_id: int) -> None:
        await self._choose(guild_id, "made_role_id", role_id)

    def woken(self, guild_id: int) -> Write:
        return Write(Statement(_WAKE, (guild_id,)))

    async def due(self, now: float, shards: Shards, most: int) -> list[Choices]:
        sql = f"{_CHOICES} WHERE due_at <= $1 AND {on_shards(shards)} ORDER BY due_at LIMIT $2"
        return [Choices(*row) for row in await self._db.fetch(sql, now, most)]

    async def rest(self, choices: Choices, until: float | None) -> None:
        sql = "UPDATE champion_settings SET due_at = $3 WHERE guild_id = $1 AND revision = $2"
        await self._db.write(Statement(sql, (choices.guild_id, choices.revision, until)))

    async def holders(self, guild_id: int) -> list[Holder]:
        return await self._holders("guild_id", guild_id)

    async def held_by(self, user_id: int) -> list[Holder]:
        return await self._holders("user_id", user_id)

    async def save(self, holder: Holder) -> None:
        sql = (
            "INSERT INTO role_holders SELECT $1, $2, $3, $4"
            " WHERE EXISTS (SELECT 1 FROM winners WHERE user_id = $3 AND guild_id = $1)"
            " ON CONFLICT (guild_id, role_id, user_id) DO UPDATE SET holding = excluded.holding"
        )
        await self._db.write(Statement(sql, holder, must_change=True))

    async def drop(self, holder: Holder) -> None:
        sql = "DELETE FROM role_holders WHERE guild_id = $1 AND role_id = $2 AND user_id = $3"
        await self._db.write(Statement(sql, holder[:3]))

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM role_holders")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM role_holders WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(
            guild_id,
            "DELETE FROM role_holders WHERE guild_id = $1",
            "DELETE FROM champion_settings WHERE guild_id = $1",
        )

    async def _choose(self, guild_id: int, column: str, chosen: int) -> None:
        sql = (
            f"INSERT INTO champion_settings (guild_id, {column}) VALUES ($1, $2)"
            f" ON CONFLICT (guild_id) DO UPDATE SET {column} = $2"
        )
        await self._db.write(
            server_row(guild_id), Statement(sql, (guild_id, chosen)), Statement(_WAKE, (guild_id,))
        )

    async def _holders(self, column: str, value: int) -> list[Holder]:
        sql = (
            f"SELECT {', '.join(Holder._fields)} FROM role_holders WHERE {column} = $1"
            " ORDER BY guild_id, role_id, user_id"
        )
        rows = await self._db.fetch(sql, value)
        return [Holder(guild, role, user, Holding(holding)) for guild, role, user, holding in rows]
