"""The queries on the rating for the whole bot."""

from collections.abc import Sequence

from data.db.database import Database, Statement, deletions, ids, replacing
from rules.engine.rating import Rating
from rules.engine.store import Write
from rules.features.pairing.ratings import Strength

_VALUES = (*Rating._fields, "games", "wins")
_COLUMNS = ", ".join(("user_id", "game", *_VALUES))
# Every result adds one game, so the count of games serves as the row's revision.
_SAVE = (
    f"INSERT INTO pairing_ratings ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7)"
    f" ON CONFLICT (user_id, game) {replacing(_VALUES)}"
    " WHERE pairing_ratings.games + 1 = excluded.games"
)


class SqlStrengths:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_person(self, user_id: int) -> list[Strength]:
        sql = f"SELECT {_COLUMNS} FROM pairing_ratings WHERE user_id = $1 ORDER BY game"
        return [
            Strength(user_id, game, Rating(*rating), games, wins)
            for _, game, *rating, games, wins in await self._db.fetch(sql, user_id)
        ]

    def saved(self, strengths: Sequence[Strength]) -> list[Write]:
        # The rows are sorted, so that two games which end at once cannot deadlock on them.
        rows = [(s.user_id, s.game, *s.rating, s.games, s.wins) for s in sorted(strengths)]
        return [Write(Statement(_SAVE, row, must_change=True)) for row in rows]

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM pairing_ratings")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM pairing_ratings WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return []
