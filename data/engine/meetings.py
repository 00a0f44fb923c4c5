"""The queries on who has played whom today."""

from typing import Any

from data.db.database import Database, Statement, deletions, ids, placeholders
from rules.engine.store import Meeting, Write


class SqlMeetings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def times_met(self, meeting: Meeting, user_id: int) -> dict[int, int]:
        guild_id, game, day, user_ids = meeting
        rows = await self._db.fetch(
            "SELECT other.user_id, COUNT(*) FROM games_of_the_day own"
            " JOIN games_of_the_day other USING (guild_id, game, match_id)"
            " WHERE guild_id = $1 AND game = $2 AND own.day = $3 AND own.user_id = $4"
            f" AND other.user_id <> $4 AND other.user_id IN ({placeholders(5, len(user_ids))})"
            " GROUP BY other.user_id",
            *(guild_id, game, day, user_id, *user_ids),
        )
        return {row[0]: row[1] for row in rows}

    def note_meeting(self, meeting: Meeting, match_id: int) -> list[Write]:
        guild_id, game, day, user_ids = meeting
        forget = (
            "DELETE FROM games_of_the_day"
            " WHERE guild_id = $1 AND game = $2 AND user_id = $3 AND day <> $4"
        )
        note = "INSERT INTO games_of_the_day VALUES ($1, $2, $3, $4, $5)"
        writes = []
        for user_id in user_ids:
            person = guild_id, game, user_id
            writes.append(Write(Statement(forget, (*person, day))))
            writes.append(Write(Statement(note, (*person, match_id, day))))
        return writes

    async def export(self, user_id: int) -> list[dict[str, Any]]:
        rows = await self._db.fetch(
            "SELECT guild_id, game, day, match_id FROM games_of_the_day WHERE user_id = $1"
            " ORDER BY guild_id, game, day, match_id",
            user_id,
        )
        return [
            {"guild_id": str(guild_id), "game": game, "day": day, "match_id": str(match_id)}
            for guild_id, game, day, match_id in rows
        ]

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM games_of_the_day")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM games_of_the_day WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        return deletions(guild_id, "DELETE FROM games_of_the_day WHERE guild_id = $1")
