"""The paths that computers lay, and what can be foreseen near the Choppa."""

from random import Random

import pytest

from rules.frozen import replace
from rules.games.choppa import GAME as CHOPPA
from rules.games.choppa.laying import lay_any
from rules.games.choppa.outlook import hopeless_step, may_end_before_sprint
from rules.games.choppa.race import CARDS, Soldier
from rules.games.choppa.state import BUILD
from tests.rules.games.test_choppa import play, racing

COMMANDO = CHOPPA.formats["commando"].house_rules


def built(seed, *ways):
    state = play(CHOPPA.start(2), "die 6", "die 1", *(f"lay jungle {way}" for way in ways))
    rng = Random(seed)
    while state.phase == BUILD:
        state = play(state, lay_any(state, rng))
    return state


def size(state):
    rows, columns = zip(*state.path.places(), strict=True)
    return len(set(columns)), len(set(rows))


def test_computers_lay_varied_tiles_on_a_path_nine_wide_and_five_high():
    paths = [built(seed) for seed in range(20)]
    assert {size(each) for each in paths} == {(9, 5)}
    assert len({each.tiles for each in paths}) == 20


def test_rows_that_people_have_begun_are_used_before_new_ones():
    assert size(built(0, *["south"] * 4)) == (9, 5)


def last_round(mover, dice, spare=2):
    return replace(racing(mover, Soldier(25, spare=spare), **COMMANDO), rolls=dice)


@pytest.mark.parametrize(
    ("square", "dice", "step"),
    [
        (10, (2, 4), "keep 4"),
        (10, (6, 1), "keep 1"),  # A 6 hides.
        (22, (3, 4), "keep 4"),  # It boards with 1 to spare, which is too little.
        (22, (1, 5), None),  # It boards with 2 to spare, which forces a roll-off.
        (24, (6, 6), "keep 6"),
    ],
)
def test_only_a_mover_who_cannot_match_the_best_aboard_is_moved_for(square, dice, step):
    assert hopeless_step(last_round(Soldier(square), dice).view(None)) == step


def test_the_die_that_ends_further_is_kept_for_a_hopeless_mover():
    state = last_round(Soldier(10), (2, 4))
    tiles = [*state.tiles]
    tiles[3] = tiles[14] = "tunnel"
    assert hopeless_step(replace(state, tiles=tuple(tiles))) == "keep 2"


@pytest.mark.parametrize("card", CARDS)
def test_whether_a_mover_is_asked_does_not_depend_on_their_card(card):
    assert hopeless_step(last_round(Soldier(22, card=card), (1, 2))) is None
    assert hopeless_step(last_round(Soldier(21, card=card), (1, 2))) == "keep 2"


def test_nobody_is_hopeless_before_the_last_round():
    assert hopeless_step(replace(racing(Soldier(1), Soldier(24), **COMMANDO), rolls=(1, 2))) is None


@pytest.mark.parametrize(
    ("rival", "warned"),
    [
        (Soldier(19), False),
        (Soldier(20), True),
        (Soldier(24, lost_turns=1), False),
        (Soldier(16, resting=True), True),
    ],
)
def test_a_rest_up_is_at_risk_when_a_rival_can_board_first(rival, warned):
    assert may_end_before_sprint(racing(Soldier(17), rival, **COMMANDO), 1) is warned


def test_a_rival_who_has_moved_this_round_cuts_a_rest_up_short_only_without_last_call():
    soldiers = Soldier(24), Soldier(17)
    assert not may_end_before_sprint(replace(racing(*soldiers, **COMMANDO), turn=1), 2)
    assert may_end_before_sprint(replace(racing(*soldiers), turn=1), 2)
