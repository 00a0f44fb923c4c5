"""The host's private options, and what is behind More."""

import copy
import re
from hashlib import sha256

import pytest


async def test_the_lobby_leads_with_join_and_start_and_keeps_the_options_apart(world):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    assert lobby.labels == ["Join", "Start", "Leave", "Add computer", "Host's options", "More"]
    panel = await world.options(world.ann, lobby)
    assert panel.private
    assert panel.labels == [
        *("Live: 60 s a turn", "Quick build: off", "Coaching: off", "House rules"),
        *("Add easy computer", "Add hard computer", "Cancel the lobby"),
    ]
    assert "the computer lays the path" in panel.text
    assert "Coaching gives everyone hints" in panel.text


async def test_cancelling_asks_first(world):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    question = await world.option(world.ann, lobby, "Cancel the lobby")
    assert "closes for everyone" in question.text
    await world.click(world.ann, question, "Never mind")
    assert "Start" in lobby.labels


async def test_a_moderator_may_only_cancel_and_nobody_else_gets_the_options(world):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    for person in (world.bob, world.cleo):
        refusal = await world.options(person, lobby)
        assert refusal.private
        assert "Only the host" in refusal.text
        assert not refusal.labels
    moderator = world.person("Mod", manage_messages=True)
    panel = await world.options(moderator, lobby)
    assert [part["label"] for part in panel.parts if "custom_id" in part] == ["Cancel the lobby"]
    await world.click(moderator, panel, "Cancel the lobby")
    await world.click(moderator, panel, "Cancel the lobby")
    for message in (lobby, panel):
        assert "cancelled" in message.text
        assert not message.labels


@pytest.mark.parametrize(
    ("label", "in_the_lobby", "on_the_panel"),
    [
        ("Add easy computer", "easy computer", "Robo Panda"),
        ("Add hard computer", "hard computer", "Robo Panda"),
        ("Live: 60 s a turn", "slow game, with 24 h", "Slow: 24 h a turn"),
        ("Quick build: off", "Quick build is on", "Quick build: on"),
        ("Coaching: off", "Not rated: coaching", "Coaching: on"),
    ],
)
async def test_an_option_changes_the_lobby_and_the_panel(world, label, in_the_lobby, on_the_panel):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    panel = await world.options(world.ann, lobby)
    assert in_the_lobby not in lobby.text
    assert on_the_panel not in str(panel.parts)
    assert (await world.click(world.ann, panel, label)).id == panel.id
    assert in_the_lobby in lobby.text
    assert on_the_panel in str(panel.parts)


async def test_removing_changes_the_lobby_and_the_panel(world):
    lobby = await world.lobby("choppa", world.crowd(3))
    panel = await world.options(world.ann, lobby)
    await world.choose(world.ann, panel, "remove", panel.options("remove")[0])
    for shown in (lobby.text, str(panel.parts)):
        assert ("Bob" in shown, "Cleo" in shown) == (False, True)


async def test_a_panel_that_the_lobby_has_outrun_catches_up_at_a_press(world):
    ann, lobby = world.ann, await world.lobby("choppa", [world.ann])
    panel = await world.options(ann, lobby)
    await world.click(ann, lobby, "Add computer")
    assert "out of date" in (await world.click(ann, panel, "Add easy computer")).text
    await world.click(ann, panel, "Add easy computer")
    assert re.findall(r"(\w+) computer\)", lobby.text) == ["normal", "easy"]


async def test_a_double_click_adds_one_computer(world):
    lobby = await world.lobby("choppa", [world.ann])
    panel = await world.options(world.ann, lobby)
    as_it_was = copy.deepcopy(panel.stored.components)
    await world.click(world.ann, panel, "Add easy computer")
    panel.stored.components = as_it_was
    await world.click(world.ann, panel, "Add easy computer")
    assert lobby.text.count("easy computer") == 1


async def test_an_old_panel_does_not_remove_whoever_has_that_piece_now(world):
    lobby = await world.lobby("choppa", [world.ann, world.bob])
    panel = await world.options(world.ann, lobby)
    await world.click(world.bob, lobby, "Leave")
    await world.click(world.cleo, lobby, "Join")
    refusal = await world.choose(world.ann, panel, "remove", *panel.options("remove"))
    assert "out of date" in refusal.text
    assert "🐸 **Cleo**" in lobby.text
    assert "Cleo" in str(panel.parts)


@pytest.mark.parametrize(
    ("since", "why"), [("Start", "already started"), ("Leave", "Only the host")]
)
async def test_an_old_panel_has_no_power_over_a_game_or_a_new_host(world, since, why):
    ann, lobby = world.ann, await world.lobby("choppa", world.crowd(3))
    panel = await world.options(ann, lobby)
    await world.click(ann, lobby, since)
    before = await world.match(lobby)
    for label in panel.labels:
        assert why in (await world.click(ann, panel, label)).text, label
    assert why in (await world.choose(ann, panel, "remove", panel.options("remove")[0])).text
    assert await world.match(lobby) == before


async def test_the_panel_of_a_cancelled_lobby_leaves_the_next_one_alone(world):
    old = await world.lobby("choppa", [world.ann])
    panel = await world.options(world.ann, old)
    await world.cancel(world.ann, old)
    new = await world.lobby("choppa", [world.ann])
    assert re.search(
        "no longer there|is over", (await world.click(world.ann, panel, "Cancel the lobby")).text
    )
    assert "Start" in new.labels


@pytest.mark.parametrize("game", ["migration", "choppa"])
async def test_the_hash_is_fixed_from_the_lobby_on_and_the_seed_comes_after_the_end(world, game):
    board, hashes = await world.lobby(game, [world.ann]), set()
    seed = (await world.match(board)).dice.seed

    async def look():
        more = await world.more(world.cleo, board)
        assert more.private
        hashes.add(re.search(r"Dice hash: (\w+)", more.text)[1])
        return more.text

    await look()
    await world.click(world.bob, board, "Join")
    await world.option(world.ann, board, "Live: 60 s a turn")
    await world.click(world.ann, board, "Start")
    await world.restart()
    for _ in range(3):
        assert "when the game is over" in await look()
        await world.move(board)
    assert seed not in str([request.json for request in world.env.http_requests])
    await world.resign(world.bob)
    assert f"Dice seed: {seed}" in await look()
    assert hashes == {sha256(bytes.fromhex(seed)).hexdigest()}


async def test_a_big_table_names_everyone_and_more_has_this_tables_rules(world):
    people = world.crowd(12)
    board = await world.lobby("choppa", people[:1])
    house_rules = await world.option(world.ann, board, "House rules")
    await world.click(world.ann, house_rules, "Exact landing: off")
    for person in people[1:]:
        await world.click(person, board, "Join")
    await world.click(world.ann, board, "Start")
    more = await world.more(world.bob, board)
    assert all(f"**{person.name}**" in board.text for person in people)
    for rules in (
        await world.click(world.bob, more, "Rules"),
        await world.slash(world.bob, "rules"),
        await world.slash(world.bob, "rules", game="choppa"),
    ):
        assert "you win, by exact count" in rules.text
