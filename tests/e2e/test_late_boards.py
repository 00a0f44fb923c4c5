import asyncio

import discord
import pytest

from cogs.delivery.surface import ChannelSurface

pytestmark = pytest.mark.tuning(tick_seconds=1)


@pytest.mark.parametrize(("delay", "seconds_lost"), [(5, 5), (25, 0)])
async def test_a_turn_starts_afresh_if_its_board_was_over_ten_seconds_late(
    world, monkeypatch, delay, seconds_lost
):
    board = await world.game("migration", [world.ann, world.bob])
    first, edit, shown_at = await world.match(board), discord.Webhook.edit_message, []

    async def late_once(webhook, message_id, **fields):
        if not shown_at and (await world.match(board)).turn > first.turn:
            await asyncio.sleep(delay)
            shown_at.append(world.engine.clock())
        return await edit(webhook, message_id, **fields)

    monkeypatch.setattr(discord.Webhook, "edit_message", late_once)
    await world.wait(first.turn_seconds + delay + 3)
    seconds_left = (await world.match(board)).timing.deadline - shown_at[0]
    assert seconds_left == pytest.approx(first.turn_seconds - seconds_lost, abs=1)


async def test_an_ending_that_comes_during_a_ping_is_not_taken_to_be_shown(world, monkeypatch):
    """Nobody tells the publisher of this ending, as when the bot is killed just after it."""
    board = await world.game("migration", [world.ann, world.bob], pace="slow")
    match, ping = await world.match(board), ChannelSurface.ping

    async def end_meanwhile(*args):
        await world.engine.endings.overdue(match.id)
        return await ping(*args)

    monkeypatch.setattr(ChannelSurface, "ping", end_meanwhile)
    while (await world.engine.matches.get(match.id)).is_open:
        await world.move(board)
        await world.wait(120)
    await world.wait(30)
    assert not board.controls("move")
