"""Attempts, stars and progress, on small levels of this file's own."""

import asyncio
from itertools import count, product
from random import Random

import pytest

from data.features.journey import SqlJourney
from rules.analysis.analyst import Asker
from rules.analysis.results import Hint
from rules.features.journey import levels as catalogue
from rules.features.journey.attempt import MOST_PRESSES, Attempt
from rules.features.journey.journey import Journey
from rules.features.journey.stars import Find, Mistake, Stars, judge
from rules.frozen import replace
from rules.games import GAMES
from rules.games.rivals import Rival
from rules.refusal import Refusal
from tests.rig import open_unsynced

ANN = Asker(0, 7)
SEED = "00" * 32
# In "last-step", the player stands one square from the Finish, and has drawn a 1.
MIGRATION = """
game = "migration"

[[levels]]
id = "last-step"
rivals = ["turbo"]
house_rules = { board = "S.G.G...F" }
position = { herd = [{ square = 7, points = 2, used = 0b10100 }, { square = 1 }] }
opening = ["card 1"]
allowance = 0.1
feat = { test = "lead", at_least = 7 }

[[levels]]
id = "whole-race"
rivals = ["ticktock"]
house_rules = { board = "S.G.G...F" }
feat = { test = "lead", at_least = 9 }
"""
CHOPPA = """
game = "choppa"

[[levels]]
id = "short-path"
rivals = ["ticktock", "turbo"]
house_rules = { two_dice = true }
path = "jungle mud jungle advance jungle vines jungle jungle"
opening = ["deal decoy"]
feat = { test = "lead", at_least = 1 }
"""


def forget_levels():
    for read in (catalogue.regions, catalogue.levels, catalogue.levels_of):
        read.cache_clear()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "1-plains.toml").write_text(MIGRATION)
    (tmp_path / "2-jungle.toml").write_text(CHOPPA)
    monkeypatch.setattr(catalogue, "_FOLDER", tmp_path)
    forget_levels()
    yield tmp_path
    forget_levels()


class FirstIsBest:
    """An analyst for whom the first legal step is worth 60%, and every other 40%."""

    busy = False

    def prepare(self, *_):
        pass

    async def rival_step(self, _asker, game, view, rival, rng, _seconds):
        await asyncio.sleep(0)
        return None if self.busy else GAMES[game].rival_players[rival](view, rng)

    async def hint(self, _asker, _game, view):
        if self.busy:
            raise Refusal("analysis-busy")
        first, *others = view.legal()
        return Hint(((first, 0.6), *((step, 0.4) for step in others)), True, 0.001)


@pytest.fixture
def analyst():
    return FirstIsBest()


@pytest.fixture
async def journey(tmp_path, analyst):
    database, ticks = await open_unsynced(tmp_path / "stampede.db"), count(1)
    yield Journey(SqlJourney(database), analyst, ticks.__next__, lambda: f"{next(ticks):064x}")
    await database.close()


def level(name):
    return catalogue.levels()[name]


async def win_last_step(journey):
    visit = await journey.begin(ANN, "last-step")
    return await journey.move(ANN, "last-step", visit.number, 0, "self forward")


def test_a_mission_has_its_path_and_its_card_and_the_player_moves_first():
    state = Attempt(level("short-path"), SEED).state
    assert " ".join(state.tiles) == f"start {level('short-path').path} choppa"
    assert (state.to_move, state.soldiers[0].card, len(state.soldiers)) == (1, "decoy", 3)


def test_a_misspelt_field_is_refused_with_its_file(folder):
    (path := folder / "1-plains.toml").write_text(MIGRATION.replace("allowance", "alowance"))
    with pytest.raises(ValueError, match=r"1-plains\.toml.*alowance"):
        catalogue.read_region(path)


def test_only_a_choice_takes_a_press_and_the_choices_replay_the_attempt():
    unasked, rng = 0, Random(1)
    for name, seed in product(["whole-race", "short-path"], range(20)):
        attempt = Attempt(level(name), f"{seed:064x}")
        while not attempt.is_over:
            attempt.choose(rng.choice(attempt.state.legal()))
        assert all(len(moment.before.legal()) > 1 for moment in attempt.pressed[1:])
        assert Attempt(level(name), attempt.seed, attempt.chosen).moments == attempt.moments
        unasked += sum(m.before.to_move == 1 for m in attempt.moments) - len(attempt.presses)
    assert unasked


def test_an_attempt_that_nobody_tries_to_win_comes_to_an_end():
    attempt = Attempt(level("whole-race"), SEED)
    while not attempt.is_over:
        attempt.choose(min(attempt.state.legal(), key=lambda step: "back" not in step))
    assert (len(attempt.presses), attempt.state.winner) == (MOST_PRESSES, None)


@pytest.mark.parametrize(
    ("best", "noise", "stars", "mistakes"),
    [
        (0.55, 0.001, Stars.WON | Stars.PLAYED_WELL | Stars.FEAT, 1),  # Within the allowance.
        (0.75, 0.001, Stars.WON | Stars.FEAT, 1),
        (0.75, 0.3, Stars.WON | Stars.PLAYED_WELL | Stars.FEAT, 0),  # The estimate cannot tell.
    ],
)
def test_the_second_star_goes_by_the_chance_given_up(best, noise, stars, mistakes):
    attempt = Attempt(level("last-step"), SEED, ["self forward"])
    result = judge(attempt, [Hint((("other back", best), ("self forward", 0.5)), True, noise)])
    assert result.stars == stars
    assert result.mistakes == (Mistake(0, pytest.approx(best - 0.5)),) * mistakes


