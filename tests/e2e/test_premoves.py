"""Classic Choppa: a roll, or a card, may be chosen before one's turn comes."""

import re
from copy import deepcopy
from itertools import pairwise

import pytest

ROLL_PREMOVE = "You rolled ahead for round"
CARD_PREMOVE = "You chose your card for round"
REACTION = 10


async def race(world, count=3, **options):
    """The board, and the people in the order of their turns."""
    world.channel = world.guild.create_text_channel("games")
    board = await world.game("choppa", world.crowd(count), quick_build=True, **options)
    order = (await world.match(board)).position.order
    return board, [world.people[seat - 1] for seat in order]


async def steps(world, board):
    return (await world.match(board)).progress.steps.splitlines()


async def rolls(world, board):
    return (await steps(world, board)).count("roll")


async def until_two_hold_cards_off_start(world, board):
    """Returns one who is not the mover, and could play their card."""
    while True:
        match = await world.match(board)
        for seat, soldier in enumerate(match.position.soldiers, 1):
            if seat != match.to_move and soldier.square and not soldier.lost_turns:
                return world.people[seat - 1], soldier.card
        await world.move(board)


async def play_card(world, person, board):
    panel = await world.click(person, board, "My card")
    if panel.controls("target"):
        return await world.choose(person, panel, "target", panel.options("target")[0])
    return await world.press(person, panel, panel.controls("play")[0])


async def test_a_premoved_roll_is_private_survives_a_restart_and_is_played_in_its_turn(world):
    board, (first, second, third) = await race(world)
    await world.wait(5)
    before, requests = deepcopy(board.stored.components), len(world.env.http_requests)
    note = await world.click(second, board, "Roll")
    assert note.private
    assert ROLL_PREMOVE in note.text
    await world.wait(20)
    assert (board.stored.components, len(world.env.http_requests)) == (before, requests + 1)
    assert await rolls(world, board) == 0

    await world.restart()
    await world.click(first, board, "Roll")
    assert await rolls(world, board) == 2
    assert world.mover(board) is third
    assert f"{second.name} rolled" in board.text


async def test_it_can_be_taken_back_until_it_is_played(world):
    board, (first, second, third) = await race(world)
    note = await world.click(second, board, "Roll")
    assert "You have chosen nothing" in (await world.click(second, note, "Take back")).text
    await world.click(first, board, "Roll")
    assert world.mover(board) is second

    note = await world.click(third, board, "Roll")
    await world.restart()  # Or the note would lose its button.
    await world.click(second, board, "Roll")
    assert "nothing to take back" in (await world.click(third, note, "Take back")).text
    assert await rolls(world, board) == 3


async def test_a_board_from_earlier_in_the_round_counts_and_a_double_click_is_one_roll(world):
    board, (first, second, third) = await race(world)
    roll = board.controls("move")[0]
    await world.press(first, board, roll)
    assert "out of date" in (await world.press_old(first, board, roll)).text
    for _ in range(2):
        assert ROLL_PREMOVE in (await world.press_old(third, board, roll)).text
    await world.press_old(second, board, roll)
    assert await rolls(world, board) == 3
    for person in (first, second, third):
        assert "out of date" in (await world.press_old(person, board, roll)).text
    assert await rolls(world, board) == 3
    assert not (await world.match(board)).premoves.steps


async def test_a_new_note_takes_the_place_of_the_last(world):
    board, (_, second, _) = await race(world)
    for _ in range(3):
        await world.click(second, board, "Roll")
    assert sum(ROLL_PREMOVE in message.text for message in world.messages()) == 1


async def test_a_note_that_cannot_be_edited_names_its_round_and_says_not_to_wait(world):
    board, (first, second, _) = await race(world)
    note = await world.click(second, board, "Roll")
    await world.restart()
    assert "Round 1." in board.text
    await world.click(first, board, "Roll")
    while world.mover(board) is not second:
        await world.move(board)
    await world.wait(10)
    assert "Round 2." in board.text
    assert f"{ROLL_PREMOVE} 1." in note.text
    assert "If the board asks you to roll, it is waiting for you" in note.text


async def test_the_note_and_my_card_are_updated_once_the_roll_is_played(world):
    board, (first, second, _) = await race(world)
    note = await world.click(second, board, "Roll")
    panel = await world.click(second, board, "My card")
    assert all(f"{ROLL_PREMOVE} 1." in message.text for message in (note, panel))
    card = panel.text.splitlines()[0]
    await world.click(first, board, "Roll")
    await world.wait(10)
    for message in (note, panel):
        assert ROLL_PREMOVE not in message.text
        assert "not played" not in message.text
        assert "Take back" not in message.labels
    assert f"{second.name} rolled" in note.text
    assert "You have chosen nothing" in note.text
    assert panel.text.startswith(card)


async def test_a_note_says_so_when_the_game_ends_before_its_roll(world):
    board, (first, second) = await race(world, 2)
    note = await world.click(second, board, "Roll")
    await world.resign(first)
    await world.wait(10)
    assert "is over" in note.text
    assert "Take back" not in note.labels


async def test_roll_replaces_a_premoved_card_only_once_that_is_taken_back(world):
    board, _ = await race(world)
    person, card = await until_two_hold_cards_off_start(world, board)
    await play_card(world, person, board)
    note = await world.click(person, board, "Roll")
    assert CARD_PREMOVE in note.text
    assert "press Take back first" in note.text
    (premove,) = (await world.match(board)).premoves.steps.values()
    assert premove.startswith(f"play {card}")
    await world.click(person, note, "Take back")
    assert ROLL_PREMOVE in (await world.click(person, board, "Roll")).text


