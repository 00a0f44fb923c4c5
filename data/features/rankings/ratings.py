"""The queries on standings and head-to-head scores."""

import sys
from collections.abc import Mapping, Sequence

from data.db.database import Database, Each, Statement, deletions, ids, placeholders, replacing
from rules.engine.store import Write
from rules.features.rankings.standing import Rivalry, Standing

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


class SqlRatings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM standings"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(
            user_id,
            # No index of `rivalries` begins with user_id, so its rows are found by their standings.
            "DELETE FROM rivalries WHERE (guild_id, game, user_id) IN"
            " (SELECT guild_id, game, user_id FROM standings WHERE user_id = $1)",
            "DELETE FROM rivalries WHERE rival_id = $1",
            "DELETE FROM standings WHERE user_id = $1",
        )

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(
            guild_id,
            "DELETE FROM rivalries WHERE guild_id = $1",
            "DELETE FROM standings WHERE guild_id = $1",
        )

    async def standings(self, guild_id: int, game: str, user_ids: Sequence[int]) -> list[Standing]:
        if not user_ids:
            return []
        where = f"guild_id = $1 AND game = $2 AND user_id IN ({placeholders(3, len(user_ids))})"
        found = {s.user_id: s for s in await self._standings(where, guild_id, game, *user_ids)}
        return [found.get(user_id) or Standing(guild_id, game, user_id) for user_id in user_ids]

    def results(
        self, standings: Sequence[Standing], beaten: Sequence[tuple[int, int]]
    ) -> list[Write]:
        # The rows are sorted, so that two games which end at once cannot deadlock on them.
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
        # This is a subquery because PostgreSQL may plan a join badly while its statistics are old.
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

    async def _standings(self, where: str, *args: object) -> list[Standing]:
        rows = await self._db.fetch(f"SELECT {_COLUMNS} FROM standings WHERE {where}", *args)
        return [Standing(*row) for row in rows]
