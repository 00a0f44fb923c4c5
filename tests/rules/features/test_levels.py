"""The Journey's levels are sound, and their feats test what they say."""

from functools import partial
from itertools import groupby

import msgspec
import pytest

from rules.analysis import questions
from rules.features.journey import trial
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER, Feat
from rules.features.journey.levels import levels, regions
from rules.features.journey.set_up import start
from rules.features.journey.stars import NO_STARS, Stars
from rules.games.moment import Moment
from rules.games.rivals import Rival
from rules.playtest import lab

every_level = pytest.mark.parametrize("level", levels().values(), ids=levels())


@pytest.fixture(scope="module")
def cache_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("solved")


def test_there_are_four_regions_of_levels_and_two_of_missions():
    sizes = [(region.game, len(region.levels)) for region in regions()]
    assert sizes == [("migration", 6)] * 4 + [("choppa", 6)] * 2
    assert len(levels()) == 36, "two levels share an ID"


@pytest.mark.parametrize("game", ["migration", "choppa"])
def test_each_game_brings_in_all_the_rivals_in_order(game):
    order = list(Rival)
    own = [level for level in levels().values() if level.game == game]
    hardest = [max(map(order.index, level.rivals)) for level in own]
    assert [order[place] for place, _ in groupby(hardest)] == order


@every_level
def test_a_level_begins_with_a_choice_for_the_player(level):
    state = start(level)
    for first in [state.apply(card)[0] for card, _ in state.chances()] or [state]:
        assert first.to_move == PLAYER
        assert len(first.legal()) > 1
        assert not level.rules.hopeless_step(first.view(None))


@every_level
def test_every_star_can_be_earned_and_migration_is_judged_exactly(level, cache_dir):
    rivals = lab.levels(level.game, cache_dir)
    hint = partial(questions.hint, cache_dir, level.game)
    assert hint(Attempt(level, "0" * 64).view).exact == level.rules.solved
    for seed in range(60):
        earned = trial.play(level, trial.feat_hunter, rivals, hint, seed)[1].stars
        if earned == ~NO_STARS:
            break
    assert list(earned) == list(Stars)


@every_level
def test_a_win_does_not_bring_the_feat_by_itself(level, cache_dir):
    """It would, if a feat forbade an event whose name is misspelt."""
    rivals = lab.levels(level.game, cache_dir)
    hint = partial(questions.hint, cache_dir, level.game)
    earned = (trial.play(level, trial.careful, rivals, hint, seed)[1].stars for seed in range(60))
    assert any(Stars.WON in stars and Stars.FEAT not in stars for stars in earned)


def is_done(level_id, steps, **feat):
    """Play `steps`, and test the level's own feat, or the one that is given."""
    level = levels()[level_id]
    state, moments = start(level), []
    for step in steps.split(", "):
        moments.append(Moment(state, step, *state.apply(step)))
        state = moments[-1].after
    return (msgspec.convert(feat, Feat) if feat else level.feat).is_done(level.rules, moments)


def test_a_rivals_own_fall_into_the_river_is_not_the_players_doing():
    # Both stand on square 2, and the river is square 5.
    fell, pushed = "card 1, self forward, card 3, self forward", "card 3, other forward"
    feat = {"test": "count", "event": "river", "by": "rival", "at_least": 1}
    assert is_done("splash", fell, **feat)
    assert not is_done("splash", fell, **feat, chosen=True)
    assert is_done("splash", pushed, **feat, chosen=True)


def test_a_forced_move_does_not_spoil_a_feat():
    # From square 2, a 4 leads into the tunnel, and a double leaves no other move.
    assert is_done("shortcut", "keep 2, die 4, die 4, keep 4")
    assert not is_done("shortcut", "keep 2, die 4, die 1, keep 4")


def test_a_wilds_draw_counts_for_whoever_chose_the_move():
    # The first wild is square 3.
    opening = "card 2, self forward, card 1, self forward"
    assert not is_done("thorns", f"{opening}, card 1, self forward, card 2")
    assert is_done("thorns", "card 2, self forward, card 1, other forward, card 2")


@pytest.mark.parametrize(("cards", "done"), [((3, 1, 1, 1), True), ((3, 2, 1), False)])
def test_a_route_must_be_walked_in_order(cards, done):
    steps = ", ".join(f"card {card}, self forward, card 1, self forward" for card in cards)
    assert is_done("green-patch", steps) == done


@pytest.mark.parametrize(("card", "done"), [(2, True), (3, False)])
def test_a_lead_can_have_an_upper_limit(card, done):
    assert is_done("long-meadow", f"card {card}, self forward, card 1, self forward") == done


def test_an_event_can_need_a_least_number():
    assert is_done("two-dice", "keep 4", test="count", event="kept", least_number=4, at_least=1)
    assert not is_done("two-dice", "keep 3", test="count", event="kept", least_number=4, at_least=1)


def test_the_last_step_is_the_players_own():
    played = "keep 4, die 1, die 1, keep 1, die 2, die 2, play decoy, die 1, die 1"
    assert is_done("decoy", f"{played}, keep 1")
    assert not is_done("decoy", f"{played}, keep 1, die 1, die 1, keep 1")


@pytest.mark.parametrize(("card", "done"), [(2, True), (1, False)])
def test_only_the_last_square_is_the_finish(card, done):
    # The player walks from square 2 to 10, by the grass on 6, and the Finish is square 12.
    steps = "".join(f"card {own}, self forward, card 1, self back, " for own in (3, 1, 3, 1))
    assert is_done("keep-away", f"{steps}card {card}, self forward", test="finish") == done
