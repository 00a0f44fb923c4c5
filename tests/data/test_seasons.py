"""Test the stores of the leaderboards and the lobby alerts on both databases."""

import re

import pytest

from benchmarks.history import CROWDED_SERVER, REGULAR, crowd, fill
from data.db.database import Statement
from data.db.location import is_postgres
from rules.engine.store import Conflict, Shards
from rules.features.rankings.leaderboards import Entry, Ranking, month_of
from rules.features.rankings.standing import Standing
from rules.match import first_id_at
from tests.data.samples import (
    ANN,
    BOB,
    CAT,
    GAME,
    GUILD,
    NOW,
    OTHER_GUILD,
    contents,
    finish,
    lobby,
    playing,
    win,
)
from tests.data.test_plans import Explaining
from tests.wired import all_stores

MAY, JUNE, JULY = (Ranking(GUILD, GAME, month) for month in (202705, 202706, 202707))
EVER = JULY._replace(all_time=True)


async def listed(boards, ranking):
    """The list's people, once its count and each one's own place are seen to agree with it."""
    entries = await boards.entries(ranking, 0, 99)
    assert await boards.count(ranking) == len(entries)
    assert [await boards.entry(ranking, entry.user_id) for entry in entries] == entries
    assert await boards.entries(ranking, 1, 2) == entries[1:3]
    rows = [await boards.row_of(ranking, entry.user_id) for entry in entries]
    assert rows == [*range(1, len(entries) + 1)]
    return [entry.user_id for entry in entries]


async def test_all_time_lists_this_servers_rated_players_best_first(store, database):
    await finish(database, playing(1), win(BOB, ANN))
    await finish(database, playing(2), win(7, 8))
    await finish(database, playing(3), ((Standing(GUILD, GAME, CAT, unrated_games=1),), ()))
    await finish(database, playing(4, guild_id=OTHER_GUILD), win(CAT, ANN, guild=OTHER_GUILD))
    assert await listed(store.leaderboards, EVER) == [7, BOB, 8, ANN]
    assert await store.leaderboards.entry(EVER, BOB) == Entry(1, BOB, f"P{BOB}", 1068, 1, 1)
    assert await store.leaderboards.entry(EVER, CAT) is None
    assert await listed(store.leaderboards, EVER._replace(game="choppa")) == []


async def test_a_month_goes_by_points_and_equal_points_share_a_place(store, database):
    boards = store.leaderboards
    results = {6: [-1, -1, 6], 5: [2, 2, -1, -1], 4: [2], 3: [2], 2: [2, -1, -1, -1]}
    for at, (user_id, games) in enumerate(results.items()):
        await database.write(*(boards.result(JUNE, user_id, each, NOW + at) for each in games))
    await database.write(boards.result(MAY, 2, 22, NOW))
    assert await listed(boards, JUNE) == [6, 5, 4, 3, 2]
    totals = [entry[3:] for entry in await boards.entries(JUNE, 0, 9)]
    assert totals == [(6, 1, 3), (2, 2, 4), (2, 1, 1), (2, 1, 1), (0, 1, 4)]
    assert [entry.place for entry in await boards.entries(JUNE, 0, 9)] == [1, 2, 2, 2, 5]
    assert [entry.place for entry in await boards.entries(JUNE, 3, 9)] == [2, 5]


async def test_equal_points_share_a_months_win(store, database):
    boards = store.leaderboards
    points = {ANN: 4, BOB: 4, CAT: 2}
    await database.write(*(boards.result(MAY, one, each, NOW) for one, each in points.items()))
    assert {winner.user_id for winner in await boards.winners_before(JULY)} == {ANN, BOB}


async def test_taking_off_coming_back_and_putting_back(store, database):
    boards = store.leaderboards
    await finish(database, playing(), win())
    for month in MAY, JULY:
        await database.write(boards.result(month, ANN, 4, NOW), boards.result(month, BOB, 2, NOW))
    await database.write(boards.result(JUNE, BOB, -1, NOW))  # A month without a winner.

    async def first():
        (winner,) = await boards.winners_before(JULY)
        assert winner.place == MAY.month
        return (await listed(boards, EVER))[0], (await listed(boards, JULY))[0], winner.user_id

    await boards.take_off(OTHER_GUILD, ANN, NOW)
    assert await first() == (ANN, ANN, ANN)
    assert await boards.taken_off(OTHER_GUILD) == []
    for _ in range(2):
        await boards.take_off(GUILD, ANN, NOW)
        await database.write(boards.comeback(JULY, ANN, opened_at=NOW - 1))
        assert await first() == (BOB, BOB, BOB)
        assert await boards.entry(EVER, ANN) is None
        await database.write(boards.comeback(JULY, ANN, opened_at=NOW + 1))
        assert await first() == (ANN, ANN, BOB)
    assert await boards.taken_off(GUILD) == [Entry(1, ANN, f"P{ANN}")]
    await boards.put_back(GUILD, ANN)
    assert await first() == (ANN, ANN, ANN)


