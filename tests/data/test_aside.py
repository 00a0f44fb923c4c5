"""A match that is put aside is open, but holds no channel."""

import asyncio

import pytest

from rules.engine.store import Conflict, Shards
from tests.data.samples import ANN, GUILD, playing, revised


async def put_aside(matches, number, channel_id):
    await matches.add(running := playing(number, channel_id=channel_id))
    await matches.save(running, aside := revised(running, aside=True))
    return aside


async def test_it_frees_its_channel_and_is_still_found(store):
    matches = store.matches
    first, second = [await put_aside(matches, number, 7) for number in (1, 2)]
    assert await matches.open_in_channel(7) is None
    await matches.add(third := playing(3, channel_id=7))
    assert await matches.open_in_channel(7) == third
    assert await matches.of_person(ANN, is_open=True, most=9) == [third, second, first]
    assert {match.id for match in await matches.open_in_server(GUILD)} == {1, 2, 3}
    assert await matches.open_after(0, Shards(), 9) == [third]
    assert await matches.aside_after(0, Shards(), 1) == [first]
    assert await matches.aside_after(1, Shards(), 9) == [second]
    assert await matches.aside_after(0, Shards(2, (1,)), 9) == []


async def test_it_is_resumed_only_in_a_free_channel(store):
    matches, aside = store.matches, await put_aside(store.matches, 1, 7)
    await matches.add(playing(2, channel_id=7))
    with pytest.raises(Conflict):
        await matches.save(aside, revised(aside, aside=False))
    assert await matches.get(1) == aside
    await matches.save(aside, moved := revised(aside, aside=False, channel_id=8))
    assert await matches.open_in_channel(8) == moved


async def test_of_many_that_want_one_channel_at_once_one_gets_it(store):
    matches = store.matches
    for channel_id in range(10, 100, 10):
        waiting = [await put_aside(matches, channel_id + n, channel_id) for n in range(5)]
        claims = [matches.save(match, revised(match, aside=False)) for match in waiting]
        claims.append(matches.add(playing(channel_id + 5, channel_id=channel_id)))
        outcomes = await asyncio.gather(*claims, return_exceptions=True)
        assert sorted(type(each).__name__ for each in outcomes) == [*["Conflict"] * 5, "NoneType"]
