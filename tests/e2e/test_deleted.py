"""A deleted board or channel costs nobody a turn, and saves nobody from a loss."""

from unittest.mock import patch

import discord
import pytest

pytestmark = pytest.mark.tuning(tick_seconds=15)
MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
HIDDEN = discord.PermissionOverwrite(view_channel=False)


def boards(world, channel=None):
    return [m for m in world.messages(channel) if not m.private and "Describe" in m.labels]


def delete_unheard(world, board):
    del world.env.backend.messages[board.channel_id][board.id]


async def seconds_left(world, board):
    return (await world.match(board)).timing.deadline - world.env.now().timestamp()


async def delete_channel(world):
    """Delete the channel, and go to a new one."""
    await world.env.bot.get_channel(world.channel.id).delete()
    world.channel = world.guild.create_text_channel("elsewhere")
    await world.env.settle()


async def resume(world, person, channel=None):
    return await world.click(person, await world.slash(person, "games", channel), "Resume")


@pytest.mark.tuning(tick_seconds=HOUR)
async def test_a_slow_games_board_deleted_while_the_bot_was_down_comes_back(world):
    await world.wait(HOUR)
    board = await world.game("migration", [world.ann, world.bob], pace="slow")
    await world.wait(20 * HOUR)
    delete_unheard(world, board)
    await world.restart(tick_seconds=1)
    await world.wait(2)
    (again,) = boards(world)
    assert await seconds_left(world, again) > DAY - 5
    assert "ran out of time" not in again.text


async def test_boards_are_looked_for_a_few_at_a_time(world):
    with patch("cogs.delivery.watch.CHECKS_A_SECOND", 2):
        games = []
        for _ in range(5):
            world.channel = world.guild.create_text_channel("games")
            await world.lobby("migration", [world.ann], pace="slow")
            delete_unheard(world, world.messages()[-1])
            games.append(world.channel)
        await world.wait(15)  # Or the restart would draw them all, as not known to be shown.
        await world.restart(tick_seconds=2)
        back = [0]
        for _ in range(6):
            back.append(sum(bool(world.messages(channel)) for channel in games))
            await world.wait(2)
    assert sorted({*back}) == [0, 2, 4, 5]


@pytest.mark.parametrize("used", [15, 45])
async def test_no_turn_runs_out_on_a_board_that_went_unnoticed(world, used):
    await world.wait(15)
    board = await world.game("migration", [world.ann, world.bob])
    await world.wait(used)
    delete_unheard(world, board)
    await world.wait(16)  # To the ping, or to the deadline.
    (again,) = boards(world)
    assert "ran out of time" not in again.text
    assert await seconds_left(world, again) > 55


async def test_deleting_the_board_buys_no_time(world):
    await world.wait(15)
    board = await world.game("migration", [world.ann, world.bob])
    await world.wait(20)
    await world.env.bot.get_channel(world.channel.id).get_partial_message(board.id).delete()
    await world.env.settle()
    (again,) = boards(world)
    assert await seconds_left(world, again) == pytest.approx(40, abs=1)


async def test_deleting_the_channel_dodges_no_rated_loss(world):
    await world.wait(15)
    board = await world.game("choppa", [world.ann, world.bob])
    dodger, rival = world.mover(board), world.other(board)
    await delete_channel(world)
    await world.wait(2 * MINUTE)
    for person in (dodger, rival):
        listing = await world.slash(person, "games")
        assert "Its channel was deleted. Unless it is resumed, it ends" in listing.text
        assert ("Resume" in listing.labels, "https:" in listing.text) == (True, False)

    await resume(world, rival)
    (board,) = boards(world)
    (ping,) = world.pings()
    assert ping.startswith(f"<@{dodger.id}>, your game of")
    assert ping.endswith(f"/{world.channel.id}/{board.id}")
    assert await seconds_left(world, board) == pytest.approx(60, abs=1)
    for _ in range(2):
        await world.wait(75)
        await world.click(rival, board, "Lay for me")
    await world.wait(75)
    assert f"{rival.name} was the last one left in the game." in board.text
    assert "0 wins in 1 game" in (await world.results(dodger)).text


@pytest.mark.tuning(tick_seconds=5 * MINUTE)
@pytest.mark.parametrize("why", ["it is resumed much later", "their pings are off"])
async def test_if_someone_may_not_know_of_it_everyone_has_a_day_for_each_turn(world, why):
    board = await world.game("migration", [world.ann, world.bob])
    first, second = world.mover(board), world.other(board)
    await delete_channel(world)
    if why == "their pings are off":
        await world.click(second, await world.slash(second, "notifications"), "Pings: on")
    else:
        await world.wait(20 * MINUTE)
    await resume(world, first)
    (board,) = boards(world)
    assert "Resumed at the slow pace" in board.text
    assert await seconds_left(world, board) == pytest.approx(DAY, abs=1)
    await world.move(board)
    assert await seconds_left(world, board) == pytest.approx(DAY, abs=1)


async def test_shutting_the_bot_out_dodges_no_rated_loss(world):
    await world.wait(15)
    old = await world.game("migration", [world.ann, world.bob])
    rival = world.other(old)
    shut = f"/channels/{world.channel.id}/*"
    world.env.inject_error("*", shut, status=403, code=50001, times=None)
    world.env.inject_error("PATCH", f"/webhooks/*/{old.id}", status=403, code=50001, times=None)
    world.channel = world.guild.create_text_channel("elsewhere")
    await world.wait(2 * MINUTE)
    assert "Resume" not in (await world.slash(rival, "games")).labels
    await world.wait(3 * MINUTE)
    await resume(world, rival)
    (board,) = boards(world)
    assert await seconds_left(world, board) == pytest.approx(60, abs=1)
    assert (await world.match(board)).unrated_because is None
    await world.move(board)


async def test_it_is_not_resumed_where_a_rival_cannot_see_it(world):
    await world.game("migration", [world.ann, world.bob])
    await delete_channel(world)
    hidden = world.guild.create_text_channel("hidden", overwrites={world.bob: HIDDEN})
    refusal = await resume(world, world.ann, hidden)
    assert f"<@{world.bob.id}> cannot see or use this channel" in refusal.text
    assert (refusal.links, boards(world, hidden)) == ([], [])

    world.guild.remove_member(world.bob)  # Leaving the server is no way out either.
    await resume(world, world.ann, hidden)
    assert boards(world, hidden)


async def test_where_games_are_played_in_threads_it_gets_a_new_one(world):
    await world.game("migration", [world.ann, world.bob])
    await delete_channel(world)
    await world.engine.settings.change_server(world.guild.id, threads=True)
    answer = await resume(world, world.ann)
    (thread,) = world.channel.threads
    assert f"/{thread.id}" in answer.links[0]
    assert boards(world, thread)


async def test_the_limit_on_games_put_aside_ends_none_with_other_people(world):
    for _ in range(6):
        await world.game("migration", [world.ann, world.bob])
        await delete_channel(world)
    for _ in range(6):
        await world.game("choppa", [world.ann], "Add computer")
        await delete_channel(world)
    assert (await world.slash(world.bob, "games")).labels == ["Resume"] * 6
    listing = await world.slash(world.ann, "games")
    assert listing.labels == ["Resume"] * 10
    assert listing.text.count("Bob") == 6
    assert "And 1 more" in listing.text


async def test_a_lobby_just_closes(world):
    await world.lobby("migration", [world.ann, world.bob])
    await delete_channel(world)
    assert "You are in no game" in (await world.slash(world.ann, "games")).text
