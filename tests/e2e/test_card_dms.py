"""Where a card comes by DM, and where the lobby says so."""

import pytest

from tests.e2e.test_tournament import Night

BY_DM = "Your secret card comes by DM."


def dms_opened(world):
    return sum(request.path == "/users/@me/channels" for request in world.env.http_requests)


async def deal(world, people):
    """Returns whether the lobby said that the card comes by DM."""
    world.channel = world.guild.create_text_channel("games")
    board = await world.lobby("choppa", people, quick_build=True)
    said = BY_DM in board.text
    await world.click(people[0], board, "Start")
    assert "###" in (await world.click(people[0], board, "My card")).text
    return said


async def test_the_lobby_says_it_and_it_comes(world):
    assert await deal(world, world.crowd(12))
    assert [len(world.dms(person)) for person in world.people] == [1] * 12


async def test_it_is_not_said_in_a_dm_or_of_a_game_without_cards(world):
    assert BY_DM not in (await world.lobby("migration", [world.ann])).text
    in_dm = await world.slash(world.env.create_user("Solo"), "newgame", game="choppa")
    assert "Start" in in_dm.labels
    assert BY_DM not in in_dm.text


@pytest.mark.logs_errors
async def test_after_discord_objects_none_is_promised_or_tried_even_after_a_restart(world):
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=20026)
    await world.game("choppa", [world.ann], "Add computer")
    assert dms_opened(world) == 1
    await world.restart()
    assert not await deal(world, [world.bob, world.cleo])
    assert dms_opened(world) == 1


@pytest.mark.tuning(tick_seconds=2)
async def test_a_tournament_sends_none_and_adds_to_the_thread_whoever_has_pings_off(world):
    people, quiet = world.crowd(4), world.bob
    await world.click(quiet, await world.slash(quiet, "notifications"), "Pings: on")
    boards = await Night(world).begin(people, game="choppa")
    assert boards
    assert all(board.controls("card") for board in boards)
    assert dms_opened(world) == 0

    (own,) = [board for board in boards if quiet.id in (await world.match(board)).people]
    added = [request.path for request in world.env.http_requests if request.method == "PUT"]
    assert [path for path in added if "/thread-members/" in path] == [
        f"/channels/{own.channel_id}/thread-members/{quiet.id}"
    ]
    assert quiet.id in world.env.backend.channels[own.channel_id].thread_members
    pings = [m.text for thread in world.channel.threads for m in world.messages(thread)]
    assert [one for one in people if f"<@{one.id}>" not in "".join(pings)] == [quiet]
