"""How a badge gets onto a result and into a profile, and which games can earn one."""

import pytest

from cogs.features.badges.screens import news
from cogs.ui.words import Words
from data.db.database import Statement
from data.db.schema import migrations_after
from rules.features.badges.awards import counts
from rules.features.badges.catalogue import BADGES
from rules.refusal import Refusal
from tests.data.samples import finished
from tests.matches import changed
from tests.rules.features.test_badges import SWIM, finish


@pytest.fixture(autouse=True)
def easy_badges(monkeypatch):
    """Every win earns two badges, of which one needs the review. The levels' badges stay."""
    for name, badge in [*BADGES.items()]:
        if not badge.in_levels:
            monkeypatch.setitem(BADGES, name, badge._replace(test=None, review_test=None))
    dust = BADGES["dust"]._replace(test=lambda played: played.won)
    comeback = BADGES["comeback"]._replace(review_test=lambda played, _: played.won)
    monkeypatch.setitem(BADGES, "dust", dust)
    monkeypatch.setitem(BADGES, "comeback", comeback)


async def played(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.play_out(board)
    return board, world.ann if "Ann wins!" in board.text else world.bob


def badge_lines(board):
    return [line for line in board.text.split("\n") if "badge" in line]


async def test_a_badge_is_on_the_result_at_once_and_the_solvers_joins_its_line(world):
    board, winner = await played(world)
    (line,) = badge_lines(board)
    assert "💨 **Eat my dust**" in line
    assert "Comeback" not in line
    await world.wait(10)
    (line,) = badge_lines(board)
    assert f"New badges for {winner.name}: 🧗 **Comeback**, " in line
    assert "💨 **Eat my dust**" in line

    in_a_dm = await world.slash(winner.user, "stats")
    assert "🧗" in in_a_dm.text
    page = await world.click(winner, await world.slash(winner, "stats"), "Badges")
    held, to_earn = page.text.split("Still to earn")
    assert "Comeback" in held
    assert "Flawless" in to_earn
    assert "Only one seat" in (await world.click(winner, page, "Get to da Choppa!")).text

    loser = world.bob if winner is world.ann else world.ann
    theirs = await world.click(loser, await world.slash(loser, "stats", player=winner), "Badges")
    assert "Comeback" in theirs.text
    assert "Flawless" not in theirs.text

    again, _ = await world.engine.badges.on_match_end(changed(await world.match(board), notes={}))
    assert not again.ending.notes, "a badge that is held is not news again"


async def test_a_past_game_counts_and_its_result_is_left_alone(world):
    board, winner = await played(world)
    await world.database.write(Statement("DELETE FROM badge_queue"))
    await world.wait(700)
    text = board.text
    tables = Statement("DROP TABLE badges"), Statement("DROP TABLE badge_queue")
    migration = [step for step in migrations_after(0, None) if "badge" in getattr(step, "sql", "")]
    await world.database.write(*tables, *migration)
    await world.wait(10)
    names = {badge.name for badge in await world.engine.badges.of_person(winner.id)}
    assert {"comeback", "dust"} <= names
    assert board.text == text
    assert not await world.database.fetch("SELECT * FROM badge_queue")


async def test_a_game_waits_for_a_busy_solver_and_gives_an_erased_person_nothing(
    world, monkeypatch
):
    async def busy(*_):
        raise Refusal("analysis-busy")

    with monkeypatch.context() as patch:
        patch.setattr(world.analyst, "figures", busy)
        _, winner = await played(world)
        await world.wait(10)
    assert await world.database.fetch("SELECT * FROM badge_queue")
    await world.erase(winner)
    await world.wait(10)
    assert not await world.database.fetch("SELECT * FROM badge_queue")
    assert not await world.engine.badges.of_person(winner.id)


@pytest.mark.logs_errors
async def test_a_game_that_cannot_be_judged_does_not_block_the_queue(world, monkeypatch):
    monkeypatch.setitem(BADGES, "steady", BADGES["steady"]._replace(review_test=lambda *_: 1 / 0))
    await played(world)
    await world.wait(10)
    assert not await world.database.fetch("SELECT * FROM badge_queue")


async def test_a_level_earns_only_the_badges_that_suit_it_and_only_once(rig):
    moments = SWIM * 6 + finish(10)
    assert await rig.engine.badges.on_level_end(1, "migration", moments) == [BADGES["soaked"]]
    assert await rig.engine.badges.on_level_end(1, "migration", moments) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, True),
        ({"house_rules": {"nightfall": 60, "gentle_river": True}}, True),
        ({"house_rules": {"nightfall": 20}}, False),
        ({"house_rules": {"board": "SGG.F"}}, False),
        ({"game": "choppa", "house_rules": {"predator": True}}, True),
        ({"game": "choppa", "house_rules": {"tiles": {"mud": 9}}}, False),
        ({"walkover": True}, False),
        ({"stopped": "agreed"}, False),
    ],
)
def test_which_games_count(changes, expected):
    assert counts(finished(**changes)) is expected


def test_several_peoples_badges_share_one_line():
    dust, soaked = BADGES["dust"], BADGES["soaked"]
    assert news({"Ann": [dust, soaked], "Bob": [soaked]}, Words()) == [
        "New badges for Ann: 💨 **Eat my dust**, 💦 **Soaked**. New badge for Bob: 💦 **Soaked**."
    ]
    assert news({"Bob": [soaked]}, Words()) == ["New badge for Bob: 💦 **Soaked**."]
    assert news({}, Words()) == []
