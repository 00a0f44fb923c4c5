"""A board that chat has buried comes back down. The bot's loop ticks every 5 seconds here."""

import pytest

from cogs.delivery import buried_boards as buried_boards


async def chat(world, count):
    for _ in range(count):
        await world.cleo.send(world.channel, "hello")


def boards(world):
    return [message for message in world.messages() if message.controls("move")]


async def game(world, **options):
    await world.engine.settings.change_server(world.guild.id, live_seconds=600)
    return await world.game("migration", [world.ann, world.bob], **options)


async def test_eight_messages_bring_it_down_and_seven_do_not(world):
    old = await game(world)
    await chat(world, 7)
    await world.wait(10)
    assert [board.id for board in boards(world)] == [old.id]
    await chat(world, 1)
    await world.wait(10)
    (new,) = boards(world)
    assert new.id == world.messages()[-1].id
    assert "This board has moved" in old.text
    assert old.links[0].endswith(str(new.id))
    before = len(world.env.http_requests)
    await world.move(new)
    await world.wait(10)
    assert len(world.env.http_requests) == before + 1


async def test_a_click_on_the_old_copy_counts(world):
    old = await game(world)
    mover, components = world.mover(old), old.stored.components
    turn = (await world.match(old)).turn
    await chat(world, 8)
    await world.wait(10)
    old.stored.components = components  # As a phone that has yet to hear of the move shows it.
    await world.press(mover, old, old.controls("move")[0])
    (new,) = boards(world)
    match = await world.match(new)
    assert (match.turn, match.delivery.message_id) == (turn + 1, new.id)
    assert f":{match.turn}:" in new.controls("move")[0]["custom_id"]


@pytest.mark.tuning(tick_seconds=1)
async def test_it_stays_while_it_is_being_used(world):
    board = await game(world)
    await chat(world, 8)
    for _ in range(4):
        await world.move(board)
        await world.wait(2)
    assert board.controls("move")
    await world.wait(4)
    assert not board.controls("move")


async def test_at_most_once_a_turn_and_once_in_ninety_seconds(world):
    await game(world)
    await chat(world, 8)
    await world.wait(10)
    (second,) = boards(world)
    await world.move(second)
    await chat(world, 8)
    await world.wait(70)
    assert second.controls("move")
    await world.wait(25)
    (third,) = boards(world)
    assert third.id != second.id
    await chat(world, 20)
    await world.wait(120)
    assert third.controls("move")


async def test_a_slow_board_stays(world):
    board = await game(world, pace="slow")
    await chat(world, 20)
    await world.wait(10)
    assert board.controls("move")


@pytest.mark.tuning(tick_seconds=60)
async def test_a_board_that_is_put_aside_stays(world):
    board = await world.game("choppa", [world.ann], "Add computer", "Coaching: on")
    await world.wait(17 * 60)
    await chat(world, 20)
    await world.wait(180)
    assert "Resume" in board.labels


async def test_a_board_that_everyone_has_left_to_the_clock_stays(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.wait(140)
    await chat(world, 20)
    await world.wait(10)
    assert board.controls("move")


async def test_cleared_pings_and_private_answers_bury_nothing(world):
    board = await world.game("migration", [world.ann, world.bob])
    for _ in range(9):
        await world.wait(40)
        assert world.pings()
        await world.describe(world.cleo, board)
        await world.move(board)
    assert board.controls("move")


async def test_a_refused_post_leaves_the_old_board_in_play(world):
    board = await game(world)
    await chat(world, 8)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.wait(10)
    await world.move(board)
    match = await world.match(board)
    assert (match.delivery.message_id, match.timing.held) == (board.id, False)


async def test_only_so_many_boards_are_watched(world, monkeypatch):
    monkeypatch.setattr(buried_boards, "_MOST_BOARDS", 1)
    board = await game(world)
    other = world.guild.create_text_channel("other")
    await world.game("migration", [world.ann, world.bob], channel=other)
    await chat(world, 8)
    await world.wait(10)
    assert board.controls("move")
