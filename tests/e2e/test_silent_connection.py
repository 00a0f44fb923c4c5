"""A connection that looks open, but brings nothing. The bot's loop ticks every 5 seconds here."""

from contextlib import contextmanager
from unittest.mock import AsyncMock, PropertyMock, patch

import pytest
from simcord.gateway import FakeWebSocket


@contextmanager
def silence():
    """The wait for an answer ends at once, since the simulator would sit through it."""
    with patch.object(FakeWebSocket, "request_chunks", AsyncMock(side_effect=TimeoutError)):
        yield


def timed_out(board):
    return "ran out of time" in board.text


@pytest.mark.tuning(tick_seconds=1)
async def test_on_a_quiet_bot_a_turn_runs_out_on_time(world):
    await world.wait(3)
    board = await world.game("migration", [world.ann, world.bob])
    await world.wait(59)
    assert not timed_out(board)
    await world.wait(3)
    assert timed_out(board)


@pytest.mark.parametrize(("used", "silent"), [(20, 100), (58, 100), (10, 30)])
async def test_a_silence_takes_no_turn_and_counts_against_nobody(world, used, silent):
    await world.wait(5)
    board = await world.game("migration", [world.ann, world.bob])
    await world.wait(used)
    with silence():
        await world.wait(silent)
    await world.wait(60 - used - 1)
    assert not timed_out(board)
    await world.wait(20)  # It is asked every five seconds, at either end of the silence.
    assert timed_out(board)


async def test_a_silence_that_begins_with_the_login_counts_too(world):
    board = await world.game("migration", [world.ann, world.bob])
    with silence():
        await world.restart()
        await world.wait(100)
    await world.wait(50)
    assert not timed_out(board)


@pytest.mark.tuning(tick_seconds=20)
async def test_a_lobby_outlasts_a_silence(world):
    await world.wait(20)
    lobby = await world.lobby("migration", [world.ann])
    await world.wait(14 * 60)
    with silence():
        await world.wait(100)
    await world.wait(55)
    assert "Start" in lobby.labels
    await world.wait(60)
    assert "has closed" in lobby.text


async def test_heartbeats_keep_the_clocks_going_if_no_question_is_ever_answered(world):
    await world.wait(5)
    board = await world.game("migration", [world.ann, world.bob])
    latency = PropertyMock(return_value=0.1)
    with silence(), patch.object(FakeWebSocket, "latency", latency):
        for _ in range(4):
            await world.wait(41)
            latency.return_value += 0.001
        assert timed_out(board)
