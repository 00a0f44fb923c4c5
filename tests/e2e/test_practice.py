"""Keep practising, and the puzzle rating in /stats."""

import json
import re
from unittest.mock import patch

from rules.features.daily.puzzles import book
from rules.refusal import Refusal
from tests.e2e.test_daily import solve
from tests.e2e.test_privacy import traces


async def practise(world, person):
    return await world.click(person, await solve(world, person, 1, 1, 1), "Keep practising")


async def move(world, person, panel, right=True):
    """The button of the best move, or of the worst."""
    puzzle = (await world.engine.practice.progress(person.id)).puzzle
    step = [*puzzle.chances][0 if right else -1]
    return next(c for c in panel.controls("practiceanswer") if c["custom_id"].endswith(step))


def rating(panel):
    return int(re.search(r"puzzle rating \w+ by \d+ to \*\*(\d+)", panel.text)[1])


async def test_the_rating_rises_and_falls_and_is_in_the_profile(world):
    ann, ratings, kinds = world.ann, [1000], []
    panel = await practise(world, ann)
    for number, right in enumerate((True, False, True, False), 1):
        assert panel.private
        assert f"Practice puzzle {number}" in panel.text
        assert "%" not in panel.text + await world.describe(ann, panel)
        kinds.append("Choppa" in await world.describe(ann, panel))
        await world.press(ann, panel, await move(world, ann, panel, right))
        assert (rating(panel) > ratings[-1]) == right
        ratings.append(rating(panel))
        assert f"to {ratings[-1]}." in await world.describe(ann, panel)
        if not right:
            await world.click(ann, panel, "Show the best move")
            assert "after the best move" in panel.text
        await world.click(ann, panel, "Next puzzle")
    assert kinds == [False, False, True, False]
    profile = (await world.slash(ann, "stats")).text
    assert f"Puzzle rating **{ratings[-1]}**" in profile
    assert "**1** day of puzzles" in profile


async def test_a_puzzle_is_rated_once_in_any_panel_and_after_a_restart(world):
    dee = world.env.create_user("Dee")  # In a DM.
    one = await practise(world, dee)
    two, three = [
        await world.click(dee, await world.slash(dee, "daily"), "Keep practising") for _ in "ab"
    ]
    assert one.text == two.text
    best = await move(world, dee, one)
    await world.press(dee, one, await move(world, dee, one, right=False))
    await world.restart()
    await world.press(dee, two, best)
    assert two.text == one.text
    assert rating(two) < 1000
    await world.click(dee, one, "Next puzzle")
    await world.click(dee, two, "Next puzzle")
    assert two.text == one.text
    await world.press(dee, three, best)
    assert "gone on from that puzzle" in three.text
    await world.click(dee, three, "Keep practising")
    assert three.text == one.text
    assert (await world.engine.practice.progress(dee.id)).answered == 1


async def test_a_mistake_from_a_game_comes_back_and_privacy_covers_it(world):
    ann = world.ann
    await world.play_out(board := await world.game("migration", [ann, world.bob]))
    record = (await world.match(board)).record()
    panel = await practise(world, ann)
    await world.press(ann, panel, await move(world, ann, panel))
    await world.click(ann, panel, "Next puzzle")
    assert "from one of your games" in panel.text
    assert "**Ann, move" in panel.text
    puzzle = (await world.engine.practice.progress(ann.id)).puzzle
    assert (*puzzle.steps, puzzle.played) == record.steps[: len(puzzle.steps) + 1]
    assert puzzle.chances not in [daily.chances for daily in book("daily-2")]
    await world.press(ann, panel, await move(world, ann, panel))
    assert "The move from the game" in panel.text

    export = await world.click(ann, await world.slash(ann, "privacy"), "Export my data")
    kept = json.loads(world.file(export))["puzzle_practice"]
    assert (kept["rating"], kept["answered"], kept["solved"]) == (rating(panel), 2, 2)
    assert kept["puzzle"]["steps"] == list(puzzle.steps)
    assert "chances" not in str(kept)
    await world.erase(ann)
    assert await traces(world.database, ann.id) == set()
    await world.click(ann, panel, "Next puzzle")
    assert "Practice puzzle 1" in panel.text


async def test_a_commando_mistake_comes_back_too(world):
    ann = world.ann
    await world.play_out(await world.game("choppa", [ann, world.bob], format="commando"))
    panel = await practise(world, ann)
    await world.press(ann, panel, await move(world, ann, panel))
    await world.click(ann, panel, "Next puzzle")
    assert "from one of your games" in panel.text
    assert "**Ann, keep the" in panel.text
    await world.press(ann, panel, await move(world, ann, panel))
    assert "These chances are estimates" in panel.text


async def test_a_puzzle_is_shown_before_the_solver_is_asked_and_a_busy_one_goes_unnoticed(world):
    ann, on_screen = world.ann, []
    await world.play_out(await world.game("migration", [ann, world.bob]))
    result = await solve(world, ann, 1, 1, 1)

    async def busy(asker, _record):
        if asker.user_id == ann.id:
            on_screen.append(world.messages()[-1].text)
        raise Refusal("analysis-busy")

    with patch.object(world.analyst, "figures", busy):
        await world.click(ann, result, "Keep practising")
    assert on_screen == [world.messages()[-1].text]
    assert "Practice puzzle 1" in on_screen[0]
