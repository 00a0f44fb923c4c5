"""Games whose clock is stopped because their board cannot be shown."""

import pytest

from rules.engine.store import Shards
from rules.match.parts import Pace
from rules.refusal import Refusal
from tests.rig import ANN, BOB, started

MINUTE, DAY = 60, 24 * 60 * 60


async def held(rig):
    return await rig.engine.timers.hold((await started(rig.engine, "migration")).id)


async def retried_after(rig, match, seconds):
    rig.now += seconds
    return await rig.engine.timers.wake(match.id, lambda _: True)


async def test_downtime_or_a_clock_set_ahead_does_not_end_it(rig):
    await rig.engine.timers.keep_time(Shards(), 0.5)
    match = await held(rig)
    rig.now += 30 * DAY
    await rig.engine.timers.keep_time(Shards(), 0.5)
    match = await retried_after(rig, match, 0)
    assert (match.is_open, match.wake_at) == (True, rig.now + 15)


async def test_a_live_board_is_tried_twice_a_minute_for_half_an_hour_and_then_rarely(rig):
    match = await retried_after(rig, await held(rig), 29 * MINUTE)
    assert match.wake_at == rig.now + 30
    match = await retried_after(rig, match, MINUTE)
    assert match.wake_at == rig.now + 30 * MINUTE


@pytest.mark.parametrize(("minutes", "pace"), [(1, Pace.LIVE), (20, Pace.SLOW)])
async def test_after_three_minutes_it_can_be_resumed_in_a_free_channel(rig, minutes, pace):
    match = await retried_after(rig, await held(rig), 2 * MINUTE)
    with pytest.raises(Refusal, match="old-button"):
        await rig.engine.aside.resume(match.id, BOB.id, 9, 3)
    await retried_after(rig, match, minutes * MINUTE)
    await started(rig.engine, channel=2)
    with pytest.raises(Refusal, match="resume-taken"):
        await rig.engine.aside.resume(match.id, BOB.id, 9, 2)
    resumed = await rig.engine.aside.resume(match.id, ANN.id, 9, 3)
    assert (resumed.origin.channel_id, resumed.timing.held, resumed.terms.pace) == (3, False, pace)
    assert await rig.engine.matches.find(3) == resumed
    assert await rig.engine.matches.find(1) is None
