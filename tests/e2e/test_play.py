"""/play, as people on different servers use it."""

import json
import re

import pytest

from tests.e2e.searching import board_in_dm, boards_in_dm, search

MINUTE = 60
AVOID = "Do not match me with them again"


@pytest.fixture
async def zed(world):
    """Someone who shares no server with Ann."""
    guild = world.env.create_guild("Elsewhere")
    world.elsewhere = guild.create_text_channel("general")
    person = guild.add_member(world.env.create_user("Zephyrine"))
    await world.env.settle()
    return person


async def play(world, people, turns=600):
    """Each presses a button on their own board, and all the boards must then agree."""
    for _ in range(turns):
        boards = {person: board_in_dm(world, person) for person in people}
        match = await world.match(boards[people[0]])
        if not match.is_open:
            return
        (mover,) = [person for person in people if person.id in match.awaited_ids]
        moves = boards[mover].controls("move")
        forward = [move for move in moves if move["custom_id"].endswith("self forward")]
        await world.press(mover, boards[mover], world.rng.choice(moves + 8 * forward))
        assert len({board.text.split("**")[0] for board in boards.values()}) == 1


async def leave(world, person):
    question = await world.under_more(person, board_in_dm(world, person), "Leave")
    await world.click(person, question, "Leave the game")


@pytest.fixture(autouse=True)
def distinct_names(monkeypatch):
    """Two made-up names are the same once in 1,440 games, and the board then adds the pieces."""
    names = (f"Baobab {number}" for number in range(10, 100))
    monkeypatch.setattr("cogs.features.pairing.searching.made_up_name", lambda: next(names))


async def test_two_strangers_finish_a_rated_game_across_restarts(world, zed):
    ann = world.ann
    choices = await world.slash(ann, "play")
    assert choices.private
    assert choices.labels[:3] == ["Anyone", "This server", "A computer"]
    await world.click(ann, choices, "Anyone")
    assert "You will appear as **Baobab 10**" in choices.text
    await world.restart()
    found = await search(world, zed, channel=world.elsewhere)
    assert f"/@me/{board_in_dm(world, zed).channel_id}" in found.links[0]
    await play(world, [ann, zed], turns=6)
    await world.restart()
    await play(world, [ann, zed])

    winner = re.search(r"(Baobab \d+) wins!", board_in_dm(world, ann).text)[1]
    assert f"{winner} wins!" in board_in_dm(world, zed).text
    # Between two newcomers, openskill moves mu from 25 by 2.64, and sigma from 8.33 to 8.07.
    for person, name, channel in (ann, "Baobab 10", None), (zed, "Baobab 11", world.elsewhere):
        rating = 1069 if name == winner else 963
        assert str(rating) in board_in_dm(world, person).text.replace(",", "")
        assert re.search(rf"You are \S+ \*\*{name}", board_in_dm(world, person).text)
        stats = await world.slash(person, "stats", channel)
        assert f"Rating **{rating}** in Migration, across servers" in stats.text
    assert [message for message in world.messages() if not message.private] == []


async def test_a_strangers_name_and_id_come_by_no_road(world, zed):
    ann = world.ann
    await search(world, ann)
    await search(world, zed, channel=world.elsewhere)
    board, files, seen = board_in_dm(world, ann), [], []

    def look():
        """Pages are turned and pings deleted, so Ann's messages are noted as she goes."""
        seen.append(repr([message.stored for message in (*world.dms(ann), *world.messages())]))

    async def follow(*labels):
        message = board
        for label in labels:
            message = await world.click(ann, message, label)
            files.extend(world.env.backend.cdn.get(a["url"]) for a in message.stored.attachments)
            look()

    for _ in range(4):
        await world.wait(35)  # The mover is pinged.
        look()
        await play(world, [ann, zed], turns=1)
    assert f"<@{ann.id}>" in "".join(seen)
    await world.slash(ann, "games")
    for road in ["Describe"], ["More", "Log"], ["More", "Leave"]:
        await follow(*road)
    await play(world, [ann, zed])
    await world.wait(5)  # The badges are given.
    for road in ["Describe"], ["Watch again"], ["Review"], ["Replay", "Describe"]:
        await follow(*road)
    await follow("Replay", "Download the record")
    await world.click(zed, board_in_dm(world, zed), "Rematch")
    invitation = [dm for dm in world.dms(ann) if dm.controls("accept")][-1]
    look()
    await world.accept(ann, invitation)
    await world.click(ann, board, AVOID)
    export = await world.click(ann, await world.slash(ann, "privacy"), "Export my data")
    files.append(world.file(export))

    assert json.loads(files[-1])["finished_games"][0]["record"]["players"].count("Baobab 11") == 1
    assert [file[:1] for file in files] == [b"G", b"\x89", b"{", b"{"]  # A GIF, a chart, two JSON.
    look()
    everything = repr((seen, files))
    assert "Baobab 11" in everything
    for secret in "Zephyrine", zed.id, world.elsewhere.id, world.dms(zed)[0].channel_id:
        assert str(secret) not in everything


