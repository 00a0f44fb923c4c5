import asyncio

import discord
import pytest

pytestmark = pytest.mark.tuning(tick_seconds=1)


@pytest.mark.parametrize(("delay", "seconds_lost"), [(5, 5), (25, 0)])
async def test_a_turn_starts_afresh_if_its_board_was_over_ten_seconds_late(
    world, monkeypatch, delay, seconds_lost
):
    board = await world.game("migration", [world.ann, world.bob])
    first, edit, shown_at = await world.match(board), discord.PartialMessage.edit, []

    async def late_once(message, **fields):
        if not shown_at and (await world.match(board)).turn > first.turn:
            await asyncio.sleep(delay)
            shown_at.append(world.engine.clock())
        return await edit(message, **fields)

    monkeypatch.setattr(discord.PartialMessage, "edit", late_once)
    await world.wait(first.turn_seconds + delay + 3)
    seconds_left = (await world.match(board)).timing.deadline - shown_at[0]
    assert seconds_left == pytest.approx(first.turn_seconds - seconds_lost, abs=1)
