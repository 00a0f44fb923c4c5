"""The queries on people's choices for /play, their blocks and their abandoned games."""

from collections.abc import Sequence

from data.db.database import Database, Statement, deletions, ids, placeholders
from rules.engine.store import Write
from rules.features.pairing.people import Player

_UNBLOCK_ALL = "DELETE FROM pairing_blocks WHERE user_id = $1"


class SqlPeople:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def player(self, user_id: int) -> Player:
        ((shows_name, abandoned, blocked),) = await self._db.fetch(
            "SELECT MAX(shows_name), MAX(abandoned),"
            " (SELECT COUNT(*) FROM pairing_blocks WHERE user_id = $1)"
            " FROM pairing_people WHERE user_id = $1",
            user_id,
        )
        return Player(bool(shows_name), abandoned or 0, blocked)

    async def show_name(self, user_id: int, on: bool) -> None:
        sql = (
            "INSERT INTO pairing_people VALUES ($1, $2, 0)"
            " ON CONFLICT (user_id) DO UPDATE SET shows_name = excluded.shows_name"
        )
        await self._db.write(Statement(sql, (user_id, int(on))))

    def abandoned_one(self, user_id: int, most: int) -> Write:
        sql = (
            "INSERT INTO pairing_people VALUES ($1, 0, 1) ON CONFLICT (user_id) DO UPDATE"
            " SET abandoned = pairing_people.abandoned + 1 WHERE pairing_people.abandoned < $2"
        )
        return Write(Statement(sql, (user_id, most)))

    def finished_one(self, user_id: int) -> Write:
        sql = (
            "UPDATE pairing_people SET abandoned = abandoned - 1"
            " WHERE user_id = $1 AND abandoned > 0"
        )
        return Write(Statement(sql, (user_id,)))

    async def blocks_among(self, user_ids: Sequence[int]) -> list[tuple[int, int]]:
        among = f"IN ({placeholders(1, len(user_ids))})"
        sql = f"SELECT user_id, blocked_id FROM pairing_blocks WHERE user_id {among}"
        rows = await self._db.fetch(f"{sql} AND blocked_id {among}", *user_ids)
        return [(row[0], row[1]) for row in rows]

    async def block(self, user_id: int, blocked_id: int) -> None:
        block = "INSERT INTO pairing_blocks VALUES ($1, $2) ON CONFLICT DO NOTHING"
        revise = "UPDATE searches SET revision = revision + 1 WHERE user_id = $1"
        await self._db.write(Statement(block, (user_id, blocked_id)), Statement(revise, (user_id,)))

    async def unblock(self, user_id: int, blocked_id: int) -> None:
        await self._db.write(
            Statement(f"{_UNBLOCK_ALL} AND blocked_id = $2", (user_id, blocked_id))
        )

    async def unblock_all(self, user_id: int) -> None:
        await self._db.write(Statement(_UNBLOCK_ALL, (user_id,)))

    async def people(self) -> set[int]:
        return await ids(
            self._db,
            "SELECT user_id FROM pairing_people UNION SELECT user_id FROM pairing_blocks"
            " UNION SELECT blocked_id FROM pairing_blocks",
        )

    def erase(self, user_id: int) -> list[Write]:
        return deletions(
            user_id,
            "DELETE FROM pairing_people WHERE user_id = $1",
            "DELETE FROM pairing_blocks WHERE blocked_id = $1",
            _UNBLOCK_ALL,
        )

    def erase_server(self, guild_id: int) -> list[Write]:
        return []
