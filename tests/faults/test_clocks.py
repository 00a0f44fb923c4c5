"""A wall clock that steps, and workers that stand still."""

import asyncio
import sys
import time
from contextlib import ExitStack

import aiohttp
import pytest

from cogs.delivery.timekeeper import TICK_SECONDS
from data.db.database import Statement
from rules.frozen import replace
from rules.games.game import Level
from tests.faults.stage import soon, staged, together
from tests.faults.stepped import STEPPED, step, stop_workers
from tests.matches import changed
from tests.postgres import free_port

HOUR, DAY, TURN = 3600, 86400, 600


async def test_the_clock_steps():
    async def case(story):
        async with staged(argv=STEPPED, STAMPEDE_HTTP_PORT=free_port()) as stage:
            await story(stage)
            assert "Traceback" not in stage.bot.log

    await together({story.__name__: case(story) for story in (back_then_forward, ahead_and_back)})


async def health(stage):
    url = f"http://127.0.0.1:{stage.bot.env['STAMPEDE_HTTP_PORT']}/healthz"
    async with aiohttp.request("GET", url) as response:
        return await response.text()


async def has_a_whole_turn(table, offset):
    def left(match):
        return match.timing.deadline - time.time() - offset

    match = await table.reaches(lambda match: TURN - 60 < left(match) < TURN + 15)
    assert not any(seat.missed for seat in match.seats)


async def times_out(table):
    turn = (await table.match()).turn
    await table.reaches(lambda match: match.turn > turn)


async def back_then_forward(stage):
    patient, old = await stage.game(), await stage.game(live_seconds=2)
    step(stage, -HOUR)
    await has_a_whole_turn(patient, -HOUR)
    await patient.move()  # Which is not "a lot at once".
    new = await stage.game(live_seconds=1)
    await asyncio.gather(times_out(old), times_out(new))
    assert await health(stage) == "ok\n"

    ticks = stage.bot.folder / "ticks"
    began, before = time.monotonic(), ticks.stat().st_size
    step(stage, 7 * HOUR)
    await has_a_whole_turn(patient, 7 * HOUR)
    assert await health(stage) == "ok\n"
    await times_out(await stage.game(live_seconds=1))
    assert ticks.stat().st_size - before <= (time.monotonic() - began) / TICK_SECONDS + 2


async def ahead_and_back(stage):
    old = await stage.game()
    for restart in False, True:
        step(stage, DAY)
        await has_a_whole_turn(old, DAY)
        meanwhile = await stage.game()
        if restart:
            await stage.bot.kill()
            await meanwhile.rewrite(changed_at=time.time())  # As by a click before the first tick.
        step(stage, 0)
        if restart:
            await stage.bot.start()
        await asyncio.gather(has_a_whole_turn(old, 0), has_a_whole_turn(meanwhile, 0))
        await times_out(await stage.game(live_seconds=1))


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
async def test_stopped_workers_hold_up_no_timer_no_hint_and_no_exit():
    async with staged() as stage:
        coached, other = await stage.game(game="choppa"), await stage.game()
        await coached.rewrite(coaching=True)
        await coached.past_set_up()
        mover = await coached.mover()
        advice = await hinted(coached, mover)

        with ExitStack() as stack:
            assert stop_workers(stage.bot, stack)
            hint = asyncio.create_task(hinted(coached, mover))
            waiting = await waiting_for_hard_computers(stage, await coached.match(), 60)
            await other.moved_once(await other.run_out_of_time())
            for match in waiting:  # Woken in turn, they would have outlasted the stopped workers.
                assert (await stage.store.matches.get(match.id)).turn == match.turn
            await stage.database.write(Statement("DELETE FROM matches WHERE id <= 60"))
            assert await hint == advice

            assert stop_workers(stage.bot, stack)
            assert await stage.bot.terminate() == 0


async def hinted(table, mover):
    hint = await table.click(mover, "hint")
    return await soon(
        lambda: next((m.text for m in (hint.message, *hint.followups) if m.ephemeral), None)
    )


async def waiting_for_hard_computers(stage, model, count):
    guild, now = stage.discord.add_guild(), time.time()
    model = model.with_seat(model.to_move, user_id=None, name="", level=Level.HARD)
    model = changed(model, deadline=now, since=now, ping_at=None, message_id=None)
    matches = [
        replace(changed(model, guild_id=guild.id, channel_id=guild.add_channel().id), id=number)
        for number in range(1, count + 1)
    ]
    await asyncio.gather(*map(stage.store.matches.add, matches))
    return matches
