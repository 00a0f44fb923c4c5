import asyncio
from bisect import bisect_left
from types import SimpleNamespace

import pytest

from bot.client.logins import Logins
from data.engine.store import store_on
from tests.rig import open_unsynced

DAY = 24 * 60 * 60


@pytest.fixture
async def host(tmp_path):
    """Each `start()` is a new process's memory, on the one database and a clock that is set."""
    database = await open_unsynced(tmp_path / "stampede.db")
    host = SimpleNamespace(now=1e9)
    host.start = lambda: Logins(store_on(database).hosting, lambda: host.now)
    yield host
    await database.close()


async def test_a_crash_loop_never_uses_up_a_days_logins(host):
    end, logins = host.now + 1.25 * DAY, []
    while host.now < end:
        wait = await host.start().try_to_take_turn(0)
        if not wait:
            logins.append(host.now)
        host.now += wait
    busiest_day = max(bisect_left(logins, at + DAY) - n for n, at in enumerate(logins))
    assert 800 < busiest_day <= 900
    assert await host.start().seconds_to_wait(0) < 240  # Once mended, it is soon back.


async def test_of_processes_that_start_together_one_logs_in(host):
    waits = await asyncio.gather(*(host.start().try_to_take_turn(shard) for shard in range(4)))
    assert sorted(waits) == [0, 5.5, 5.5, 5.5]


async def test_shards_in_different_buckets_do_not_wait_for_each_other(host):
    logins = host.start()
    logins.buckets = 2
    assert [await logins.try_to_take_turn(shard) for shard in range(3)] == [0, 0, 5.5]


async def test_asking_takes_no_turn(host):
    assert await host.start().seconds_to_wait(0) == 0
    assert await host.start().try_to_take_turn(0) == 0
    assert await host.start().seconds_to_wait(0) == 5.5


async def test_a_clock_that_was_set_back_does_not_lock_the_bot_out(host):
    await host.start().try_to_take_turn(0)
    host.now -= 365 * DAY
    assert await host.start().try_to_take_turn(0) == 0
