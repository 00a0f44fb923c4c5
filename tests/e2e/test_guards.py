"""Controls that have outlived their moment, or that turn up where they do not belong."""

import discord
import pytest

from cogs.features.review import actions as review_actions
from cogs.ui import match_actions
from cogs.ui.words import Words
from rules.frozen import replace
from rules.games.choppa.race import FRAG
from tests.matches import changed


async def send(world, person, message, custom_id):
    """Press a button with this custom_id on `message`."""
    control = next(part for part in message.parts if part["type"] == 2 and "custom_id" in part)
    control.update(custom_id=custom_id, disabled=False)
    return await world.press(person, message, control)


def looking_back(match):
    once = (review_actions.record, review_actions.replay, review_actions.review)
    return [*(action(match.id) for action in once), review_actions.frame(match.id, 1, "first")]


async def race_with_frags(world, people):
    """Everyone is off Start, and holds a card that takes a target."""
    board = await world.game("choppa", people, quick_build=True)

    async def armed(match):
        soldiers = tuple(replace(s, square=1, card=FRAG) for s in match.position.soldiers)
        state = replace(match.position, soldiers=soldiers)
        return changed(match, state=replace(state, house=replace(state.house, new_cards=True)))

    return board, await world.engine.matches.change((await world.match(board)).id, armed)


async def test_a_running_game_is_not_handed_out_even_to_its_players(world):
    board = await world.game("choppa", [world.ann, world.bob], quick_build=True)
    for custom_id in looking_back(await world.match(board)):
        answer = await send(world, world.ann, await world.slash(world.ann, "help"), custom_id)
        assert "until the game is over" in answer.text
        assert not answer.stored.attachments


async def test_another_servers_game_is_not_handed_out(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.resign(world.bob)
    elsewhere = world.env.create_guild()
    zed, channel = (
        elsewhere.add_member(world.env.create_user("Zed")),
        elsewhere.create_text_channel("x"),
    )
    assert "No game has been finished" in (await world.slash(zed, "replay", channel)).text
    for custom_id in looking_back(await world.match(board)):
        answer = await send(world, zed, await world.slash(zed, "help", channel), custom_id)
        assert "no longer there" in answer.text
        assert not answer.stored.attachments


@pytest.mark.parametrize("road", ["move", "card"])
async def test_leaving_is_nobodys_move(world, road):
    board, match = await race_with_frags(world, [world.ann, world.bob])
    mover, step = world.mover(board), f"leave {3 - match.to_move}"
    custom_id = (
        match_actions.move(match.id, match.turn, step)
        if road == "move"
        else match_actions.play_card(match.id, 1, step)
    )
    answer = await send(world, mover, await world.slash(mover, "help"), custom_id)
    assert "out of date" in answer.text
    assert (await world.match(board)).position == match.position


async def test_the_panel_of_a_spent_card_cannot_play_its_successor(world):
    board, match = await race_with_frags(world, [world.ann, world.bob])
    player, seat = world.mover(board), match.to_move
    panel = await world.click(player, board, "My card")

    async def dealt_another_frag(match):
        return match.with_seat(seat, dealt=2)

    await world.engine.matches.change(match.id, dealt_another_frag)
    refusal = await world.choose(player, panel, "target", panel.options("target")[0])
    assert "not in the player's hand" in refusal.text
    assert (await world.match(board)).position == match.position


async def test_a_target_picker_says_that_its_target_has_left_and_drops_them(world):
    board, match = await race_with_frags(world, world.crowd(3))
    player = world.mover(board)
    target = next(person for person in world.people if person is not player)
    panel, step = (
        await world.click(player, board, "My card"),
        f"play frag {match.seat_of(target.id)}",
    )
    await world.resign(target)
    refusal = await world.choose(player, panel, "target", step)
    assert refusal.text == Words()("refusal-card-target-out")
    assert len(panel.options("target")) == 1
    assert step not in panel.options("target")


async def test_one_who_is_no_longer_a_moderator_cannot_end_a_game(world):
    moderator = world.person("Mod", manage_messages=True)
    board = await world.game("migration", [world.ann, moderator])
    warning = await world.slash(moderator, "endgame")
    role = world.env.backend.guilds[world.guild.id].roles[world.guild.roles["Mod"].id]
    role.permissions = discord.Permissions.none().value
    refusal = await world.click(moderator, warning, "End it and take the loss")
    assert "Manage Messages" in refusal.text
    assert board.controls("move")
