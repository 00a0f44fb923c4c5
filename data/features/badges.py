"""The queries on badges, and on the games that still have to be judged for them."""

from collections.abc import Iterable, Sequence
from typing import cast

from data.db.database import Database, Each, Statement, deletions, ids, on_shards, placeholders
from rules.engine.store import Shards, Write
from rules.match import Match


class SqlBadges:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM badges")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM badges WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        """Badges belong to people, and the queue's rows are deleted along with their matches."""
        return []

    async def held(self, user_ids: Sequence[int]) -> set[tuple[int, str]]:
        among = placeholders(1, len(user_ids))
        sql = f"SELECT user_id, badge FROM badges WHERE user_id IN ({among})"
        return {(user_id, badge) for user_id, badge in await self._db.fetch(sql, *user_ids)}

    async def give(self, user_id: int, names: Sequence[str]) -> None:
        sql = "INSERT INTO badges (user_id, badge) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        await self._db.write(Each(sql, [(user_id, name) for name in sorted(names)]))

    def given_in(self, match_id: int, awards: Iterable[tuple[int, str]]) -> list[Write]:
        sql = (
            "INSERT INTO badges (user_id, badge) SELECT user_id, $3 FROM members"
            " WHERE match_id = $1 AND user_id = $2 ON CONFLICT DO NOTHING"
        )
        # The rows are sorted, so that two games which end at once cannot deadlock on them.
        return [Write(Statement(sql, (match_id, *award))) for award in sorted(awards)]

    def queued(self, match: Match) -> Write:
        sql = "INSERT INTO badge_queue (match_id, guild_id, ended_at) VALUES ($1, $2, $3)"
        return Write(Statement(sql, (match.id, match.origin.guild_id, match.ending.at)))

    async def waiting(self, shards: Shards, most: int) -> list[int]:
        sql = (
            f"SELECT match_id FROM badge_queue WHERE {on_shards(shards)}"
            " ORDER BY ended_at DESC, match_id DESC LIMIT $1"
        )
        return [match_id for (match_id,) in await self._db.fetch(sql, most)]

    async def dequeue(self, match_id: int, writes: Sequence[Write] = ()) -> None:
        done = Statement("DELETE FROM badge_queue WHERE match_id = $1", (match_id,))
        await self._db.write(*cast(Sequence[Statement], writes), done)
