"""Two dice, last call and strong cards, in worked examples."""

from random import Random

import msgspec
import pytest

from rules.frozen import replace
from rules.games.choppa import GAME
from rules.games.choppa.lab import LAB
from rules.games.choppa.race import Soldier
from rules.games.moment import Moment
from rules.refusal import Refusal
from tests.rules.games.test_choppa import play, racing

COMMANDO = GAME.formats["commando"].house_rules
DICE = [f"die {face}" for face in range(1, 7)]


def on(state, **tiles):
    """With a few tiles laid into the jungle: `on(state, mud=[4])`."""
    laid = {square: tile for tile, squares in tiles.items() for square in squares}
    return replace(state, tiles=tuple(laid.get(at, tile) for at, tile in enumerate(state.tiles)))


def thrown(dice, *soldiers, **house_rules):
    """Seat 1 has rolled these two."""
    return replace(racing(*soldiers, two_dice=True, **house_rules), rolls=dice)


def calling(*soldiers, **house_rules):
    return racing(*soldiers, last_call=True, **house_rules)


def roll(state, *dice):
    return play(state, *(step for die in dice for step in ("roll", f"die {die}")))


def squares(state):
    return [soldier.square for soldier in state.soldiers]


def refused(state, step):
    with pytest.raises(Refusal) as refusal:
        state.apply(step)
    return refusal.value.code


def test_a_classic_position_stores_nothing_of_commando():
    stored = msgspec.json.encode(racing(Soldier(3), Soldier(4)))
    assert not [word for word in (*COMMANDO, "spare") if word.encode() in stored]


def test_two_dice_fall_as_a_turn_begins_and_one_is_kept():
    state = play(thrown((5, 2), Soldier(), Soldier(card="decoy")), "keep 2")
    assert squares(state) == [2, 0]
    for die in ("die 6", "die 3"):
        assert (state.to_move, [*dict(state.chances())]) == (None, DICE)
        state = play(state, die)
    assert (state.to_move, state.legal()) == (2, ("keep 3", "keep 6"))
    refusals = [refused(state, step) for step in ("roll", "keep 5", "die 3", "play decoy")]
    assert refusals == ["keep-due"] * 3 + ["card-on-start"]
    hidden, events = state.apply("keep 6")
    assert squares(hidden) == [2, 0]
    assert [(e.kind, e.number, e.word) for e in events] == [("kept", 6, "3"), ("hid", 0, "")]


def test_doubles_are_one_step_and_a_card_takes_the_place_of_both():
    state = thrown((4, 4), Soldier(1, card="decoy"), Soldier())
    assert state.legal() == ("keep 4", "play decoy")
    assert squares(play(state, "play decoy")) == [4, 0]


def test_a_lost_turn_and_a_sprint_roll_nothing():
    state = thrown((1, 2), Soldier(), Soldier(lost_turns=1), Soldier(3, resting=True))
    state = play(state, "keep 1", "die 3", "die 4")
    assert (state.to_move, state.rolls, squares(state)) == (1, (3, 4), [1, 0, 8])


def test_the_dice_go_with_a_mover_who_leaves_and_stay_if_another_does():
    state = thrown((1, 2), Soldier(), Soldier(), Soldier())
    assert play(state, "leave 3").legal() == ("keep 1", "keep 2")
    state = play(state, "leave 1", "die 5", "die 5")
    assert (state.to_move, state.legal()) == (2, ("keep 5",))


def test_the_round_is_played_out_and_most_to_spare_wins():
    state = roll(calling(Soldier(23), Soldier(24), Soldier(20), Soldier(22)), 3)
    assert (state.winner, state.to_move, state.playing()) == (None, 2, (1, 2, 3, 4))
    assert state.summary()[0] == {"square": 25, "lost_turns": 0, "card": None, "spare": 1}
    state = roll(state, 4, 4, 3)  # 3 to spare; square 24; none to spare.
    assert (state.winner, state.places()) == (2, (2, 1, 4, 3))


def test_the_last_of_a_round_wins_at_once():
    assert roll(calling(Soldier(24), Soldier(24)), 6, 1).winner == 2


def test_an_advance_onto_the_choppa_leaves_nothing_to_spare():
    state = roll(on(calling(Soldier(19), Soldier()), advance=[24]), 5)
    assert state.soldiers[0] == Soldier(25, spare=0)


def test_those_level_roll_off_until_one_is_highest():
    state = roll(calling(*[Soldier(24)] * 4), 3, 2, 3, 3)
    assert (state.to_move, [*dict(state.chances())]) == (None, DICE)
    assert refused(state, "leave 1") == "leave-not-now"
    state = play(state, "die 5", "die 2", "die 5")  # Seats 1, 3 and 4.
    assert state.winner is None
    state = play(state, "die 5", "die 6")
    assert (state.winner, state.places()) == (4, (2, 4, 2, 1))


def test_with_exact_landing_all_aboard_are_level():
    state = roll(calling(Soldier(24), Soldier(24), Soldier(20), exact_landing=True), 1, 2, 5)
    assert squares(state) == [25, 24, 25]
    assert play(state, "die 1", "die 2").winner == 3


def test_the_last_round_serves_lost_turns_and_sprints():
    state = calling(Soldier(24), Soldier(24, lost_turns=1), Soldier(22, resting=True))
    state = roll(state, 2)
    assert (state.winner, state.places()) == (3, (2, 3, 1))


