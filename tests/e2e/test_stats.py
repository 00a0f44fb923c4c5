"""Accuracy and the score against computers, in /stats and in /privacy."""

import json

import psutil
import pytest

from bot.places import cache_dir
from cogs.features.rankings.screens.results import results_page
from cogs.ui.words import Words
from rules.analysis.analyst import Analyst
from rules.features.rankings.skill import GameAccuracy, SkillSummary
from rules.games import GAMES
from tests.e2e.test_privacy import traces
from tests.e2e.test_review import played
from tests.e2e.under_way import under_way
from tests.limits import walk


@pytest.fixture
def analyst():
    """The other tests share a worker that never ends. Here it must be seen to start and stop."""
    made = Analyst(cache_dir())
    yield made
    made.close()


async def test_stats_has_accuracy_and_results_which_are_exported_and_erased(world):
    ann, others = world.ann, set(psutil.Process().children())
    await played(world)
    await world.game("migration", [ann], "Add easy computer", "Coaching: on")
    await world.resign(ann)
    assert not await world.database.fetch("SELECT * FROM accuracy")
    text = (await world.results(world.bob, player=ann)).text
    assert "Against the computer (easy): won 0, lost 2" in text
    assert "Working out" not in text

    panel = await world.slash(ann, "privacy")
    export = json.loads(world.file(await world.click(ann, panel, "Export my data")))
    unplayed, game = sorted(export["accuracy"], key=lambda each: each["choices"])
    assert 0 < game["good"] < game["choices"]
    assert unplayed["choices"] == 0
    assert f"Accuracy **{game['good'] / game['choices']:.0%}** in 1 game" in text
    assert [(r["level"], r["behind"]) for r in export["against_computers"]] == [("easy", 2)]

    assert set(psutil.Process().children()) - others
    await world.wait(600)
    assert "Accuracy **" in (await world.results(ann)).text
    assert not psutil.wait_procs(set(psutil.Process().children()) - others, timeout=30)[1]

    assert {"accuracy", "computer_results"} < await traces(world.database, ann.id)
    await world.erase(ann)
    assert await traces(world.database, ann.id) == set()


async def test_stats_have_a_page_for_each_game(world):
    for game in ("migration", "choppa"):
        for rival in world.crowd(6)[1:]:
            await under_way(world, game, [world.ann, rival])
            await world.resign(rival)
    await played(world)
    stats = await world.results(world.ann)
    await world.click(world.ann, stats, "Get to da Choppa!")
    assert stats.text.startswith("## Ann\n### 🚁")
    assert stats.text.count(": won 1, lost 0") == 5
    assert stats.labels == ["Migration", "Get to da Choppa!"]


@pytest.mark.parametrize(("pending_ids", "buttons"), [([], 2), ([7], 0)])
async def test_no_page_can_be_turned_while_an_edit_would_turn_it_back(rig, pending_ids, buttons):
    results = [await rig.engine.ratings.of_person(1, game, 1, 1) for game in GAMES]
    page = results_page("Ann", results, {}, SkillSummary([], [], pending_ids), Words(), "choppa")
    parts = walk(page.components)
    assert sum("custom_id" in part and not part.get("disabled") for part in parts) == buttons


@pytest.mark.parametrize(("game", "shown"), [("migration", True), ("choppa", False)])
async def test_accuracy_is_shown_only_where_the_best_move_is_certain(rig, game, shown):
    results = [await rig.engine.ratings.of_person(1, each, 1, 1) for each in GAMES]
    summary = SkillSummary([], [GameAccuracy(1, game, 3, 4)])
    page = results_page("Ann", results, {}, summary, Words(), game)
    assert ("Accuracy **75%**" in str(page.components)) == shown
