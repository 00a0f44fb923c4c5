"""The Log, Replay, Review and records say who chose what, and how a game really ended."""

import json
import re

import pytest

from tests.e2e.under_way import under_way


async def record_of(world, board):
    replay = await world.click(world.ann, board, "Replay")
    return json.loads(world.file(await world.click(world.ann, replay, "Download the record")))


@pytest.mark.tuning(tick_seconds=30)
async def test_a_step_remembers_who_chose_it(world):
    board = await world.game("choppa", [world.ann, world.bob])
    first, second = world.mover(board), world.other(board)
    await world.move(board)
    await world.click(second, board, "Lay for me")
    await world.wait(90)
    await world.restart()
    own, delegated, missed = re.findall(r".* laid [A-Z].*", await world.log(first, board))
    assert not re.search("computer|time", own)
    assert re.search(f"{second.name}.*the computer's choice", delegated)
    assert re.search(f"{first.name}.*ran out of time", missed)

    await world.resign(first)
    record = await record_of(world, board)
    lays = [at for at, step in enumerate(record["steps"], 1) if step.startswith("lay ")]
    assert record["chosen_by"] == {"computer": [lays[1]], "timeout": [lays[2]]}


async def test_review_blames_nobody_for_quick_build_and_names_a_resignation(world):
    board = await world.game("choppa", [world.ann, world.bob], quick_build=True)
    await world.resign(world.ann)
    review = (await world.click(world.ann, board, "Review")).text
    assert "You left the game" in review
    assert "you chose" not in review


@pytest.mark.tuning(tick_seconds=30)
async def test_review_blames_nobody_for_the_moves_of_a_timeout(world):
    board = await world.game("migration", [world.ann, world.bob])
    while not board.controls("rematch"):
        await world.wait(90)
    review = await world.click(world.ann, board, "Review")
    assert not review.controls("retry")
    everyone = (await world.click(world.ann, review, "All players")).text
    assert everyone.count("When the game stopped") == 2  # Both deserted it.


async def test_a_stopped_game_says_so_wherever_it_is_told(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.move(board)
    for person in (world.ann, world.bob):
        await world.slash(person, "endgame")
    replay = await world.click(world.ann, board, "Replay")
    assert "agreed to end" not in replay.text
    await world.click(world.ann, replay, "Last")
    told = await world.log(world.cleo, board), await world.describe(world.cleo, board), replay.text
    assert ["agreed to end" in text for text in told] == [True] * 3


async def test_the_one_who_builds_first_is_not_said_to_go_first(world):
    board = await world.game("choppa", [world.ann, world.bob])
    assert "won the first turn" not in await world.log(world.ann, board)


async def test_a_record_calls_a_computer_what_the_board_did(world):
    board = await world.game("migration", [world.ann], "Add easy computer", "Coaching: on")
    await world.resign(world.ann)
    assert (await record_of(world, board))["players"] == ["Ann", "Robo Ram"]


async def test_the_odds_stay_when_someone_other_than_the_mover_leaves(world):
    board = await world.lobby("choppa", [world.ann], "Coaching: off", quick_build=True)
    for person in (world.bob, world.cleo):
        await world.click(person, board, "Join")
    await world.click(world.ann, board, "Start")
    await world.click(world.mover(board), board, "Hint")  # Waits until a worker is up.
    leaver = next(person for person in world.people if person is not world.mover(board))
    await world.resign(leaver)
    odds = (await world.describe(world.ann, board)).partition("Chance to win")[2]
    assert odds.count("%") == 2
    assert leaver.name not in odds


async def test_namesakes_are_told_apart_by_their_pieces(world):
    board = await world.game("migration", [world.ann, world.person("ann")])
    said = await world.describe(world.bob, board)
    assert "Ann (Gnu)" in said
    assert "ann (Ram)" in said


async def test_the_leaderboard_and_stats_have_todays_nickname(world):
    await under_way(world, "migration", [world.ann, world.bob])
    await world.resign(world.bob)
    world.env.backend.guilds[world.guild.id].members[world.bob.id].nick = "Robert"
    assert "Robert" in (await world.slash(world.cleo, "leaderboard")).text
    assert "Against Robert" in (await world.results(world.ann)).text
