"""The queries on leagues."""

from collections.abc import Sequence
from typing import Any, cast

from data.contests.table import Table
from data.contests.threads import SqlThreads
from data.db.database import Database, Statement, deletions, ids, on_shards, server_row
from rules.engine.store import Shards, Write
from rules.features.league.fixtures import Fixture
from rules.features.league.state import Season
from rules.features.league.table import Entrant


class SqlLeagues:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._seasons = Table(database, "league_seasons", Season)
        self._entrants = Table(database, "league_entrants", Entrant, keys=2)
        self._fixtures = Table(database, "league_fixtures", Fixture, keys=3)
        self.threads = SqlThreads(database)

    async def people(self) -> set[int]:
        return await ids(self._db, "SELECT user_id FROM league_entrants")

    def erase(self, user_id: int) -> list[Write]:
        return deletions(user_id, "DELETE FROM league_entrants WHERE user_id = $1")

    def erase_server(self, guild_id: int) -> list[Write]:
        """Entrants and fixtures are deleted along with their seasons."""
        seasons = deletions(guild_id, "DELETE FROM league_seasons WHERE guild_id = $1")
        return self.threads.erase_server(guild_id) + seasons

    async def games(self) -> set[str]:
        rows = await self._db.fetch("SELECT DISTINCT game FROM league_seasons")
        return {game for (game,) in rows}

    async def get(self, season_id: int) -> Season | None:
        return await self._seasons.first("id = $1", season_id)

    async def open_in_channel(self, channel_id: int) -> Season | None:
        return await self._seasons.first("channel_id = $1 AND outcome IS NULL", channel_id)

    async def open_in_server(self, guild_id: int) -> list[Season]:
        return await self._seasons.read("guild_id = $1 AND outcome IS NULL ORDER BY id", guild_id)

    async def due(self, now: float, shards: Shards) -> list[int]:
        sql = f"SELECT id FROM league_seasons WHERE wake_at <= $1 AND {on_shards(shards)}"
        return sorted(await ids(self._db, sql, now))

    async def open_ids(self, shards: Shards) -> list[int]:
        sql = f"SELECT id FROM league_seasons WHERE outcome IS NULL AND {on_shards(shards)}"
        return sorted(await ids(self._db, sql))

    async def entrants(self, season_id: int) -> list[Entrant]:
        return await self._entrants.read("contest_id = $1 ORDER BY number", season_id)

    async def fixtures(self, season_id: int) -> list[Fixture]:
        return await self._fixtures.read("season_id = $1 ORDER BY week, division, home", season_id)

    async def fixture_of(self, season_id: int, match_id: int) -> Fixture | None:
        return await self._fixtures.first("season_id = $1 AND match_id = $2", season_id, match_id)

    async def entries_of(self, user_id: int) -> list[Entrant]:
        return await self._entrants.read("user_id = $1 ORDER BY contest_id", user_id)

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._db.write(*cast(Sequence[Statement], writes))

    def added(self, season: Season) -> list[Write]:
        return [Write(server_row(season.guild_id)), self._seasons.saved(season)]

    def saved(self, *changed: Season | Entrant | Fixture) -> list[Write]:
        tables: dict[type, Table[Any]] = {
            Season: self._seasons,
            Entrant: self._entrants,
            Fixture: self._fixtures,
        }
        return [tables[type(each)].saved(each) for each in changed]

    def woken(self, season_id: int) -> Write:
        sql = "UPDATE league_seasons SET wake_at = 0, revision = revision + 1 WHERE id = $1"
        return Write(Statement(sql, (season_id,)))