@pytest.mark.parametrize(("mistakes", "played_well"), [(2, True), (3, False)])
def test_the_second_star_needs_half_of_the_choices_right(mistakes, played_well):
    attempt = Attempt(replace(level("whole-race"), allowance=0.1), SEED)
    while len(attempt.presses) < 4:
        attempt.choose(attempt.state.legal()[-1])
    hints = [
        Hint(
            (("another", 0.02), (moment.step, 0.01 if press < mistakes else 0.02), ("", 0)),
            True,
            0.001,
        )
        for press, moment in enumerate(attempt.pressed)
    ]
    assert (Stars.PLAYED_WELL in judge(attempt, hints).stars) == played_well


async def test_whoever_loses_without_a_mistake_goes_on(journey):
    await win_last_step(journey)
    for _ in range(30):
        visit = await journey.begin(ANN, "short-path")
        while not visit.result:
            attempt = visit.replayed()
            press, best = len(attempt.presses), attempt.state.legal()[0]
            visit, _ = await journey.move(ANN, visit.level, visit.number, press, best)
        if visit.replayed().state.winner != 1:
            break
    assert visit.result.stars == Stars.PLAYED_WELL


@pytest.mark.parametrize(
    ("step", "finest"), [("other back", Find(0, 0.25)), ("self forward", None)]
)
def test_a_best_move_is_praised_unless_it_was_obvious(step, finest):
    attempt = Attempt(level("last-step"), SEED, [step])
    assert judge(attempt, [Hint(((step, 0.75), ("self back", 0.5)), True, 0.001)]).finest == finest


async def test_a_star_opens_the_next_level_and_a_win_beats_the_rival_once(journey):
    with pytest.raises(Refusal, match="journey-closed"):
        await journey.begin(ANN, "whole-race")
    _, ending = await win_last_step(journey)
    progress = await journey.progress(ANN.user_id)
    assert ending.newly_beaten == progress.beaten == [Rival.TURBO]
    assert (progress.star_count("migration"), progress.star_count()) == ((3, 6), (3, 9))
    assert progress.next_level("migration").id == "whole-race"
    assert (await win_last_step(journey))[1].newly_beaten == []
    assert not (await journey.progress(8)).visits


async def test_leaving_a_level_and_coming_back_changes_no_dice(journey):
    await win_last_step(journey)
    first = await journey.begin(ANN, "whole-race")
    await journey.begin(ANN, "short-path")
    await win_last_step(journey)
    assert await journey.begin(ANN, "whole-race") == first


async def test_two_presses_at_once_make_one_move(journey):
    await win_last_step(journey)
    visit = await journey.begin(ANN, "whole-race")
    steps = visit.replayed().state.legal()
    answers = await asyncio.gather(*(journey.move(ANN, visit.level, 1, 0, s) for s in steps))
    stored = await journey.visit(ANN.user_id, visit.level)
    assert len(answers) > 1
    assert all(shown == stored for shown, _ in answers)
    assert len(stored.replayed().presses) == 1


async def test_a_button_of_an_earlier_attempt_does_nothing_and_stars_are_kept(journey):
    await win_last_step(journey)
    second = await journey.begin(ANN, "last-step")
    assert (second.number, len(second.stars)) == (2, 3)
    assert await journey.move(ANN, "last-step", 1, 0, "self forward") == (second, None)


async def test_a_last_move_that_could_not_be_judged_can_be_made_again(journey, analyst):
    analyst.busy = True
    with pytest.raises(Refusal, match="analysis-busy"):
        await win_last_step(journey)
    analyst.busy = False
    visit, _ = await win_last_step(journey)
    assert (visit.number, len(visit.stars)) == (1, 3)


async def test_a_rival_that_cannot_think_in_time_makes_no_weaker_move(journey, analyst):
    await win_last_step(journey)
    visit = await journey.begin(ANN, "whole-race")
    analyst.busy = True
    with pytest.raises(Refusal, match="analysis-busy"):
        await journey.move(ANN, visit.level, 1, 0, "self forward")
    assert await journey.visit(ANN.user_id, visit.level) == visit


async def test_a_level_that_a_release_has_changed_begins_afresh_with_its_stars(journey, folder):
    await win_last_step(journey)
    await journey.begin(ANN, "last-step")
    (folder / "1-plains.toml").write_text(MIGRATION.replace("card 1", "card 2"))
    forget_levels()
    with pytest.raises(Refusal, match="journey-attempt-gone"):
        await journey.move(ANN, "last-step", 2, 0, "self forward")
    visit = await journey.begin(ANN, "last-step")
    assert (visit.number, len(visit.stars)) == (3, 3)


async def test_an_export_keeps_the_dice_of_a_running_attempt_secret(journey):
    await win_last_step(journey)
    running = await journey.begin(ANN, "whole-race")
    exported = await journey.export(ANN.user_id)
    assert exported["journey"][0]["stars"] == ["won", "played_well", "feat"]
    assert exported["journey"][0]["last_attempt"]["moves"] == ("self forward",)
    assert running.seed not in str(exported)
