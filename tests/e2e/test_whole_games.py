"""Whole games, by clicking. The fixture holds every message to Discord's limits."""

import json
import re

import pytest

from rules.games import dice
from rules.games.record import parse_record


async def test_migration_from_newgame_to_the_next_round(world):
    ann, bob = world.ann, world.bob
    menu = await world.slash(ann, "newgame")
    assert "2–12 players" in menu.text
    board = await world.click(ann, menu, "Play Migration")
    assert board.id == menu.id
    assert "This game is rated." in board.text
    await world.click(bob, board, "Join")
    await world.click(ann, board, "Start")
    assert "won the first turn" in board.text

    await world.play_out(board)

    match = await world.match(board)
    winner = match.seats[match.position.winner - 1].name
    assert f"{winner} wins!" in board.text
    assert [message.id for message in world.messages()] == [board.id]
    second = await world.click(bob, board, "Next round")
    assert not second.private
    assert f"Score: {winner} **1**" in second.text
    assert second.controls("move")


@pytest.mark.parametrize("count", [2, 12])
async def test_choppa_with_every_tile_laid_by_hand_and_every_card_played(world, count):
    people = world.crowd(count)
    board = await world.game("choppa", people)
    assert f"{world.mover(board).name} won the roll to build first." in board.text
    (rolls,) = re.findall("rolled for the order: (.*)", await world.log(world.ann, board))
    assert all(f"{person.name} " in rolls for person in people)

    for number in range(1, 26):
        assert f"lay tile {number} of 25" in board.text
        tile = world.rng.choice(board.options("pick"))
        await world.choose(world.mover(board), board, "pick", tile)
        await world.move(board)
        assert (await world.match(board)).position.tiles[number] == tile
    assert all(len(world.dms(person)) == 1 for person in people)

    while not board.controls("rematch"):
        mover = world.mover(board)
        panel = await world.click(mover, board, "My card")
        if "instead of rolling" not in panel.text or "from Start" in panel.text:
            await world.click(mover, board, "Roll")
        elif panel.controls("target"):
            await world.choose(mover, panel, "target", world.rng.choice(panel.options("target")))
        else:
            await world.press(mover, panel, panel.controls("play")[0])

    record = (await world.match(board)).record()
    assert any(step.startswith("play") for step in record.steps)
    assert f"{record.players[record.end().winner - 1]} got to da Choppa" in board.text


@pytest.mark.parametrize("game", ["migration", "choppa"])
async def test_one_person_plays_a_computer_with_one_request_a_move(world, game):
    board = await world.game(game, [world.ann], "Add computer", "Coaching: on")
    while not board.controls("rematch"):
        assert world.mover(board) is world.ann
        before = len(world.env.http_requests)
        await world.move(board)
        sent = [request.path for request in world.env.http_requests[before:]]
        assert len([path for path in sent if "/interactions/" in path]) == 1
        assert not [path for path in sent if str(board.channel_id) in path]
    assert "Robo" in (await world.under_more(world.ann, board, "Log")).text


async def test_a_finished_game_can_be_replayed_downloaded_and_verified(world):
    board = await world.lobby("choppa", [world.ann, world.bob], quick_build=True)
    shown_hash = (await world.more(world.cleo, board)).text.split("Dice hash: ")[1][:64]
    await world.click(world.ann, board, "Start")
    assert (await world.match(board)).dice.seed not in json.dumps(
        [r.json for r in world.env.http_requests]
    )
    assert "No game has been finished" in (await world.slash(world.cleo, "replay")).text
    await world.play_out(board)

    panel = await world.slash(world.cleo, "replay")
    await world.choose(world.cleo, panel, "replays", panel.options("replays")[0])
    assert panel.private
    assert "Turn 0 of" in panel.text
    assert "Back" not in panel.labels
    await world.click(world.cleo, panel, "Next")
    assert "Turn 1 of" in panel.text
    await world.click(world.cleo, panel, "Last")
    assert "won!" in panel.text
    await world.click(world.cleo, panel, "Back")
    card = (await world.match(board)).position.soldiers[0].card
    assert card in panel.text.lower()

    record = parse_record(world.file(await world.click(world.cleo, panel, "Download the record")))
    assert dice.verify(record, [shown_hash])[0].draws > 10
    assert f"Dice seed: {record.seed}" in (await world.more(world.cleo, board)).text


async def test_coaching_a_hard_computer_and_the_review(world):
    board = await world.game("migration", [world.ann], "Add hard computer")
    assert "Chance to win, with best play" in (await world.more(world.ann, board)).text
    assert "Chance to win, with best play" in await world.describe(world.ann, board)
    hint = await world.click(world.ann, board, "Hint")
    assert hint.private
    assert hint.text.count("%**") == len(board.controls("move"))
    assert "not playing" in (await world.click(world.bob, board, "Hint")).text

    await world.play_out(board)

    review = await world.click(world.bob, board, "Review")
    assert (
        "both sides play their best" in (await world.click(world.bob, review, "All players")).text
    )
    assert len(review.controls("retry")) == 3
    assert world.file(review).startswith(b"\x89PNG")
    (chart,) = [part for part in review.parts if part["type"] == 12]
    assert "Ann began at 51%" in chart["items"][0]["description"]


async def test_eleven_hard_computers_with_all_house_rules(world):
    board = await world.lobby("choppa", [world.ann], *["Add hard computer"] * 11)
    panel = await world.option(world.ann, board, "House rules")
    for label in ("Wilder", "Exact landing: off", "New cards: off", "Predator: off"):
        await world.click(world.ann, panel, label)
    await world.click(world.ann, board, "Start")
    while not board.controls("rematch"):
        if "thinking" in board.text:
            await world.wait(5)
        else:
            assert "%" in (await world.click(world.ann, board, "Hint")).text
            await world.move(board)
    more = await world.more(world.ann, board)
    assert "Other tiles, Exact landing, New cards, Predator" in more.text
    assert "estimate" in (await world.click(world.ann, board, "Review")).text.lower()
