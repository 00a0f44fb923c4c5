"""The queries on podiums and their winners."""

from typing import Any

from data.db.database import Database, Statement, deletions, ids, placeholders
from rules.engine.podiums import Podium, Winner
from rules.engine.store import Write
from rules.features.champions.titles import Title

KEY = "guild_id, game, kind, number"
IS_KEY = "guild_id = $1 AND game = $2 AND kind = $3 AND number = $4"
WINNER = ", ".join(Winner._fields)
WINNERS_IN_ORDER = "ORDER BY place, wins DESC, games, name, user_id"


def key_of(podium: Podium) -> tuple[int, str, str, int]:
    return podium.guild_id, podium.game, podium.source.kind, podium.source.id


class SqlPodiums:
    def __init__(self, database: Database) -> None:
        self._db = database

    def added(self, podium: Podium) -> list[Write]:
        key = key_of(podium)
        # A podium that is reported again takes no more winners, not even one who was erased.
        add_winner = (
            f"INSERT INTO winners ({KEY}, {WINNER}) SELECT {placeholders(1, 10)}"
            f" WHERE NOT EXISTS (SELECT 1 FROM podiums WHERE {IS_KEY}) ON CONFLICT DO NOTHING"
        )
        add_podium = (
            f"INSERT INTO podiums ({KEY}, at, channel_id, language, due_at)"
            f" VALUES ({placeholders(1, 7)}, 0) ON CONFLICT DO NOTHING"
        )
        return [
            *(Write(Statement(add_winner, (*key, *each))) for each in podium.winners),
            Write(Statement(add_podium, (*key, podium.at, podium.channel_id, podium.language))),
        ]

    async def champions(self, guild_id: int, game: str) -> list[Winner]:
        latest = (
            f"SELECT {KEY} FROM podiums WHERE guild_id = $1 AND game = $2"
            " ORDER BY at DESC, kind DESC, number DESC LIMIT 1"
        )
        sql = f"SELECT {WINNER} FROM winners WHERE ({KEY}) = ({latest}) AND place = 1"
        rows = await self._db.fetch(f"{sql} {WINNERS_IN_ORDER}", guild_id, game)
        return [Winner(*row) for row in rows]

    async def titles(self, guild_id: int, user_id: int) -> list[Title]:
        sql = (
            "SELECT game, kind, COUNT(*) FROM winners"
            " WHERE user_id = $2 AND guild_id = $1 AND place = 1 GROUP BY game, kind"
        )
        return sorted(Title(*row) for row in await self._db.fetch(sql, guild_id, user_id))

    async def games(self) -> set[str]:
        return {game for (game,) in await self._db.fetch("SELECT DISTINCT game FROM podiums")}

    async def export(self, user_id: int) -> list[dict[str, Any]]:
        columns = "game", "kind", "at", "place", "name", "points", "wins", "games"
        sql = (
            f"SELECT guild_id, {', '.join(columns)} FROM winners JOIN podiums USING ({KEY})"
            f" WHERE user_id = $1 ORDER BY at, {KEY}"
        )
        return [
            {"guild_id": str(guild_id), **dict(zip(columns, values, strict=True))}
            for guild_id, *values in await self._db.fetch(sql, user_id)
        ]

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM winners")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(
            user_id,
            "UPDATE podiums SET erasures = erasures + 1,"
            " due_at = CASE WHEN message_id = 0 THEN due_at ELSE 0 END"
            f" WHERE ({KEY}) IN (SELECT {KEY} FROM winners WHERE user_id = $1)",
            "DELETE FROM winners WHERE user_id = $1",
        )

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(
            guild_id,
            "DELETE FROM podiums WHERE guild_id = $1",
            "DELETE FROM winners WHERE guild_id = $1",
        )
