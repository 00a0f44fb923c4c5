"""Commando, by clicking."""

import re

from rules.frozen import replace
from rules.games import dice
from rules.games.choppa.race import Soldier
from rules.games.choppa.state import RACE
from tests.matches import changed


def promise_kept(label, soldier):
    """Whether the soldier stands where the button said."""
    if aboard := re.search(r"aboard, (\d) to spare", label):
        return soldier.spare == int(aboard[1])
    return soldier.square == int(re.search(r"(?:to|on) (\d+)", label)[1])


async def test_a_whole_game_in_which_every_button_lands_where_it_says(world):
    people = world.crowd(3)
    board = await world.lobby("choppa", people, format="commando")
    assert "Keep one of two dice" in board.text
    await world.click(people[0], board, "Start")
    kept = 0
    while "Rematch" not in board.labels:
        mover, before = world.mover(board), (await world.match(board)).position
        rolled = re.search(r"has rolled (\d) and (\d)", board.text).groups()
        assert len(board.controls("move")) == len({*rolled})
        assert ("Last round!" in board.text) == any(s.square == 25 for s in before.soldiers)
        panel = await world.click(mover, board, "My card")
        if panel.controls("target"):
            await world.choose(mover, panel, "target", panel.options("target")[0])
        elif panel.controls("play"):
            await world.press(mover, panel, panel.controls("play")[0])
        else:
            move = world.rng.choice(board.controls("move"))
            await world.press(mover, board, move)
            soldier = (await world.match(board)).position.soldiers[before.mover - 1]
            if move["label"] == "Hide: keep 6":
                assert soldier.square == before.soldiers[before.mover - 1].square
            else:
                assert promise_kept(move["label"], soldier), move["label"]
                kept += 1
    match = await world.match(board)
    assert kept > 5
    assert sum(step.startswith("play") for step in match.record().steps) == 3
    assert re.search(r"🥇 \S+ \*\*\w+\*\* · 🚁 aboard, \d to spare", board.text)
    assert match.ending.ratings
    assert dice.verify(match.record())
    log = await world.under_more(people[0], board, "Log")
    await world.click(people[0], log, "Earlier")
    assert re.search(r"keeps \d over \d", log.text)


async def staged(world, rolls, *soldiers):
    """Ann is to move, then Bob, with Mud on 4 and a tunnel between 7 and 17."""
    board = await world.game("choppa", world.crowd(len(soldiers)), format="commando")
    special = {0: "start", 4: "mud", 7: "tunnel", 17: "tunnel", 25: "choppa"}
    tiles = tuple(special.get(square, "jungle") for square in range(26))
    order = tuple(range(1, len(soldiers) + 1))

    async def stage(match):
        state = replace(match.position, tiles=tiles, soldiers=soldiers, order=order, turn=0)
        return changed(match, state=replace(state, phase=RACE, rolls=rolls))

    await world.engine.matches.change((await world.match(board)).id, stage)
    await world.wait(20)  # Until the board is drawn again.
    return board


async def test_describe_and_the_card_say_where_each_choice_lands(world):
    board = await staged(world, (3, 1), Soldier(1, card="frag"), Soldier(19))
    said = await world.describe(world.ann, board)
    assert "Ann has rolled 3 and 1." in said
    assert "Keep 1: to 2; Mud on 4: keep 3; Frag on Bob: tunnel to 7; own move: to square 6" in said
    assert "Your own move with the card: to square 6" in said
    panel = await world.click(world.ann, board, "My card")
    assert "You go 5 forward. Another player goes 2 back" in panel.text
    assert "Your own move with the card: to square 6" in panel.text
    await world.choose(world.ann, panel, "target", "play frag 2")
    told = "plays Frag on Bob, dashes 5. **Bob** is thrown back, takes the tunnel to square 7"
    assert told in board.text


async def test_the_last_round_and_how_it_was_decided(world):
    board = await staged(
        world,
        (1, 1),
        Soldier(23, card="decoy"),
        Soldier(23, card="decoy"),
        Soldier(23, card="rest"),
    )

    async def play(person, label):
        await world.click(person, await world.click(person, board, "My card"), label)

    await play(world.ann, "Decoy: aboard, 3 to spare")
    assert "Last round! 🦊: 3 to spare." in board.text
    assert "**Ann** · 🚁 aboard, 3 to spare" in board.text
    await play(world.bob, "Decoy: aboard, 3 to spare")
    await play(world.cleo, "Rest Up: too late, no move")
    assert re.search(r"A roll-off decides. \*\*Ann\*\* rolls \d. \*\*Bob\*\* rolls \d", board.text)
    assert "wins the roll-off, level on 3 to spare!" in board.text


async def test_a_card_opened_on_start_looks_again_in_place(world):
    board = await staged(world, (2, 2), Soldier(card="decoy"), Soldier())
    panel = await world.click(world.ann, board, "My card")
    assert panel.labels == ["Look again"]
    await world.press(world.ann, board, board.controls("move")[0])
    assert (await world.click(world.ann, panel, "Look again")).id == panel.id
    assert panel.labels == ["Decoy: tunnel to 17"]


async def test_a_card_opened_before_its_holder_was_moved_is_shown_anew_and_not_played(world):
    board = await staged(world, (1, 1), Soldier(10, card="frag"), Soldier(14, card="decoy"))
    panel = await world.click(world.bob, board, "My card")
    frag = await world.click(world.ann, board, "My card")
    await world.choose(world.ann, frag, "target", "play frag 2")
    assert "was not played" in (await world.click(world.bob, panel, "Decoy: to square 19")).text
    assert "Card played" in (await world.click(world.bob, panel, "Decoy: tunnel to 7")).text
