"""The queries on heartbeats, outages, logins and notes."""

from collections.abc import Sequence

from data.db.database import Database, Each, Statement
from rules.engine.store import Login, Outage, Shards

OUTAGES_KEPT = 10_000
"""Outages are kept by count and not by age, or a clock that is set ahead would delete them all."""
_SKEW_SECONDS = 10


class SqlHosting:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def last_heartbeat(self, shard_count: int, shard_id: int) -> float | None:
        sql = "SELECT MAX(at) FROM heartbeats WHERE shard_count <> $1 OR shard_id = $2"
        last: float | None = (await self._db.fetch(sql, shard_count, shard_id))[0][0]
        return last

    async def heartbeat(self, shards: Shards, now: float, outages: Sequence[Outage]) -> None:
        await self._db.write(
            Each(
                "INSERT INTO heartbeats (shard_count, shard_id, at) VALUES ($1, $2, $3)"
                " ON CONFLICT (shard_count, shard_id) DO UPDATE SET at = excluded.at",
                [(shards.total, shard, now) for shard in shards.ids],
            ),
            Each(
                "INSERT INTO outages (shard_count, shard_id, began, ended) VALUES ($1, $2, $3, $4)",
                outages,
            ),
            Statement(
                "DELETE FROM outages WHERE ended <"
                " (SELECT ended FROM outages ORDER BY ended DESC LIMIT 1 OFFSET $1)",
                (OUTAGES_KEPT - 1,),
            ),
            # An outage that ends in the future was noted by a clock that has since been corrected.
            Statement("DELETE FROM outages WHERE ended > $1", (now + _SKEW_SECONDS,)),
        )

    async def outages(self, since: float) -> list[Outage]:
        sql = "SELECT shard_count, shard_id, began, ended FROM outages WHERE ended > $1"
        rows = await self._db.fetch(sql, since)
        return sorted((Outage(*row) for row in rows), key=lambda outage: outage.began)

    async def logins(self, since: float) -> list[Login]:
        sql = "SELECT bucket, number, at FROM logins WHERE at >= $1 ORDER BY at"
        return [Login(*row) for row in await self._db.fetch(sql, since)]

    async def add_login(self, login: Login, forget_before: float) -> None:
        add = "INSERT INTO logins (bucket, number, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
        await self._db.write(
            Statement("DELETE FROM logins WHERE at < $1", (forget_before,)),
            Statement(add, login, must_change=True),
        )

    async def note(self, key: str) -> str | None:
        rows = await self._db.fetch("SELECT value FROM notes WHERE name = $1", key)
        return rows[0][0] if rows else None

    async def drop_note(self, key: str) -> None:
        await self._db.write(Statement("DELETE FROM notes WHERE name = $1", (key,)))

    async def save_note(self, key: str, value: str) -> None:
        sql = (
            "INSERT INTO notes (name, value) VALUES ($1, $2)"
            " ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        )
        await self._db.write(Statement(sql, (key, value)))

    async def swap_note(self, key: str, old: str | None, new: str) -> None:
        sql = (
            "INSERT INTO notes (name, value) VALUES ($1, $2)"
            " ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE notes.value = $3"
        )
        await self._db.write(Statement(sql, (key, new, old), must_change=True))
