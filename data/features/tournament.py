"""The queries on tournaments. Each field of a tournament or an entrant has a column."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

import msgspec

from data.db.database import Database, Statement, deletions, ids, on_shards, placeholders
from rules.engine.store import Shards, Write
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.state import MOST_IN_A_SERVER, Thread, Title, Tournament

T = TypeVar("T", Tournament, Entrant)
_TABLES = {Tournament: "arenas", Entrant: "entrants"}
_KEYS = {Tournament: "id = $1", Entrant: "arena_id = $1 AND user_id = $2"}
_LISTS = "met", "opponents"
"""The columns that hold numbers with spaces between them."""


class SqlTournaments:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM entrants"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM entrants WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        """The rows of `entrants` are deleted along with their tournaments."""
        return deletions(
            guild_id,
            "DELETE FROM arena_threads WHERE guild_id = $1",
            "DELETE FROM arenas WHERE guild_id = $1",
        )

    async def games(self) -> set[str]:
        return {game for (game,) in await self._db.fetch("SELECT DISTINCT game FROM arenas")}

    async def get(self, tournament_id: int) -> Tournament | None:
        return next(iter(await self._read(Tournament, "id = $1", tournament_id)), None)

    async def open_in_channel(self, channel_id: int) -> Tournament | None:
        where = "channel_id = $1 AND outcome IS NULL"
        return next(iter(await self._read(Tournament, where, channel_id)), None)

    async def open_in_server(self, guild_id: int) -> list[Tournament]:
        where = "guild_id = $1 AND outcome IS NULL ORDER BY id"
        return await self._read(Tournament, where, guild_id)

    async def due(self, now: float, shards: Shards) -> list[int]:
        ours = f"SELECT id FROM arenas WHERE {on_shards(shards)}"
        sql = f"{ours} AND wake_at <= $1 UNION {ours} AND outcome IS NULL AND moved_at > $1"
        return [tournament_id for (tournament_id,) in await self._db.fetch(sql, now)]

    async def entrants(self, tournament_id: int) -> list[Entrant]:
        return await self._read(Entrant, "arena_id = $1", tournament_id)

    async def seated_elsewhere(self, tournament_id: int) -> set[int]:
        sql = (
            "SELECT user_id FROM entrants WHERE match_id <> 0 AND arena_id <> $1"
            " AND user_id IN (SELECT user_id FROM entrants WHERE arena_id = $1)"
        )
        return {user_id for (user_id,) in await self._db.fetch(sql, tournament_id)}

    async def entries_of(self, user_id: int) -> list[Entrant]:
        return await self._read(Entrant, "user_id = $1 ORDER BY arena_id", user_id)

    async def titles(self, guild_id: int, user_id: int) -> list[Title]:
        sql = (
            "SELECT game, COUNT(*), MAX(ends_at) FROM entrants JOIN arenas ON id = arena_id"
            " WHERE user_id = $2 AND place = 1 AND points > 0 AND guild_id = $1"
            " GROUP BY game ORDER BY game"
        )
        found = await self._db.fetch(sql, guild_id, user_id)
        return [Title(*row) for row in found]

    async def threads(self, channel_id: int) -> list[Thread]:
        sql = (
            "SELECT id, number, (SELECT 1 FROM matches WHERE channel_id = arena_threads.id"
            " AND status IN ('lobby', 'playing'))"
            " FROM arena_threads WHERE channel_id = $1 ORDER BY number"
        )
        found = await self._db.fetch(sql, channel_id)
        return [Thread(thread_id, number, bool(taken)) for thread_id, number, taken in found]

    async def thread_parent(self, thread_id: int) -> int | None:
        rows = await self._db.fetch("SELECT channel_id FROM arena_threads WHERE id = $1", thread_id)
        return int(rows[0][0]) if rows else None

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._db.write(*cast(Sequence[Statement], writes))

    def added(self, tournament: Tournament) -> list[Write]:
        # The server's row is locked first, so that two tournaments which are opened at once cannot
        # both slip under the limit.
        server = (
            "INSERT INTO servers (guild_id) VALUES ($1)"
            " ON CONFLICT (guild_id) DO UPDATE SET guild_id = excluded.guild_id"
        )
        within_limit = (
            "UPDATE arenas SET revision = revision WHERE id = $1 AND $3 >="
            " (SELECT COUNT(*) FROM arenas WHERE guild_id = $2 AND outcome IS NULL)"
        )
        args = tournament.id, tournament.guild_id, MOST_IN_A_SERVER
        return [
            Write(Statement(server, (tournament.guild_id,))),
            _inserted(tournament),
            Write(Statement(within_limit, args, must_change=True)),
        ]

    def saved(self, *changed: Tournament | Entrant) -> list[Write]:
        return [_updated(each) if each.revision else _inserted(each) for each in changed]

    def unchanged(self, tournament: Tournament) -> Write:
        sql = "UPDATE arenas SET revision = revision WHERE id = $1 AND revision = $2"
        return Write(Statement(sql, (tournament.id, tournament.revision), must_change=True))

    def withdrawn(self, entrant: Entrant) -> Write:
        sql = f"DELETE FROM entrants WHERE {_KEYS[Entrant]}"
        return Write(Statement(sql, (entrant.tournament_id, entrant.user_id)))

    def thread_added(self, guild_id: int, channel_id: int, thread: Thread) -> Write:
        sql = (
            "INSERT INTO arena_threads (id, guild_id, channel_id, number)"
            " VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
        )
        return Write(Statement(sql, (thread.id, guild_id, channel_id, thread.number)))

    def thread_dropped(self, thread_id: int) -> Write:
        return Write(Statement("DELETE FROM arena_threads WHERE id = $1", (thread_id,)))

    async def _read(self, kind: type[T], where: str, *args: object) -> list[T]:
        names = kind.__struct_encode_fields__
        sql = f"SELECT {', '.join(names)} FROM {_TABLES[kind]} WHERE {where}"
        found = [dict(zip(names, row, strict=True)) for row in await self._db.fetch(sql, *args)]
        return [msgspec.convert(_with_lists(each), kind) for each in found]


def _with_lists(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {name: [*map(int, fields[name].split())] for name in _LISTS if name in fields}


def _inserted(record: Tournament | Entrant) -> Write:
    names = record.__struct_encode_fields__
    sql = (
        f"INSERT INTO {_TABLES[type(record)]} ({', '.join(names)})"
        f" VALUES ({placeholders(1, len(names))}) ON CONFLICT DO NOTHING"
    )
    return Write(Statement(sql, _values(record), must_change=True))


def _updated(record: Tournament | Entrant) -> Write:
    names, kind = record.__struct_encode_fields__, type(record)
    columns = ", ".join(f"{name} = ${at}" for at, name in enumerate(names, 1))
    sql = (
        f"UPDATE {_TABLES[kind]} SET {columns} WHERE {_KEYS[kind]} AND revision + 1 = ${len(names)}"
    )
    return Write(Statement(sql, _values(record), must_change=True))


def _values(record: Tournament | Entrant) -> list[Any]:
    """The values to store. The last of them is the revision, which is raised by one."""
    *fields, revision = msgspec.to_builtins(msgspec.structs.astuple(record))
    return [*(" ".join(map(str, v)) if isinstance(v, tuple) else v for v in fields), revision + 1]
