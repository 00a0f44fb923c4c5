"""Nightfall, by clicking."""

import re


async def test_a_rated_game_from_newgame_until_night_falls(world):
    ann, bob = world.ann, world.bob
    board = await world.slash(ann, "newgame", format="nightfall")
    assert "This game is rated." in board.text
    await world.click(bob, board, "Join")
    await world.click(ann, board, "Start")
    assert "**60 turns left**" in board.text
    second = world.other(board).name
    assert "night falls after 60 turns" in (await world.under_more(ann, board, "Rules")).text
    assert f"{second} wins a tie" in await world.describe(ann, board)

    while "Last turn" not in board.text:
        assert re.search(r"\d+ turns left\*\*, \S+ (leads|wins a tie)", board.text)
        await world.press(world.mover(board), board, world.rng.choice(board.controls("move")))
    label = next(label for label in board.labels if label.endswith(("you win!", "you lose!")))
    winner = world.mover(board) if label.endswith("you win!") else world.other(board)
    await world.click(world.mover(board), board, label)

    assert re.search(rf"{winner.name} was \d+ squares? ahead when night fell", board.text)
    assert re.search(rf"🥇 \S+ \*\*{winner.name}\*\*.*\n-# Rating \d+, up", board.text)
    assert "🌙" not in board.text
    assert "was ahead when night fell" in await world.log(ann, board)
    steps = (await world.match(board)).record().steps
    assert len([step for step in steps if not step.startswith("card")]) == 60
    assert "60 turns left" in (await world.click(ann, board, "Replay")).text


async def test_another_number_of_turns_is_a_house_rule(world):
    ann = world.ann
    lobby = await world.lobby("migration", [ann, world.bob])
    panel = await world.option(ann, lobby, "House rules")
    refusal = await world.fill(ann, panel, "Another number of turns", "35")
    assert "an even number of turns from 20 to 100, and “35” is not one" in refusal.text
    await world.fill(ann, panel, "Another number of turns", " 36 ")
    assert "Night falls after 36 turns" in lobby.text
    assert "Not rated: it has house rules." in lobby.text
    await world.choose(ann, panel, "presets", "60")
    assert "This game is rated." in lobby.text
    await world.choose(ann, panel, "presets", "off")
    assert not (await world.match(lobby)).terms.house_rules
