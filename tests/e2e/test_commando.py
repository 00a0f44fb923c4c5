"""Commando, by clicking."""

import re

from rules.frozen import replace
from rules.games import dice
from rules.games.choppa.pile import TRAPS
from rules.games.choppa.race import Soldier
from rules.games.choppa.state import RACE
from tests.matches import changed


def promise_kept(label, before, after):
    """Whether the soldier has fared as the button said."""
    die, outcome = re.fullmatch(r"Keep (\d):? ?(.*)", label).groups()
    moved = after.square - before.square
    if outcome.startswith("aboard"):
        return after.spare == max(0, int(die) - moved)
    if carried := re.fullmatch(r"then (\d+) (more|back)", outcome):
        return moved == int(die) + int(carried[1]) * (1 if carried[2] == "more" else -1)
    return moved == {"": int(die), "hide, no move": 0}[outcome]


async def test_a_whole_game_in_which_every_button_lands_where_it_says(world):
    people = world.crowd(3)
    board = await world.lobby("choppa", people, format="commando")
    assert "keep one of two dice" in board.text
    await world.click(people[0], board, "Start")
    kept = 0
    while not board.controls("rematch"):
        mover, before = world.mover(board), (await world.match(board)).position
        rolled = re.findall(r"\d", re.search(rf"\*\*{mover.name}, .*", board.text)[0])
        assert [move["label"][5] for move in board.controls("move")] == rolled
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
            if move["label"].endswith("lose a turn"):
                assert before.tiles[soldier.square] in TRAPS
            else:
                assert promise_kept(move["label"], before.soldiers[before.mover - 1], soldier)
                kept += 1
    match = await world.match(board)
    assert kept > 5
    assert sum(step.startswith("play") for step in match.record().steps) == 3
    assert re.search("got to da Choppa while|moves to spare", board.text)
    assert match.ending.ratings
    assert dice.verify(match.record())
    log = await world.under_more(people[0], board, "Log")
    await world.click(people[0], log, "Earlier")
    assert re.search(r"kept a \d over a \d", log.text)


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
    assert "Ann has rolled 1 and 3." in said
    assert "Keep 1; Keep 3: lose a turn; Frag on Bob, who would then be sent 10 back" in said
    panel = await world.click(world.ann, board, "My card")
    assert "You go 5 forward, and a rival you choose goes 2 back" in panel.text
    assert "From here, you would land safely." in panel.text
    await world.choose(world.ann, panel, "target", "play frag 2")
    told = "played Frag on Bob and ran 5. Bob was thrown back and fell back through the tunnel."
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

    await play(world.ann, "Play Decoy")
    assert "Last round! Ann is aboard with 3 to spare." in board.text
    assert "**Ann** aboard, 3 to spare" in board.text
    await play(world.bob, "Play Decoy")
    await play(world.cleo, "Play Rest Up")
    assert re.search(r"went to a roll-off. Ann rolled \d. Bob rolled \d", board.text)
    assert "and won the roll-off." in board.text


async def test_someone_who_cannot_win_is_not_asked_and_their_card_stays_secret(world):
    board = await staged(world, (2, 5), Soldier(23), Soldier(10, card="decoy"))
    await world.click(world.ann, board, "Keep 5: aboard, 3 to spare")
    assert "Bob could no longer win" in board.text
    assert "Ann wins!" in board.text
    assert (await world.match(board)).position.soldiers[1].card == "decoy"


async def test_a_card_opened_on_start_looks_again_in_place(world):
    board = await staged(world, (2, 2), Soldier(card="decoy"), Soldier())
    panel = await world.click(world.ann, board, "My card")
    assert panel.labels == ["Look again"]
    await world.press(world.ann, board, board.controls("move")[0])
    assert (await world.click(world.ann, panel, "Look again")).id == panel.id
    assert panel.labels == ["Play Decoy"]
    assert "be carried 10 further" in panel.text


async def test_a_card_opened_before_its_holder_was_moved_is_shown_anew_and_not_played(world):
    board = await staged(world, (1, 1), Soldier(10, card="frag"), Soldier(14, card="decoy"))
    panel = await world.click(world.bob, board, "My card")
    frag = await world.click(world.ann, board, "My card")
    await world.choose(world.ann, frag, "target", "play frag 2")
    assert "was not played" in (await world.click(world.bob, panel, "Play Decoy")).text
    assert "be sent 10 back" in panel.text
    assert "Card played" in (await world.click(world.bob, panel, "Play Decoy")).text
