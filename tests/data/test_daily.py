"""Two processes on one database: one try each, and one post a day."""

import asyncio
from types import SimpleNamespace

import pytest

from data.engine.store import open_database
from rules.engine.downtime import Downtime
from rules.engine.settings import StoredSettings
from rules.engine.store import Shards
from rules.features.daily.attempts import Daily
from rules.features.daily.posts import DailyPosts
from rules.features.daily.puzzles import of_day
from rules.features.daily.store import DAY
from rules.match.parts import Person
from tests.wired import all_stores

TODAY, GUILD = 20_850, 5 << 22


@pytest.fixture
async def hosts(store, location):
    time, other = SimpleNamespace(now=TODAY * DAY + 5.0), await open_database(location)
    stores, clock = (store.daily, all_stores(other).daily), lambda: time.now
    parts = [(each, clock, Downtime(store.hosting, clock)) for each in stores]
    posts = [DailyPosts(daily, StoredSettings(store.settings), *rest) for daily, *rest in parts]
    yield time, [Daily(*each) for each in parts], posts
    await other.close()


async def test_of_answers_given_at_once_one_counts_and_all_are_told_of_it(hosts):
    _, dailies, _ = hosts
    for number, puzzle in enumerate(of_day(TODAY)):
        tries = (d.answer(1, TODAY, number, step) for step in puzzle.chances for d in dailies)
        (told,) = set(await asyncio.gather(*tries))
        assert len(told.answers) == number + 1
    assert await dailies[0].attempt(1) == told
    assert told.streak == 1


async def test_a_clock_that_steps_back_over_midnight_gives_no_second_try(hosts):
    time, (daily, _), _ = hosts
    first = await daily.answer(1, TODAY, 0, of_day(TODAY)[0].best)
    time.now -= 10
    assert await daily.answer(1, TODAY - 1, 0, of_day(TODAY - 1)[0].best) == first


async def test_one_process_claims_a_post_and_it_is_due_again_until_sent(hosts):
    time, _, (one, two) = hosts
    await one.set_channel(GUILD, 7)
    assert await one.due(Shards(2, (0,)), 9) == []
    (due,) = await two.due(Shards(2, (1,)), 9)
    (claimed,) = filter(None, await asyncio.gather(one.claim(due, TODAY), two.claim(due, TODAY)))
    assert await two.due(Shards(), 9) == []
    time.now += 31
    assert await two.due(Shards(), 9) == [claimed]
    await one.sent(GUILD, TODAY)
    time.now += DAY - 60
    assert await two.due(Shards(), 9) == []
    time.now += 60
    assert [post.channel_id for post in await two.due(Shards(), 9)] == [7]


async def test_results_are_counted_once_and_go_with_time_the_person_or_the_server(hosts, store):
    time, (daily, _), (posts, _) = hosts
    await posts.set_channel(GUILD, 7)
    for user_id in range(13, 0, -1):
        time.now += 1
        for number, puzzle in enumerate(of_day(TODAY)):
            step = puzzle.best if user_id > 1 or number else [*puzzle.chances][1]
            done = await daily.answer(user_id, TODAY, number, step)
        for guild_id in (GUILD, GUILD, GUILD + 1):
            await daily.enter(guild_id, Person(user_id, f"P{user_id}"), done)
    assert await posts.tally(GUILD, TODAY) == ({3: 12, 2: 1}, [f"P{n}" for n in range(13, 3, -1)])
    assert await posts.tally(GUILD + 1, TODAY) == ({}, [])
    await store.erase(1)
    assert await daily.export(1) == {"daily": None, "daily_results": []}
    for scores in ({3: 12}, {}):
        time.now += DAY
        await posts.forget_old_results()
        assert (await posts.tally(GUILD, TODAY)).scores == scores
    await store.privacy.set_removed(GUILD, 1)
    await store.erase_servers(2)
    assert not (await posts.of_server(GUILD)).channel_id
    assert (await daily.attempt(2)).best_streak == 1
