"""Alone against computers there is no hurry."""

import pytest

from cogs.board.board import board as board_of
from cogs.features.play.screens.my_games import my_games
from cogs.ui.words import LANGUAGES, Words
from rules.frozen import replace
from tests.limits import check_message
from tests.matches import changed

pytestmark = pytest.mark.tuning(tick_seconds=60)
MINUTE, DAY = 60, 24 * 60 * 60


async def alone(world):
    return await world.game("choppa", [world.ann], "Add computer", "Coaching: on")


async def aside(world):
    board = await alone(world)
    await world.wait(17 * MINUTE)
    assert "Put aside" in board.text
    return board


async def resume(world, channel=None):
    return await world.click(world.ann, await world.slash(world.ann, "games", channel), "Resume")


def boards(world, channel=None):
    return [m for m in world.messages(channel) if not m.private and m.controls("move")]


async def test_there_is_no_clock_and_an_idle_game_frees_its_channel(world):
    board = await alone(world)
    before = board.text
    assert "<t:" not in before + (await world.slash(world.ann, "games")).text
    await world.wait(14 * MINUTE)
    assert (board.text, world.pings()) == (before, [])
    await world.wait(3 * MINUTE)
    assert board.labels == ["Resume", "Describe", "More"]
    assert "Put aside" in await world.describe(world.ann, board)
    assert "put aside" in (await world.slash(world.ann, "board")).text
    assert "Start" in (await world.lobby("migration", [world.bob])).labels


async def test_its_board_resumes_it_after_a_restart_and_only_for_its_player(world):
    board = await aside(world)
    await world.restart(tick_seconds=60)
    assert "not playing" in (await world.click(world.bob, board, "Resume")).text
    await world.click(world.ann, board, "Resume")
    turn = (await world.match(board)).turn
    await world.move(board)
    assert (await world.match(board)).turn > turn
    assert "already has a game" in (await world.slash(world.bob, "newgame", game="choppa")).text


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_games_resumes_it_once_and_retires_the_old_board(world, elsewhere):
    old = await aside(world)
    channel = world.guild.create_text_channel("other") if elsewhere else world.channel
    listing = await world.slash(world.ann, "games", channel)
    new = await world.click(world.ann, listing, "Resume")
    again = await world.click(world.ann, listing, "Resume")
    assert [board.id for board in boards(world, channel)] == [new.id]
    assert "This board has moved" in old.text
    assert again.private
    assert old.links == again.links
    assert old.links[0].endswith(f"/{channel.id}/{new.id}")
    await world.move(new)
    await world.wait(17 * MINUTE)
    assert "Put aside" in new.text


async def test_each_place_where_it_cannot_be_resumed_shows_a_way_on(world):
    board = await aside(world)
    await world.lobby("migration", [world.bob])
    assert "in a free channel" in (await world.click(world.ann, board, "Resume")).text
    in_dm = await world.slash(world.ann.user, "games")
    assert "where it began" in in_dm.text
    assert f"/{board.id})" in in_dm.text
    assert not in_dm.labels

    other, change = world.guild.create_text_channel("other"), world.engine.settings.change_server
    await change(world.guild.id, channels=(world.channel.id,))
    assert f"played in <#{world.channel.id}>" in (await resume(world, other)).text
    await change(world.guild.id, channels=(), threads=True)
    assert "in a free thread" in (await resume(world, other)).text
    assert (await world.match(board)).timing.aside


async def test_in_a_dm(world):
    ann = world.ann.user
    board = await world.slash(ann, "newgame", game="choppa")
    await world.click(ann, board, "Start")
    await world.wait(17 * MINUTE)
    assert "where it began" in (await world.slash(world.ann, "games")).text
    assert "Roll" in (await world.click(ann, await world.slash(ann, "games"), "Resume")).labels


@pytest.mark.tuning(tick_seconds=DAY)
@pytest.mark.parametrize("deleted", [False, True])
async def test_after_a_week_it_ends_with_no_new_message(world, deleted):
    await world.wait(DAY)  # The first heartbeat, before which the bot counts as down.
    board = await alone(world)
    await world.wait(2 * DAY)
    match = await world.match(board)
    if deleted:
        world.env.backend.delete_message(board.channel_id, board.id)
    posted = [message.id for message in world.messages()]
    await world.wait(8 * DAY)
    assert (await world.engine.matches.get(match.id)).record().stopped == "abandoned"
    assert [message.id for message in world.messages()] == posted
    assert deleted or "not resumed. No winner" in board.text


async def test_leave_and_endgame_reach_ones_own_game_put_aside_here(world):
    first, second = await aside(world), await aside(world)
    assert "no game in this channel" in (await world.slash(world.bob, "endgame")).text
    await world.slash(world.ann, "endgame")
    assert ("Rematch" in first.labels, "Rematch" in second.labels) == (False, True)
    await world.resign(world.ann)
    assert "Rematch" in first.labels


async def test_the_list_and_the_board_fit_at_their_longest(world):
    match = await world.match(await aside(world))
    seats = tuple(replace(match.seat(1), name="<" * 32, user_id=n) for n in range(1, 5))
    tables = [
        changed(match, id=2**62 + n, seats=seats, aside=n < 12).seen_by(None) for n in range(100)
    ]
    for language in LANGUAGES:
        listing = my_games(tables, 1, tables[0].origin.guild_id, Words(language))
        check_message({"components": listing.components})
        assert str(listing).count("resume:") == 10
        board = board_of(changed(match, language=language).seen_by(None))
        check_message({"components": board.components})


async def test_quick_build_is_the_default_only_while_alone(world):
    lobby = await world.lobby("choppa", [world.ann], "Add computer")
    assert "Quick build is on" in lobby.text
    await world.click(world.bob, lobby, "Join")
    assert "Quick build is on" not in lobby.text
    await world.click(world.bob, lobby, "Leave")
    await world.click(world.ann, lobby, "Start")
    assert "Roll" in lobby.labels


async def test_a_lone_host_may_choose_to_build(world):
    labels = "Add computer", "Coaching: on", "Quick build: on"
    assert "Lay for me" in (await world.game("choppa", [world.ann], *labels)).labels