def test_those_aboard_are_out_of_reach():
    state = roll(calling(Soldier(24), Soldier(5, card="frag"), Soldier(5)), 1)
    assert state.legal() == ("roll", "play frag 3")
    assert refused(state, "play frag 1") == "card-target-aboard"
    assert play(state, "leave 3").legal() == ("roll",)


def test_one_carried_aboard_before_their_turn_takes_none():
    target = Soldier(24, lost_turns=1, resting=True)
    state = play(calling(Soldier(5, card="cover"), target, Soldier(5)), "play cover 2")
    assert (state.to_move, state.soldiers[1]) == (3, Soldier(25, spare=1))
    assert roll(state, 1).winner == 2


def test_one_carried_aboard_after_their_turn_is_in_this_rounds_count():
    state = roll(calling(Soldier(22), Soldier(5, card="cover"), Soldier(24)), 2)
    assert roll(play(state, "play cover 1"), 1).winner == 1  # 1 to spare, against none.


def test_leaving_in_the_last_round():
    state = roll(calling(Soldier(24), Soldier(24), Soldier(5)), 5, 1)
    assert play(state, "leave 3").winner == 1  # The last racer.
    assert roll(play(state, "leave 1"), 1).winner == 2
    state = roll(play(roll(calling(Soldier(24), Soldier(5), Soldier(5)), 1), "leave 1"), 1, 1)
    assert (state.winner, state.to_move, state.summary()[0]) == (None, 2, None)


def test_the_race_ends_before_the_predator_moves():
    state = replace(calling(Soldier(24), Soldier(1), Soldier(2), predator=True), rounds=5)
    assert roll(state, 6, 6, 6).playing() == (1,)
    assert roll(state, 1, 6, 6).playing() == (1, 2, 3)


def test_one_who_boards_by_a_card_draws_no_other():
    state = calling(Soldier(23, card="decoy"), Soldier(), new_cards=True)
    assert play(state, "play decoy").to_move == 2


@pytest.mark.parametrize(
    ("card", "step", "after"),
    [
        ("decoy", "play decoy", (Soldier(6), Soldier(1))),
        ("cover", "play cover 2", (Soldier(6), Soldier(3))),
        ("frag", "play frag 2", (Soldier(6), Soldier(0))),
        ("rest", "play rest", (Soldier(1, resting=True), Soldier(1))),
    ],
)
def test_every_strong_card_moves_its_player(card, step, after):
    state = play(racing(Soldier(1, card=card), Soldier(1), strong_cards=True), step)
    assert (state.soldiers, state.to_move) == (after, 2)
    if card == "rest":
        assert squares(roll(state, 6)) == [10, 1]


@pytest.mark.parametrize(
    ("square", "after", "told"),
    [
        (9, Soldier(17), ["blasted", "carried"]),
        (6, Soldier(4, lost_turns=0), ["blasted", "trapped", "skipped"]),
        (0, Soldier(0), []),
    ],
)
def test_one_thrown_back_by_a_strong_frag_obeys_the_tile(square, after, told):
    state = racing(Soldier(10, card="frag"), Soldier(square), strong_cards=True)
    state, events = on(state, mud=[4], tunnel=[7, 17]).apply("play frag 2")
    assert state.soldiers == (Soldier(15), after)
    assert [event.kind for event in events] == ["played", "dashed", *told]


def test_a_strong_cover_fire_moves_its_player_first():
    soldiers = Soldier(24, card="cover"), Soldier(24)
    state = play(racing(*soldiers, strong_cards=True), "play cover 2")
    assert (state.winner, squares(state)) == (1, [25, 24])
    state = play(calling(*soldiers, strong_cards=True), "play cover 2")
    assert (state.winner, [soldier.spare for soldier in state.soldiers]) == (1, [4, 1])


@pytest.mark.parametrize(
    ("dice", "square", "house_rules", "longer", "careful"),
    [
        ((6, 1), 0, {}, 1, 1),
        ((3, 4), 0, {}, 4, 3),  # Mud.
        ((2, 5), 5, {}, 5, 2),  # Into the tunnel.
        ((2, 5), 12, {}, 5, 2),  # Not back through it.
        ((2, 5), 22, {"exact_landing": True}, 2, 2),
        ((2, 5), 24, {"last_call": True}, 5, 5),
    ],
)
def test_which_die_each_player_keeps(dice, square, house_rules, longer, careful):
    state = thrown(dice, Soldier(square), Soldier(square), **house_rules)
    state = on(state, mud=[4], tunnel=[7, 17])
    for player in (LAB.players["longer"], GAME.simple_players["easy"]):
        assert player(state, Random(0)) == f"keep {longer}"
    assert GAME.simple_players["normal"](state, Random(0)) == f"keep {careful}"


def test_the_lab_counts_rounds_cards_played_and_turns_without_a_choice():
    state, moments = on(thrown((), Soldier(15), Soldier(15)), advance=[16]), []
    state = replace(state, phase="deal")
    turns = ["die 1, die 2, play decoy", "die 1, die 2, keep 1", "die 4, die 4, keep 4"]
    turns += ["die 1, die 5, keep 5", "die 3, die 1, keep 3"]
    for step in ", ".join(["deal decoy, deal rest", *turns]).split(", "):
        moments.append(Moment(state, step, *state.apply(step)))
        state = moments[-1].after
    notes = LAB.notes(moments)
    assert (state.winner, notes.rounds) == (1, 3)
    assert notes.shares == {
        "cards_played": [True, False],
        "no_choice": [False, False, True, False, False],
    }
