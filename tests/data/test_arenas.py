"""Arenas on both databases, with two processes that work on them at once."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from data.database import Statement
from rules.engine import Engine
from rules.engine.arena import Order, Phase, Thread
from rules.engine.parts import Origin, Person
from rules.engine.store import Shards
from rules.refusal import Refusal
from tests.rig import ScriptedAnalyst, move

GUILD, WEEK = 9, 7 * 24 * 60 * 60


@pytest.fixture
def two(store):
    made = SimpleNamespace(now=1000.0)
    made.engines = [
        Engine(store, ScriptedAnalyst(), lambda: made.now, lambda: "07" * 32, Random(1))
        for _ in range(2)
    ]
    made.one = made.engines[0]
    return made


async def opened(two, players, channel=1, *, weekly=False):
    arenas = two.one.arenas
    arena = (await arenas.open(Origin(GUILD, channel), "migration", 0, 45, weekly=weekly)).arena
    for n in range(1, players + 1):
        await arenas.join(arena.id, Person(n, f"Player {n}"))
        await arenas.add_thread(GUILD, channel, Thread(100 * channel + n, n))
    two.now += 10
    return arena.id


async def step(two, arena_id):
    """Both at once. Returns the games begun."""
    steps = (engine.director.step(arena_id, lambda _: True) for engine in two.engines)
    return [match for _, begun in await asyncio.gather(*steps) for match in begun]


async def won(engine, match):
    """By a resignation that is late enough to count. Returns the winner's ID."""
    for _ in range(11):
        match = await move(engine, match)
    await engine.endings.resign(match.id, match.people[0])
    return match.people[1]


async def refusals(*work):
    results = await asyncio.gather(*work, return_exceptions=True)
    return [result.code for result in results if isinstance(result, Exception)]


async def test_two_processes_seat_each_person_once_and_count_each_result_once(two):
    arena_id = await opened(two, 8, weekly=True)
    begun = await step(two, arena_id)
    # The two can see different threads free, and each then take the one that the other chose.
    begun += (await two.one.director.step(arena_id, lambda _: True))[1]
    assert sorted(user_id for match in begun for user_id in match.people) == [*range(1, 9)]
    await two.one.arenas.order(arena_id, Order.END)
    winners = await asyncio.gather(*[won(two.engines[n % 2], m) for n, m in enumerate(begun)])
    assert await step(two, arena_id) == []

    sheet = await two.one.arenas.sheet(arena_id)
    assert sheet.phase is Phase.FINISHED
    assert {e.user_id: (e.points, e.games) for e in sheet.entrants} == {
        n: (2 * (n in winners), 1) for n in range(1, 9)
    }
    (champion,) = [each.user_id for each in sheet.entrants if each.place == 1]
    assert await two.one.arenas.titles(GUILD, champion) == [("migration", 1, two.now)]
    assert await two.one.arenas.titles(GUILD + 1, champion) == []
    assert (await two.one.arenas.find(1)).starts_at == 1000 + WEEK


async def test_the_limits_hold_between_processes(two):
    arena_id = await opened(two, 0)
    for n in range(1, 64):
        await two.one.arenas.join(arena_id, Person(n))
    last = (engine.arenas.join(arena_id, Person(64 + n)) for n, engine in enumerate(two.engines))
    assert await refusals(*last) == ["arena-full"]

    def open_in(*channels):
        return [
            engine.arenas.open(Origin(GUILD, channel), "choppa", 10, 45, weekly=False)
            for engine, channel in zip(two.engines, channels, strict=True)
        ]

    assert await refusals(*open_in(2, 2)) == ["arena-here"]
    assert await refusals(*open_in(3, 4)) == ["arena-too-many"]


async def test_one_who_is_in_two_arenas_sits_at_one_table(two):
    first, second = await opened(two, 2), await opened(two, 4, channel=2)
    assert [match.people for match in await step(two, first)] == [[1, 2]]
    assert [match.people for match in await step(two, second)] == [[3, 4]]


async def test_of_two_arenas_that_seat_a_person_at_once_one_does_and_neither_fails(two):
    both = await opened(two, 2), await opened(two, 2, channel=2)
    steps = await asyncio.gather(*(two.one.director.step(each, lambda _: True) for each in both))
    assert [match.people for _, begun in steps for match in begun] == [[1, 2]]


async def test_a_damaged_game_frees_its_players(two, database):
    arena_id = await opened(two, 2)
    assert await step(two, arena_id)
    await database.write(Statement("UPDATE matches SET body = '{'"))
    await two.one.director.inspect(arena_id)
    assert [match.people for match in await step(two, arena_id)] == [[1, 2]]


async def test_weeks_slept_through_are_skipped_and_three_empty_ones_end_the_series(two):
    await opened(two, 0, weekly=True)
    two.now += 2.5 * WEEK
    starts = []
    while arena := await two.one.arenas.find(1):
        starts.append((arena.starts_at - 1000) / WEEK)
        two.now = max(two.now, arena.ends_at)
        await step(two, arena.id)
    assert starts == [0, 3, 4]


async def test_an_arena_is_due_only_on_its_shard_and_goes_with_its_server(two, database):
    arena_id = await opened(two, 2)
    assert await two.one.arenas.due(two.now, Shards(2, (0,))) == [arena_id]
    assert await two.one.arenas.due(two.now, Shards(2, (1,))) == []
    await two.one.privacy.server_removed(GUILD)
    two.now += 5 * WEEK
    await two.one.privacy.forget_old_servers()
    for table in ("arenas", "entrants", "arena_threads"):
        assert not await database.fetch(f"SELECT 1 FROM {table}")
    with pytest.raises(Refusal, match="arena-gone"):
        await two.one.arenas.join(arena_id, Person(1))