async def test_a_rematch_starts_on_both_boards_under_the_same_names(world, zed):
    await search(world, world.ann)
    await search(world, zed, channel=world.elsewhere)
    await leave(world, zed)
    for person in world.ann, zed:
        await world.click(person, boards_in_dm(world, person)[0], "Rematch")
    for person in world.ann, zed:
        board = board_in_dm(world, person)
        is_mover = person.id in (await world.match(board)).awaited_ids
        assert bool(board.controls("move")) == is_mover
        assert {*re.findall(r"Baobab \d+", board.text)} == {"Baobab 10", "Baobab 11"}


async def test_a_name_is_shown_by_choice_or_on_ones_own_server(world, zed):
    await search(world, world.ann, "Show my name: off", "Anyone")
    await search(world, zed, channel=world.elsewhere)
    assert "**Ann" in board_in_dm(world, zed).text
    assert "Zephyrine" not in board_in_dm(world, world.ann).text
    for person in world.bob, world.cleo:
        await search(world, person, "This server")
    assert "**Bob" in board_in_dm(world, world.cleo).text


async def test_closed_dms_are_found_before_pairing(world):
    await search(world, world.ann)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    panel = await search(world, world.bob)
    assert "allow **Direct Messages**" in panel.text
    assert boards_in_dm(world, world.ann) == []
    await world.click(world.bob, panel, "Try again")
    assert "has begun" in (await world.click(world.bob, panel, "Anyone")).text


async def test_whoever_has_waited_a_while_says_that_they_are_still_there(world):
    await search(world, world.ann)
    await world.wait(3 * MINUTE)
    assert "I am looking" in (await search(world, world.bob)).text
    assert boards_in_dm(world, world.bob) == []
    await world.click(world.ann, world.dms(world.ann)[-1], "I am here")
    assert "move 1" in board_in_dm(world, world.bob).text


async def test_if_nobody_comes_a_computer_is_offered_as_one(world):
    await search(world, world.ann)
    await world.wait(5 * MINUTE + 15)
    news = world.dms(world.ann)[-1]
    assert "Not enough people came" in news.text
    lobby = await world.click(world.ann, news, "A computer")
    assert "Not rated: a computer is playing" in lobby.text
    await world.click(world.ann, lobby, "Start")
    assert lobby.controls("move")


async def test_in_a_dm_there_is_no_server_and_a_search_can_be_stopped(world):
    solo = world.env.create_user("Solo")
    assert (await world.slash(solo, "play")).labels[:2] == ["Anyone", "A computer"]
    first = await search(world, solo, "Slow game", "Anyone")
    again = await world.slash(solo, "play")
    assert "24 h a turn" in again.text
    assert "stopped looking" in (await world.click(solo, again, "Stop looking")).text
    assert "That search is over" in (await world.click(solo, first, "Stop looking")).text
    assert "I am looking" in (await search(world, world.ann, "Slow game", "Anyone")).text


async def test_a_block_rules_out_the_rematch_and_the_next_pairing_until_it_is_lifted(world):
    ann, bob = world.ann, world.bob
    for person in ann, bob:
        await search(world, person)
    await leave(world, bob)
    assert "walkover" in board_in_dm(world, ann).text
    assert "Baobab 11** again" in (await world.click(ann, board_in_dm(world, ann), AVOID)).text
    assert (await world.click(bob, board_in_dm(world, bob), "Rematch")).private
    assert not any(dm.controls("accept") for dm in world.dms(ann))
    assert "You left a game unfinished" in (await search(world, bob, "Slow game", "Anyone")).text
    await world.wait(2 * MINUTE + 15)
    waiting = await search(world, ann, "Slow game", "Anyone")
    await world.click(ann, waiting, "Stop looking")
    labels = "Blocked: 1", "Unblock everyone", "Slow game", "Anyone"
    assert "has begun" in (await search(world, ann, *labels)).text


async def test_three_play_commando_and_one_of_them_is_blocked(world):
    ann, people = world.ann, world.crowd(3)
    for person in people:
        await search(world, person, game="choppa")
    await world.wait(45)
    assert "Two dice" in (await world.under_more(ann, board_in_dm(world, ann), "Rules")).text
    await play(world, people)
    panel = await world.click(ann, board_in_dm(world, ann), AVOID)
    await world.click(ann, panel, "Block Baobab 12")
    assert sorted(panel.labels) == ["Block Baobab 11", "Unblock Baobab 12"]


async def test_a_host_turns_anyone_off(world):
    world.engine.pairing.queue.strangers = False
    assert (await world.slash(world.ann, "play")).labels[:2] == ["This server", "A computer"]
    in_dm = await world.slash(world.env.create_user("Solo"), "play")
    assert in_dm.labels == ["A computer", "Get to da Choppa!"]
    settings = await world.slash(world.person("Mo", manage_guild=True), "settings")
    assert "Other servers" not in settings.text


async def test_a_manager_turns_anyone_off(world, zed):
    manager, old = world.person("Mo", manage_guild=True), await world.slash(world.bob, "play")
    await search(world, world.ann)
    settings = await world.slash(manager, "settings")
    await world.click(manager, settings, "Play with anyone: on")
    assert "Play with anyone: off" in settings.labels
    assert (await world.slash(world.cleo, "play")).labels[:2] == ["This server", "A computer"]
    assert "turned off here" in (await world.click(world.bob, old, "Anyone")).text
    assert "I am looking" in (await search(world, zed, channel=world.elsewhere)).text
