"""The demo's clock, without a browser."""

import asyncio
import threading
from datetime import timedelta

from bot.demo import simulated_bot
from tests.e2e.world import World

HOUR, DAY = 3600, 24 * 3600


async def world_in(env):
    world = World(env, None, None)
    await env.step(1)
    return world


async def test_a_slow_game_runs_out_of_time_as_if_the_bot_had_been_up_all_week():
    async with simulated_bot() as env:
        world, began = await world_in(env), env.now()
        board = await world.game("choppa", [world.ann, world.bob], pace="slow", quick_build=True)
        match = await world.match(board)

        async def missed():
            return sum(seat.missed for seat in (await world.engine.matches.get(match.id)).seats)

        await env.skip(DAY - HOUR)
        assert await missed() == 0
        await env.skip(2 * HOUR)
        assert await missed() == 1
        await env.skip(6 * DAY - HOUR)
        assert not (await world.engine.matches.get(match.id)).is_open
        assert env.now() - began == timedelta(days=7)
        assert await world.engine.hosting.outages(began.timestamp() + 1) == []


async def test_a_tournament_gets_threads_for_its_tables():
    async with simulated_bot() as env:
        world = await world_in(env)
        await world.slash(world.person("Host", manage_events=True), "tournament", start=10)
        (announcement,) = [each for each in world.messages() if each.controls("arenajoin")]
        for person in world.crowd(2):
            await world.press(person, announcement, announcement.controls("arenajoin")[0])
        await env.skip(10 * 60)
        for _ in range(15):
            await env.step(1)
        (table,) = world.channel.threads
        assert any(each.controls("move") for each in world.messages(table))


async def test_stuck_work_neither_freezes_the_demo_nor_moves_its_clock():
    """One task waits for a worker, and another for a lock whose holder sleeps."""
    async with simulated_bot() as env:
        world, lock, worker_done = await world_in(env), asyncio.Lock(), threading.Event()
        woken = []

        async def sleep_with_the_lock(_message):
            async with lock:
                await asyncio.sleep(0.05)
                woken.append(env.now())

        async def wait_for_a_worker(_message):
            await asyncio.to_thread(worker_done.wait)

        for listener in sleep_with_the_lock, sleep_with_the_lock, wait_for_a_worker:
            env.bot.add_listener(listener, "on_message")
        before = env.now()
        try:
            async with asyncio.timeout(30):
                await world.ann.send(world.channel, "Hello")
                await asyncio.sleep(0.2)
                assert (woken, env.now()) == ([], before)
                await env.step(1)
        finally:
            worker_done.set()
        assert (len(woken), env.now() - before) == (2, timedelta(seconds=1))
