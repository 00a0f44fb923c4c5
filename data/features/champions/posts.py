"""The queries on the podiums' posts."""

from data.db.database import Database, Row, Statement, on_shards
from data.features.champions.podiums import IS_KEY, KEY, WINNER, WINNERS_IN_ORDER, key_of
from rules.engine.podiums import Podium, Winner
from rules.engine.store import Shards
from rules.features.champions.posts import Post
from rules.match.parts import Source

_CHANNEL = (
    "COALESCE(NULLIF(channel_id, 0),"
    " (SELECT channel_id FROM champion_settings WHERE guild_id = podiums.guild_id), 0)"
)
"""A podium that has no channel of its own goes to the one that the server has chosen."""


class SqlPodiumPosts:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def due(self, now: float, shards: Shards, most: int) -> list[Post]:
        sql = (
            f"SELECT {KEY}, at, {_CHANNEL}, language, due_at, tried_at, message_id, erasures"
            f" FROM podiums WHERE due_at <= $1 AND {on_shards(shards)} ORDER BY due_at LIMIT $2"
        )
        return [await self._post(row) for row in await self._db.fetch(sql, now, most)]

    async def swap(self, before: Post, after: Post) -> None:
        sql = (
            "UPDATE podiums SET due_at = $7, tried_at = $8, channel_id = $9"
            f" WHERE {IS_KEY} AND due_at = $5 AND erasures = $6"
        )
        was = *key_of(before.podium), before.due_at, before.erasures
        args = *was, after.due_at, after.tried_at, after.podium.channel_id
        await self._db.write(Statement(sql, args, must_change=True))

    async def close(self, post: Post) -> None:
        sql = (
            "UPDATE podiums SET message_id = $5, tried_at = 0,"
            " due_at = CASE WHEN erasures <> $6 AND $7 THEN 0 END"
            f" WHERE {IS_KEY}"
        )
        args = *key_of(post.podium), post.message_id, post.erasures, post.message_id != 0
        await self._db.write(Statement(sql, args))

    async def _post(self, row: Row) -> Post:
        guild_id, game, kind, number, at, channel_id, language, *delivery = row
        sql = f"SELECT {WINNER} FROM winners WHERE {IS_KEY} {WINNERS_IN_ORDER}"
        winners = [Winner(*each) for each in await self._db.fetch(sql, *row[:4])]
        podium = Podium(Source(kind, number), guild_id, game, at, winners, channel_id, language)
        return Post(podium, *delivery)
