"""The queries on who hears of open lobbies, and when they last did."""

from collections.abc import Sequence

from data.db.database import Database, Each, Statement, deletions, ids, on_shards, server_row
from rules.engine.store import Shards, Write

_TAKE_UP = (
    "INSERT INTO lobby_notices VALUES ($1, $2, $3) ON CONFLICT (guild_id) DO UPDATE"
    " SET match_id = $2{} WHERE lobby_notices.match_id < $2"
)


class SqlLobbyAlerts:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM subscribers"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM subscribers WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(
            guild_id,
            "DELETE FROM subscribers WHERE guild_id = $1",
            "DELETE FROM lobby_notices WHERE guild_id = $1",
        )

    async def subscribe(self, guild_id: int, user_id: int) -> None:
        person = "INSERT INTO subscribers VALUES ($1, $2, 0) ON CONFLICT DO NOTHING"
        await self._db.write(server_row(guild_id), Statement(person, (guild_id, user_id)))

    async def unsubscribe(self, guild_id: int, user_ids: Sequence[int]) -> None:
        sql = "DELETE FROM subscribers WHERE guild_id = $1 AND user_id = $2"
        await self._db.write(Each(sql, [(guild_id, user_id) for user_id in sorted(user_ids)]))

    async def subscriptions(self, user_id: int) -> dict[int, float]:
        sql = "SELECT guild_id, told_at FROM subscribers WHERE user_id = $1"
        return {row[0]: row[1] for row in await self._db.fetch(sql, user_id)}

    async def subscribers(self, guild_id: int, told_before: float, most: int) -> list[int]:
        sql = (
            "SELECT user_id FROM subscribers WHERE guild_id = $1 AND told_at <= $2"
            " ORDER BY told_at, user_id LIMIT $3"
        )
        return [user_id for (user_id,) in await self._db.fetch(sql, guild_id, told_before, most)]

    async def lobbies(
        self, ids: range, server_before: float, person_before: float, shards: Shards, most: int
    ) -> list[int]:
        sql = (
            "SELECT id FROM matches WHERE id >= $1 AND id < $2 AND status = 'lobby'"
            f" AND {on_shards(shards)} AND NOT EXISTS (SELECT 1 FROM lobby_notices"
            " WHERE guild_id = matches.guild_id AND (match_id >= matches.id OR told_at > $3))"
            " AND EXISTS (SELECT 1 FROM subscribers"
            " WHERE guild_id = matches.guild_id AND told_at <= $4) ORDER BY id LIMIT $5"
        )
        rows = await self._db.fetch(sql, ids.start, ids.stop, server_before, person_before, most)
        return [match_id for (match_id,) in rows]

    async def pass_over(self, guild_id: int, match_id: int) -> None:
        await self._db.write(Statement(_TAKE_UP.format(""), (guild_id, match_id, 0.0)))

    async def servers_dated_after(self, moment: float, match_id: int) -> list[int]:
        sql = "SELECT guild_id FROM lobby_notices WHERE told_at > $1 OR match_id > $2"
        return [guild_id for (guild_id,) in await self._db.fetch(sql, moment, match_id)]

    async def date_back(self, guild_id: int, moment: float, match_id: int) -> None:
        lobby = "UPDATE lobby_notices SET match_id = $2 WHERE guild_id = $1 AND match_id > $2"
        server = "UPDATE lobby_notices SET told_at = $2 WHERE guild_id = $1 AND told_at > $2"
        people = "UPDATE subscribers SET told_at = $2 WHERE guild_id = $1 AND told_at > $2"
        await self._db.write(
            Statement(lobby, (guild_id, match_id)),
            Statement(server, (guild_id, moment)),
            Statement(people, (guild_id, moment)),
        )

    async def claim(
        self, guild_id: int, match_id: int, user_ids: Sequence[int], now: float, before: float
    ) -> None:
        server = _TAKE_UP.format(", told_at = $3") + " AND lobby_notices.told_at <= $4"
        person = "UPDATE subscribers SET told_at = $3 WHERE guild_id = $1 AND user_id = $2"
        await self._db.write(
            Statement(server, (guild_id, match_id, now, before), must_change=True),
            *(Statement(person, (guild_id, u, now), must_change=True) for u in sorted(user_ids)),
        )