async def test_an_alert_is_claimed_once_and_whole(store, database):
    alerts = store.alerts

    async def due(server_before=NOW, person_before=NOW, shards=Shards()):  # noqa: B008
        return await alerts.lobbies(range(1, 5), server_before, person_before, shards, 9)

    for match in lobby(1), lobby(2), playing(3), lobby(4, guild_id=OTHER_GUILD), lobby(5):
        await store.matches.add(match)
    assert await due() == []
    for user_id in ANN, BOB, ANN:
        await alerts.subscribe(GUILD, user_id)
    assert (await due(), await due(shards=Shards(2, (1,)))) == ([1, 2], [])

    await alerts.claim(GUILD, 1, [ANN], NOW, before=0)
    claimed = await contents(database)
    for match_id, people, before in (1, [BOB], NOW), (2, [BOB], NOW - 1), (2, [BOB, CAT], NOW):
        with pytest.raises(Conflict):
            await alerts.claim(GUILD, match_id, people, NOW + 1, before)
    assert await contents(database) == claimed
    assert (await due(), await due(server_before=NOW - 1)) == ([2], [])
    assert await alerts.subscribers(GUILD, NOW, 9) == [BOB, ANN]
    await alerts.unsubscribe(GUILD, [BOB])
    assert await due(person_before=NOW - 1) == []
    await alerts.pass_over(GUILD, 2)
    assert await due() == []
    assert await alerts.subscriptions(ANN) == {GUILD: NOW}


async def test_a_subscription_alone_is_purged_with_its_server(store, database):
    await store.alerts.subscribe(GUILD, ANN)
    await store.alerts.pass_over(GUILD, 1)
    await store.privacy.set_removed(GUILD, NOW)
    await store.erase_servers(NOW)
    assert not any((await contents(database)).values())


async def test_a_crowded_servers_queries_go_by_an_index(database, location):
    await fill(database, open_games=0, finished_games=2500, now=NOW)
    await crowd(database, people=1000, months=13, now=NOW)
    if is_postgres(location):
        await database.write(Statement("ANALYZE"))
    spy = Explaining(database, "EXPLAIN" if is_postgres(location) else "EXPLAIN QUERY PLAN")
    boards, alerts = all_stores(spy).leaderboards, all_stores(spy).alerts
    month = Ranking(CROWDED_SERVER, GAME, month_of(NOW))
    ever, recent = month._replace(all_time=True), range(first_id_at(NOW - 60), first_id_at(NOW))
    queries = [
        (boards.entries(ever, 10, 10), "standings_by_rating"),
        (boards.entry(ever, REGULAR), "standings_by_rating"),
        (boards.count(ever), "standings_(by_rating|pkey|1)"),
        (boards.entries(month, 10, 10), "seasons_by_points"),
        (boards.entry(month, REGULAR), "seasons_by_points"),
        (boards.row_of(month, REGULAR), "seasons_by_points"),
        (boards.count(month), "seasons_(by_points|pkey|1)"),
        (boards.winners_before(month), "seasons_by_points"),
        (boards.taken_off(CROWDED_SERVER), "standings_by_person"),
        (alerts.subscribers(CROWDED_SERVER, NOW, 100), "subscribers_by_wait"),
        (alerts.subscriptions(REGULAR), "subscribers_by_person"),
        (alerts.lobbies(recent, NOW, NOW, Shards(), 8), "rowid>|matches_pkey|one_match_a_channel"),
    ]
    for query, index in queries:
        await query
        assert re.search(index, spy.plan), spy.plan
        assert not re.search(r"(SCAN|Seq Scan on) (standings|seasons|matches)", spy.plan), spy.plan