async def test_a_card_replaces_the_premoved_roll(world):
    board, _ = await race(world)
    person, card = await until_two_hold_cards_off_start(world, board)
    await world.click(person, board, "Roll")
    shown = board.text
    assert CARD_PREMOVE in (await play_card(world, person, board)).text
    assert board.text == shown
    assert CARD_PREMOVE in (await world.click(person, board, "My card")).text
    assert not any(ROLL_PREMOVE in message.text for message in world.messages())
    while f"{person.name} played" not in board.text:
        assert world.mover(board) is not person
        await world.move(board)
    played = [step for step in await steps(world, board) if step.startswith("play")]
    assert [step.split()[1] for step in played] == [card]
    assert not (await world.match(board)).premoves.steps


async def test_a_premoved_card_whose_target_has_left_is_dropped_and_its_holder_is_asked(
    world, monkeypatch
):
    monkeypatch.setattr("rules.games.choppa.state.CARDS", ("frag",))
    monkeypatch.setattr("rules.games.choppa.state.COPIES", 4)
    board, people = await race(world, 4)
    person, _ = await until_two_hold_cards_off_start(world, board)
    target = next(one for one in people if one not in (person, world.mover(board)))
    panel = await world.click(person, board, "My card")
    await world.choose(person, panel, "target", f"play frag {world.people.index(target) + 1}")
    assert CARD_PREMOVE in panel.text
    reopened = await world.click(person, board, "My card")
    await world.resign(target)
    await world.wait(10)
    for message in (panel, reopened):
        assert "was not played, so choose again" in message.text
        assert "Take back" not in message.labels
    assert len(reopened.options("target")) == 2
    assert CARD_PREMOVE not in (await world.click(person, board, "My card")).text
    while world.mover(board) is not person:
        await world.move(board)
    assert "played" not in await world.log(person, board)


async def test_keep_rolling_takes_only_the_turns_that_offer_no_card(world):
    board, (first, second) = await race(world, 2)
    panel = await world.click(first, board, "My card")
    await world.click(first, panel, "Keep rolling for me: off")
    assert "Keep rolling for me: on" in panel.labels
    assert await rolls(world, board) == 1  # On Start there is no choice, so at once.
    while world.mover(board) is second:
        await world.move(board)
    seat = world.people.index(first) + 1
    assert (await world.match(board)).position.card_plays(seat)

    await play_card(world, first, board)
    while not board.controls("rematch"):
        assert world.mover(board) is second
        await world.move(board)


@pytest.mark.tuning(tick_seconds=100)
async def test_a_slow_game_rolls_by_default_and_pings_only_for_a_choice(world):
    board, _ = await race(world, pace="slow")
    while not board.controls("rematch"):
        await world.wait(400)
        mover = world.mover(board)
        assert len((await world.match(board)).position.legal()) > 1
        assert f"<@{mover.id}>" in world.pings()[-1]
        await play_card(world, mover, board)
    await world.wait(5)
    (ping,) = world.pings()
    assert "is over" in ping
    made = await steps(world, board)
    assert made.count("roll") > 10 > sum(step.startswith("play") for step in made)


async def test_twelve_race_in_a_quarter_of_the_time_to_the_same_record(world):
    """Each takes 10 s to react: to their turn, or to their last roll having been played."""
    board, people = await race(world, 12)
    in_turn = 0
    while not board.controls("rematch"):
        await world.move(board)
        in_turn += REACTION
    record = (await world.match(board)).record()

    await world.restart()  # The same seed again.
    board, people = await race(world, 12)
    ahead = 0
    while not board.controls("rematch"):
        await world.wait(REACTION)
        ahead += REACTION
        waiting = (await world.match(board)).premoves.steps
        ready = [one for one in people if world.people.index(one) + 1 not in waiting]
        roll = board.controls("move")[0]
        for person in world.rng.sample(ready, len(ready)):
            await world.press_old(person, board, roll)
    again = (await world.match(board)).record()
    assert (again.steps, again.chosen_by) == (record.steps, record.chosen_by)
    assert ahead <= in_turn / 4


async def test_a_round_that_passes_at_once_stays_on_the_board_and_in_each_ones_note(world):
    board, people = await race(world, 12)
    for person in reversed(people):
        await world.click(person, board, "Roll")
    made = await steps(world, board)
    dice = [after[-1] for step, after in pairwise(made) if step == "roll"]
    assert len(dice) == 12
    assert re.findall(r"rolled (\d)", board.text) == dice

    mover = world.mover(board)
    await world.move(board)
    person, die = next(e for e in zip(people[::-1], dice[::-1], strict=True) if e[0] is not mover)
    assert f"{person.name} rolled {die}" in (await world.click(person, board, "Roll")).text


@pytest.mark.tuning(tick_seconds=3600)
async def test_asking_for_a_roll_ends_a_run_of_missed_turns(world):
    board, (first, _) = await race(world, 2)
    while f"{first.name} ran out of time (1 of 3)" not in board.text:
        await world.wait(5)
    await world.click(first, await world.click(first, board, "My card"), "Keep rolling for me: off")
    assert not any(seat.missed for seat in (await world.match(board)).seats)


async def test_no_roll_is_made_for_a_lone_person_unasked(world):
    board = await world.game("choppa", [world.ann], "Add computer", pace="slow")
    assert not re.search(r"Ann\*\* rolled \d", await world.log(world.ann, board))
    assert "Keep rolling for me: off" in (await world.click(world.ann, board, "My card")).labels
