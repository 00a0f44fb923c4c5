"""The queries on settings, preferences and standings."""

import logging
import sys
from collections.abc import Mapping, Sequence

import msgspec

from data import schema
from data.database import Database, Each, Statement, on_shards, placeholders, replacing
from rules.engine.community import Preferences, Rivalry, ServerSettings, Standing
from rules.engine.store import Shards, Write

log = logging.getLogger(__name__)

_COLUMNS = ", ".join(Standing._fields)
# Every result adds one game, so the count of games serves as the row's revision.
_SAVE_STANDING = (
    f"INSERT INTO standings ({_COLUMNS}) VALUES ({placeholders(1, len(Standing._fields))})"
    f" ON CONFLICT (guild_id, game, user_id) {replacing(Standing._fields[3:])}"
    " WHERE standings.games + standings.unrated_games + 1"
    " = excluded.games + excluded.unrated_games"
)
_ADD_RIVALRY = (
    "INSERT INTO rivalries (guild_id, game, user_id, rival_id, ahead, behind)"
    " VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guild_id, game, user_id, rival_id) DO UPDATE"
    " SET ahead = rivalries.ahead + excluded.ahead, behind = rivalries.behind + excluded.behind"
)
_PURGE_ROWS = 500


class SqlCommunity:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def settings(self, guild_id: int) -> ServerSettings:
        rows = await self._db.fetch("SELECT settings FROM servers WHERE guild_id = $1", guild_id)
        try:
            return msgspec.json.decode(rows[0][0] if rows else "{}", type=ServerSettings)
        except msgspec.DecodeError:
            # Failing here would also lock the server out of /settings, the only way to mend them.
            log.error("The settings of server %d cannot be read; using the defaults", guild_id)
            return ServerSettings()

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None:
        sql = (
            "INSERT INTO servers (guild_id, settings) VALUES ($1, $2)"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings"
        )
        await self._db.write(Statement(sql, (guild_id, msgspec.json.encode(settings).decode())))

    async def preferences(self, user_id: int) -> Preferences:
        sql = "SELECT card_dms, pings FROM preferences WHERE user_id = $1"
        rows = await self._db.fetch(sql, user_id)
        return Preferences(*map(bool, rows[0])) if rows else Preferences()

    async def save_preferences(self, user_id: int, preferences: Preferences) -> None:
        sql = (
            "INSERT INTO preferences (user_id, card_dms, pings) VALUES ($1, $2, $3) ON CONFLICT"
            " (user_id) DO UPDATE SET card_dms = excluded.card_dms, pings = excluded.pings"
        )
        await self._db.write(Statement(sql, (user_id, *map(int, preferences))))

    async def standings(self, guild_id: int, game: str, user_ids: Sequence[int]) -> list[Standing]:
        if not user_ids:
            return []
        where = f"guild_id = $1 AND game = $2 AND user_id IN ({placeholders(3, len(user_ids))})"
        found = {s.user_id: s for s in await self._standings(where, guild_id, game, *user_ids)}
        return [found.get(user_id) or Standing(guild_id, game, user_id) for user_id in user_ids]

    def results(
        self, standings: Sequence[Standing], beaten: Sequence[tuple[int, int]]
    ) -> list[Write]:
        # In order of person, so that two games ending at once cannot deadlock on the rows.
        statements = [Statement(_SAVE_STANDING, s, must_change=True) for s in sorted(standings)]
        where = standings[0].guild_id, standings[0].game
        for ahead, behind in beaten:
            statements.append(Statement(_ADD_RIVALRY, (*where, ahead, behind, 1, 0)))
            statements.append(Statement(_ADD_RIVALRY, (*where, behind, ahead, 0, 1)))
        return list(map(Write, statements))

    async def rename(self, guild_id: int, names: Mapping[int, str]) -> None:
        sql = "UPDATE standings SET name = $3 WHERE user_id = $2 AND guild_id = $1"
        await self._db.write(Each(sql, [(guild_id, *each) for each in sorted(names.items())]))

    async def standings_of(self, user_id: int) -> list[Standing]:
        return await self._standings("user_id = $1", user_id)

    async def rivalries(
        self, user_id: int, guild_id: int, game: str, most: int | None = None, first_id: int = 0
    ) -> list[Rivalry]:
        # Not a join, which PostgreSQL may plan badly while its statistics are behind.
        name = "SELECT name FROM standings WHERE guild_id = $2 AND game = $3 AND user_id = rival_id"
        sql = (
            f"SELECT guild_id, game, rival_id, COALESCE(({name}), ''), ahead, behind"
            " FROM rivalries WHERE user_id = $1 AND guild_id = $2 AND game = $3"
        )
        key = (user_id, guild_id, game, first_id)
        first = await self._db.fetch(f"{sql} AND rival_id = $4", *key) if first_id else []
        others = await self._db.fetch(
            f"{sql} AND rival_id <> $4 ORDER BY ahead + behind DESC, rival_id LIMIT $5",
            *(*key, most or sys.maxsize),
        )
        return [Rivalry(*row) for row in (*first, *others)][:most]

    async def forget_person(self, user_id: int) -> None:
        deletions = (
            "DELETE FROM rivalries WHERE (guild_id, game, user_id) IN"
            " (SELECT guild_id, game, user_id FROM standings WHERE user_id = $1)",
            "DELETE FROM rivalries WHERE rival_id = $1",
            *(
                f"DELETE FROM {t} WHERE user_id = $1"
                for t in _having("user_id", "members", "rivalries")
            ),
            "DELETE FROM matches WHERE status = 'damaged'"
            " AND id IN (SELECT match_id FROM members WHERE user_id = $1)",
        )
        await self._db.write(*(Statement(sql, (user_id,)) for sql in deletions))
        await self._db.scrub()

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        sql = f"SELECT guild_id, removed_at FROM servers WHERE {on_shards(shards)}"
        return {row[0]: row[1] for row in await self._db.fetch(sql)}

    async def set_removed(self, guild_id: int, at: float | None) -> None:
        sql = "UPDATE servers SET removed_at = $2 WHERE guild_id = $1"
        await self._db.write(Statement(sql, (guild_id, at)))

    async def forget_servers(self, removed_before: float) -> None:
        removed = "SELECT guild_id FROM servers WHERE removed_at <= $1"
        # Every deletion checks again, because the bot may be invited back meanwhile.
        theirs = f"guild_id = $2 AND EXISTS ({removed} AND guild_id = $2)"
        some = f"SELECT id FROM matches WHERE {theirs} LIMIT {_PURGE_ROWS}"
        for (guild_id,) in await self._db.fetch(removed, removed_before):
            args = (removed_before, guild_id)
            # A little at a time, so that other servers' moves get in between.
            while await self._db.fetch(some, *args):
                await self._db.write(Statement(f"DELETE FROM matches WHERE id IN ({some})", args))
            tables = (*_having("guild_id", "matches", "servers"), "servers")
            await self._db.write(
                *(Statement(f"DELETE FROM {table} WHERE {theirs}", args) for table in tables)
            )

    async def _standings(self, where: str, *args: object) -> list[Standing]:
        rows = await self._db.fetch(f"SELECT {_COLUMNS} FROM standings WHERE {where}", *args)
        return [Standing(*row) for row in rows]


def _having(column: str, *but: str) -> list[str]:
    """From the schema, so that no new table is overlooked. Each comes before what it refers to."""
    return [table for table in reversed(schema.tables(having=column)) if table not in but]
