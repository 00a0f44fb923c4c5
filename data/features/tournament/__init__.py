"""The queries on tournaments. Each field of a tournament or an entrant has a column."""

from collections.abc import Sequence
from typing import cast

from data.contests.table import Table
from data.contests.threads import SqlThreads
from data.db.database import Database, Statement, deletions, ids, on_shards
from data.features.tournament.reminders import SqlReminders
from rules.engine.store import Shards, Write
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.state import MOST_IN_A_SERVER, Tournament
from rules.frozen import replace


class SqlTournaments:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._arenas = Table(database, "arenas", Tournament)
        self._entrants = Table(database, "entrants", Entrant, keys=2)
        self.threads = SqlThreads(database)
        self.reminders = SqlReminders(database)

    async def people(self) -> set[int]:
        sql = "SELECT user_id FROM entrants"
        return await ids(self._db, sql)

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM entrants WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        """The rows of `entrants` are deleted along with their tournaments."""
        arenas = deletions(guild_id, "DELETE FROM arenas WHERE guild_id = $1")
        return self.threads.erase_server(guild_id) + arenas

    async def games(self) -> set[str]:
        return {game for (game,) in await self._db.fetch("SELECT DISTINCT game FROM arenas")}

    async def get(self, tournament_id: int) -> Tournament | None:
        return await self._arenas.first("id = $1", tournament_id)

    async def open_in_channel(self, channel_id: int) -> Tournament | None:
        where = "channel_id = $1 AND outcome IS NULL"
        return await self._arenas.first(where, channel_id)

    async def open_in_server(self, guild_id: int) -> list[Tournament]:
        where = "guild_id = $1 AND outcome IS NULL ORDER BY id"
        return await self._arenas.read(where, guild_id)

    async def due(self, now: float, shards: Shards) -> list[int]:
        ours = f"SELECT id FROM arenas WHERE {on_shards(shards)}"
        sql = f"{ours} AND wake_at <= $1 UNION {ours} AND outcome IS NULL AND moved_at > $1"
        return [tournament_id for (tournament_id,) in await self._db.fetch(sql, now)]

    async def entrants(self, tournament_id: int) -> list[Entrant]:
        return await self._entrants.read("arena_id = $1", tournament_id)

    async def seated_elsewhere(self, tournament_id: int) -> set[int]:
        sql = (
            "SELECT user_id FROM entrants WHERE match_id <> 0 AND arena_id <> $1"
            " AND user_id IN (SELECT user_id FROM entrants WHERE arena_id = $1)"
        )
        return {user_id for (user_id,) in await self._db.fetch(sql, tournament_id)}

    async def entries_of(self, user_id: int) -> list[Entrant]:
        return await self._entrants.read("user_id = $1 ORDER BY arena_id", user_id)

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
            self._arenas.saved(replace(tournament, revision=0)),
            Write(Statement(within_limit, args, must_change=True)),
        ]

    def saved(self, *changed: Tournament | Entrant) -> list[Write]:
        return [
            self._entrants.saved(each) if isinstance(each, Entrant) else self._arenas.saved(each)
            for each in changed
        ]

    def unchanged(self, tournament: Tournament) -> Write:
        return self._arenas.unchanged(tournament.id, tournament.revision)

    def withdrawn(self, entrant: Entrant) -> Write:
        sql = "DELETE FROM entrants WHERE arena_id = $1 AND user_id = $2"
        return Write(Statement(sql, (entrant.contest_id, entrant.user_id)))
