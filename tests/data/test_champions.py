"""Podiums and months on both databases, with two processes that work on them at once."""

import asyncio
import calendar
from types import SimpleNamespace

import pytest

from rules.engine.podiums import Podium, Winner
from rules.engine.store import Conflict, Shards
from rules.features.champions.posts import GIVE_UP_SECONDS, REFUSED_SECONDS, RETRY_SECONDS
from rules.features.champions.roles import Holder
from rules.features.rankings.leaderboards import Ranking
from rules.features.rankings.months import end_of
from rules.match.parts import Source
from tests.data.samples import ANN, BOB, CAT, GAME, GUILD, OTHER_GUILD
from tests.rig import ScriptedAnalyst
from tests.wired import WiredEngine, all_stores

ALL = Shards()
NEW_YEAR = calendar.timegm((2027, 1, 1, 0, 0, 0))
DECEMBER = Ranking(GUILD, GAME, 202612)


@pytest.fixture
def two(store, database):
    made = SimpleNamespace(now=NEW_YEAR - 1.0, database=database, stores=all_stores(database))
    made.engines = [
        WiredEngine(store, database, ScriptedAnalyst(), lambda: made.now) for _ in range(2)
    ]
    made.one = made.engines[0]
    return made


async def played(two, ranking, points):
    results = (two.stores.leaderboards.result(ranking, *each, two.now) for each in points.items())
    await two.database.write(*results, two.stores.months.opened(ranking))


async def won(two, kind, number, *user_ids, game=GAME):
    winners = [Winner(at, each, "Name", 9 - at, 1, 1) for at, each in enumerate(user_ids, 1)]
    podium = Podium(Source(kind, number), GUILD, game, two.now, winners, channel_id=5)
    await two.database.write(*two.one.podiums.report(podium))


async def due(two):
    return await two.one.podium_posts.due(ALL, 10)


@pytest.mark.parametrize(
    ("month", "midnight"), [(202612, (2027, 1, 1)), (202611, (2026, 12, 1)), (202802, (2028, 3, 1))]
)
def test_a_month_ends_at_midnight_utc(month, midnight):
    assert end_of(month) == calendar.timegm((*midnight, 0, 0, 0))


async def test_two_processes_end_a_month_once_and_equal_points_share_a_place(two):
    await played(two, DECEMBER, {BOB: 6, ANN: 6, CAT: 4, 4: 4, 5: 2, 6: -1})
    await two.one.months.end_those_over(ALL)
    assert await due(two) == []

    two.now += 62
    await asyncio.gather(*(each.months.end_those_over(ALL) for each in two.engines))
    (post,) = await due(two)
    places = {each.user_id: each.place for each in post.podium.winners}
    assert places == {ANN: 1, BOB: 1, CAT: 3, 4: 3}
    assert await two.one.podiums.champions(GUILD, GAME) == {ANN, BOB}
    assert await two.one.titles.of_person(GUILD, BOB) == [(GAME, "month", 1)]
    assert await two.one.titles.of_person(GUILD, CAT) == []
    assert post.podium.channel_id == 0


async def test_a_month_without_a_point_has_no_podium_and_the_champion_stays(two):
    await won(two, "tournament", 1, CAT)
    await played(two, DECEMBER, {ANN: -1})
    two.now += 62
    await two.one.months.end_those_over(ALL)
    assert [post.podium.source.kind for post in await due(two)] == ["tournament"]
    assert await two.one.podiums.champions(GUILD, GAME) == {CAT}


async def test_a_process_ends_only_the_months_of_its_own_servers(two):
    await played(two, DECEMBER, {ANN: 2})
    await played(two, DECEMBER._replace(guild_id=OTHER_GUILD), {BOB: 2})
    two.now += 62
    await two.one.months.end_those_over(Shards(2, (1,)))
    assert [post.podium.guild_id for post in await due(two)] == [OTHER_GUILD]
    assert await two.one.podium_posts.due(Shards(2, (0,)), 10) == []


async def test_the_champion_is_whoever_won_last_in_that_game(two):
    await won(two, "league", 7, ANN, BOB)
    two.now += 10
    await won(two, "tournament", 1, BOB, ANN)
    await won(two, "tournament", 2, CAT, game="choppa")
    await played(two, DECEMBER._replace(month=202610), {CAT: 2})  # It is ended late.
    await two.one.months.end_those_over(ALL)
    assert await two.one.podiums.champions(GUILD, GAME) == {BOB}
    assert await two.one.podiums.champions(GUILD, "choppa") == {CAT}
    assert await two.one.podiums.champions(OTHER_GUILD, GAME) == set()


async def test_an_erased_champion_has_no_heir_and_does_not_come_back(two):
    await won(two, "league", 7, CAT)
    two.now += 10
    await won(two, "tournament", 1, ANN, BOB)
    await two.one.privacy.erase(ANN)
    await won(two, "tournament", 1, ANN, BOB)
    assert await two.one.podiums.champions(GUILD, GAME) == set()
    with pytest.raises(Conflict):
        await two.stores.roles.save(Holder(GUILD, 3, ANN))


async def test_one_of_two_processes_gets_to_try_a_post(two):
    await won(two, "tournament", 1, ANN)
    (post,) = await due(two)
    claims = await asyncio.gather(*(each.podium_posts.claim(post) for each in two.engines))
    (claimed,) = filter(None, claims)
    assert await due(two) == []
    two.now += RETRY_SECONDS
    assert await due(two) == [claimed]
    await two.one.podium_posts.done(claimed, 77)
    assert await due(two) == []


async def test_a_post_is_redrawn_if_somebody_is_erased_while_it_is_being_sent(two):
    await won(two, "tournament", 1, ANN, BOB, CAT)
    (drawn,) = await due(two)
    await two.one.privacy.erase(CAT)
    assert await two.one.podium_posts.claim(drawn) is None

    claimed = await two.one.podium_posts.claim((await due(two))[0])
    await two.one.privacy.erase(ANN)
    await two.one.podium_posts.done(claimed, 77)
    (again,) = await due(two)
    assert (again.message_id, [each.user_id for each in again.podium.winners]) == (77, [BOB])


async def test_a_refused_post_is_tried_for_a_day(two):
    await won(two, "tournament", 1, ANN)
    for wait in REFUSED_SECONDS, GIVE_UP_SECONDS, REFUSED_SECONDS:
        (post,) = await due(two)
        await two.one.podium_posts.refused(await two.one.podium_posts.claim(post))
        assert await due(two) == []
        two.now += wait
    assert await due(two) == []


async def test_a_podium_during_a_handover_keeps_it_due(two):
    roles = two.stores.roles
    await roles.choose_role(GUILD, 3)
    (choices,) = await roles.due(two.now, ALL, 10)
    await won(two, "tournament", 1, ANN)
    await roles.rest(choices, None)
    (choices,) = await roles.due(two.now, ALL, 10)
    await roles.rest(choices, None)
    assert await roles.due(two.now, ALL, 10) == []
