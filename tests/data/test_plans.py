"""The queries that run often go by an index, on both databases."""

import re

from benchmarks.history import BIG_SERVER, REGULAR, fill
from data.db.database import Statement
from data.db.location import is_postgres
from rules.engine.store import Shards
from tests.data.samples import GAME, NOW
from tests.wired import all_stores


class Explaining:
    """Stands in for a database, and keeps the plan of the last query."""

    def __init__(self, database, explain):
        self._database, self._explain = database, explain

    async def fetch(self, sql, *args):
        rows = await self._database.fetch(f"{self._explain} {sql}", *args)
        self.plan = "\n".join(row[-1] for row in rows)
        return []


async def test_no_frequent_query_reads_a_whole_table(database, location):
    games = await fill(database, open_games=500, finished_games=3000, now=NOW)
    # The big server has so many of the games that reading the newest of all is rightly preferred.
    game = next(each for each in games if each.guild_id != BIG_SERVER)
    if is_postgres(location):
        await database.write(Statement("ANALYZE"))
    spy = Explaining(database, "EXPLAIN" if is_postgres(location) else "EXPLAIN QUERY PLAN")
    stores = all_stores(spy)
    matches, ratings = stores.matches, stores.ratings
    half = Shards(2, (1,))
    queries = [
        (ratings.standings(BIG_SERVER, GAME, [REGULAR]), "standings_(1|pkey|by_person)"),
        (ratings.standings_of(REGULAR), "standings_by_person"),
        (ratings.rivalries(REGULAR + 1, BIG_SERVER, GAME, 5), "rivalries_(by_games|pkey)"),
        (matches.due(NOW, Shards(), 50), "matches_due"),
        (matches.due(NOW, half, 50), "matches_due"),
        (matches.unshown(NOW, half, 50), "matches_unshown"),
        (matches.open_in_channel(game.channel_id), "one_match_a_channel"),
        (matches.open_after(0, Shards(), 100), "one_match_a_channel"),
        (matches.open_after(game.channel_id, half, 100), "one_match_a_channel"),
        (matches.open_in_server(game.guild_id), "matches_by_server"),
        (matches.of_person(REGULAR + 1, is_open=True, most=25), "members_by_person"),
        (matches.finished_in_server(game.guild_id, 25), "matches_by_server"),
    ]
    for query, index in queries:
        await query
        assert re.search(index, spy.plan), spy.plan
        assert not re.search("SCAN|TEMP B-TREE|Seq Scan", spy.plan), spy.plan


async def test_a_made_up_history_is_consistent(database, store):
    games = await fill(database, open_games=20, finished_games=200, now=NOW)
    assert len(games) == 20
    for game in games:
        match = await store.matches.open_in_channel(game.channel_id)
        assert match.mover(game.awaited_id, game.turn)
        assert match.record().end() == match.position
    assert (await database.fetch("SELECT SUM(wins) FROM standings"))[0][0] == 200
    assert await store.matches.due(NOW + 3600, Shards(), 1) == []
    assert await store.matches.unshown(NOW, Shards(), 1) == []
