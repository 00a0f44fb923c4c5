"""The match store's contract, on both databases."""

import asyncio

import pytest

from data.engine.store import store_on
from rules.engine.store import Conflict, Shards
from rules.games import GAMES
from rules.match.parts import NO_SERVER, Person, Status
from tests.data.samples import (
    ANN,
    BOB,
    CAT,
    GUILD,
    NOW,
    OTHER_GUILD,
    contents,
    finish,
    finished,
    lobby,
    opened,
    playing,
    revised,
    win,
)


def ids(matches):
    return [match.id for match in matches]


async def test_a_match_comes_back_as_it_was_through_another_connection(store, location):
    matches = [lobby(2**62), *(playing(n, game) for n, game in enumerate(GAMES, 1))]
    for match in matches:
        await store.matches.add(match)
    async with opened(location) as other:
        assert [await store_on(other).matches.get(match.id) for match in matches] == matches
    assert await store.matches.get(404) is None


async def test_a_channel_holds_one_open_match(store):
    first = lobby(1)
    await store.matches.add(first)
    with pytest.raises(Conflict):
        await store.matches.add(lobby(2, channel_id=1))
    assert await store.matches.open_in_channel(1) == first

    await store.matches.save(first, revised(first, status=Status.CANCELLED))
    assert await store.matches.open_in_channel(1) is None
    await store.matches.add(lobby(2, channel_id=1))
    assert (await store.matches.open_in_channel(1)).id == 2


async def test_of_many_lobbies_opened_at_once_one_gets_the_channel(store):
    adding = (store.matches.add(lobby(n, channel_id=7)) for n in range(1, 7))
    results = await asyncio.gather(*adding, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["Conflict"] * 5 + ["NoneType"]


async def test_of_many_saves_of_one_revision_one_wins(store):
    match = playing()
    await store.matches.add(match)
    saving = (store.matches.save(match, revised(match, turn=turn)) for turn in range(6))
    results = await asyncio.gather(*saving, return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 5
    assert (await store.matches.get(1)).turn == results.index(None)


async def test_a_result_is_counted_once(store, database):
    match = playing()
    await finish(database, match, win())
    before = await contents(database)
    results = store.ratings.results(*win(games=2))
    with pytest.raises(Conflict):
        await store.matches.save(match, revised(match, status=Status.FINISHED), results)
    assert await contents(database) == before


async def test_a_stale_standing_undoes_the_whole_ending(store, database):
    await finish(database, playing(1), win(BOB, CAT))
    match = playing(2)
    await store.matches.add(match)
    before = await contents(database)
    results = store.ratings.results(*win(ANN, BOB))
    with pytest.raises(Conflict):  # Ann's standing goes in first; Bob's is a game behind.
        await store.matches.save(match, revised(match, status=Status.FINISHED), results)
    assert await contents(database) == before


async def test_a_servers_matches_are_listed(store):
    elsewhere = playing(6, guild_id=OTHER_GUILD), finished(7, guild_id=OTHER_GUILD)
    for match in lobby(1), playing(2), finished(3), finished(5), finished(4), *elsewhere:
        await store.matches.add(match)
    assert sorted(ids(await store.matches.open_in_server(GUILD))) == [1, 2]
    assert ids(await store.matches.finished_in_server(GUILD, 2)) == [5, 4]


async def test_a_persons_matches_come_in_pages(store):
    for match in playing(1), finished(2), finished(3), finished(4):
        await store.matches.add(match)
    of_person = store.matches.of_person
    assert ids(await of_person(ANN, is_open=True, most=9)) == [1]
    assert ids(await of_person(ANN, is_open=False, most=2)) == [4, 3]
    assert ids(await of_person(ANN, is_open=False, most=2, before=3)) == [2]
    assert await of_person(CAT, is_open=False, most=9) == []


async def test_a_persons_matches_follow_the_seats_and_the_status(store):
    match, of_person = lobby(), store.matches.of_person
    await store.matches.add(match)
    swapped = revised(match, seats=match.seats[:1], invited=(Person(CAT),))
    await store.matches.save(match, swapped)
    assert await of_person(BOB, is_open=True, most=9) == []
    assert await of_person(CAT, is_open=True, most=9) == [swapped]

    await store.matches.save(swapped, revised(swapped, status=Status.CANCELLED))
    assert await of_person(CAT, is_open=True, most=9) == []
    assert ids(await of_person(CAT, is_open=False, most=9)) == [1]


async def test_the_earliest_are_due_first_and_can_be_put_off(store):
    for number, deadline in enumerate((NOW, NOW - 5, NOW + 0.001, None), 1):
        await store.matches.add(lobby(number, deadline=deadline))
    assert await store.matches.due(NOW, Shards(), 9) == [2, 1]
    assert await store.matches.due(NOW, Shards(), 1) == [2]

    await store.matches.snooze(2, NOW + 9)
    await store.matches.snooze(3, NOW - 9)  # It never brings one forward,
    await store.matches.snooze(4, NOW - 9)  # nor sets a timer that was not set.
    assert await store.matches.due(NOW, Shards(), 9) == [1]
    assert await store.matches.due(NOW + 9, Shards(), 9) == [1, 3, 2]


async def test_each_shard_sees_its_own_servers_and_shard_0_the_dms(store):
    for number, guild in enumerate((GUILD, OTHER_GUILD, NO_SERVER), 1):
        await store.matches.add(lobby(number, guild_id=guild, deadline=NOW))
    for shards, matches, servers in (
        (Shards(2, (0,)), {1, 3}, {GUILD}),
        (Shards(2, (1,)), {2}, {OTHER_GUILD}),
        (Shards(2, (0, 1)), {1, 2, 3}, {GUILD, OTHER_GUILD}),
        (Shards(4, (2, 3)), set(), set()),
    ):
        assert set(await store.matches.due(NOW, shards, 9)) == matches
        assert set(await store.matches.unshown(NOW, shards, 9)) == matches
        assert set(await store.privacy.servers(shards)) == servers


async def test_a_match_is_unshown_until_its_latest_revision_is_marked(store):
    async def unshown():
        return await store.matches.unshown(NOW, Shards(), 9)

    first = playing()
    second, third = revised(first), revised(revised(first))
    await store.matches.add(first)
    await store.matches.save(first, second)
    assert await store.matches.unshown(NOW - 1, Shards(), 9) == []
    await store.matches.mark_shown([(1, first.revision), (404, 0)])
    assert await unshown() == [1]
    await store.matches.mark_shown([(1, second.revision)])
    assert await unshown() == []
    await store.matches.save(second, third, show=False)
    assert await unshown() == []
    await store.matches.save(third, revised(third))
    assert await unshown() == [1]


async def test_of_many_marks_each_counts_for_its_own_match_and_revision(store):
    await asyncio.gather(*(store.matches.add(lobby(number)) for number in range(1, 301)))
    await store.matches.mark_shown([(number, int(number % 7 == 0)) for number in range(1, 300)])
    assert sorted(await store.matches.unshown(NOW, Shards(), 300)) == [*range(7, 300, 7), 300]


async def test_only_a_cancelled_lobby_is_deleted_once_shown(store, database):
    await store.matches.add(lobby(1, status=Status.CANCELLED))
    await store.matches.add(finished(2))
    await store.matches.mark_shown([(1, 0), (2, 0)])
    left = await contents(database)
    assert {row[0] for row in left["matches"]} == {row[0] for row in left["members"]} == {2}
