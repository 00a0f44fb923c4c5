from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.frozen import replace
from rules.games.choppa import GAME as CHOPPA
from rules.games.choppa.laying import lay_any
from rules.games.choppa.pile import TUNNEL
from rules.games.choppa.players import normal
from rules.games.choppa.race import CARDS, House, Soldier
from rules.games.choppa.state import BUILD, RACE, ROLLING, Choppa
from rules.playtest.lab import play
from rules.refusal import Refusal

PATH = (
    *("start", "jungle", "tunnel", "jungle", "mud", "advance", "jungle", "jungle", "retreat"),
    *("jungle", "vines", "jungle", "jungle", "tunnel", "jungle", "jungle", "lost", "jungle"),
    *("jungle", "jungle", "jungle", "jungle", "choppa"),
)


def race(*soldiers, rounds=0, **house_rules):
    order = tuple(range(1, len(soldiers) + 1))
    house = House(**house_rules)
    return Choppa(house, soldiers, (0,) * 8, phase=RACE, order=order, tiles=PATH, rounds=rounds)


def building(seats):
    """Nothing is laid yet, and the seats go in their own order."""
    state = CHOPPA.start(seats)
    for seat in range(seats):
        state, _ = state.apply(f"die {6 - seat}")
    return state


def test_two_soldiers_at_the_door(ask):
    # The mover boards on anything but a 6: p = 5/6 + p/36.
    odds = ask.odds(race(Soldier(21), Soldier(21)))
    assert odds.by_seat == pytest.approx((6 / 7, 1 / 7), abs=1e-4)
    assert not odds.exact


@pytest.mark.parametrize("house_rules", [{}, {"exact_landing": True}, {"predator": True}])
def test_the_estimate_agrees_with_games_played_through_the_rules(ask, house_rules):
    soldiers = Soldier(3), Soldier(4, lost_turns=1), Soldier(1, resting=True)
    state, _ = race(*soldiers, rounds=2, **house_rules).apply("roll")
    rng, games = Random(0), 2000
    wins = Counter(play(state, [lambda *_: "roll"] * 3, rng)[-1].after.winner for _ in range(games))
    played = [wins[seat] / games for seat in (1, 2, 3)]
    assert ask.odds(state).by_seat == pytest.approx(played, abs=0.03)


@pytest.mark.parametrize(
    ("mover", "step"),
    [
        (Soldier(19, card="decoy"), "play decoy"),  # It reaches the Choppa.
        (Soldier(1, card="decoy"), "roll"),  # It ends in the mud.
        (Soldier(17, card="rest"), "play rest"),
        (Soldier(9, card="cover"), "play cover 3"),  # Back through the tunnel.
        (Soldier(9, card="frag"), "roll"),  # The third soldier would gain on both.
    ],
)
def test_hard_times_its_card_and_picks_its_target(ask, mover, step):
    assert ask.choose(race(mover, Soldier(1), Soldier(11))) == step


def test_hard_does_not_know_the_hidden_cards(ask, recorded):
    decisions = [m.before for m in recorded("choppa", 4).moments() if m.before.phase == RACE]
    holding = [state for state in decisions if len(state.legal()) > 1]
    assert holding
    rng = Random(0)
    for state in holding:
        seat = state.to_move
        redealt = tuple(
            replace(soldier, card=rng.choice(CARDS)) if soldier.card and at != seat else soldier
            for at, soldier in enumerate(state.soldiers, 1)
        )
        other = replace(state, soldiers=redealt)
        assert ask.hint(other.view(seat)) == ask.hint(state.view(seat))
        assert ask.choose(other.view(seat)) == ask.choose(state.view(seat))
        assert ask.odds(other.view(None)) == ask.odds(state.view(None))


def test_a_hidden_card_counts_as_any_that_is_unseen(ask):
    def chance(card):
        return ask.odds(race(Soldier(19), Soldier(19, card=card))).by_seat[1]

    assert chance("frag") < chance("hidden") < chance("decoy")


@pytest.mark.parametrize(("seat", "long_tunnel"), [(1, True), (2, False)])
def test_hard_builds_a_long_tunnel_only_if_it_will_start_behind(ask, seat, long_tunnel):
    rng, lengths = Random(0), []
    for _ in range(4):
        state = building(2)
        while state.phase == BUILD:
            step = ask.choose(state) if state.to_move == seat else lay_any(state, rng)
            state, _ = state.apply(step)
        assert state.order == (2, 1)
        near, far = (square for square, tile in enumerate(state.tiles) if tile == TUNNEL)
        lengths.append(far - near)
    assert (sum(lengths) / len(lengths) > 9) == long_tunnel  # A blind draw averages 8.3.


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(
    seats=st.integers(2, 12),
    switches=st.fixed_dictionaries(dict.fromkeys(House.__struct_fields__, st.booleans())),
    tiles=st.dictionaries(
        st.sampled_from(["jungle", "mud", "advance", "retreat"]), st.integers(0, 8)
    ),
    seed=st.integers(0, 999),
)
def test_any_position_under_any_house_rules(ask, seats, switches, tiles, seed):
    try:
        state = CHOPPA.start(seats, {**switches, "tiles": tiles})
    except Refusal:
        state = CHOPPA.start(seats, switches)
    rng = Random(seed)
    while not state.winner:
        if rng.random() < 0.25:
            chances = ask.odds(state.view(None)).by_seat
            assert sum(chances) == pytest.approx(1)
            assert all(0 <= chance <= 1 for chance in chances)
            assert sum(chances[seat - 1] for seat in state.playing()) == pytest.approx(1)
        if state.to_move and rng.random() < 0.1:
            steps, chances = zip(*ask.hint(state.view(state.to_move)).moves, strict=True)
            assert sorted(steps) == sorted(state.legal())
            assert chances[0] == pytest.approx(max(chances), abs=1e-8)  # Less is a tie.
        if state.to_move and rng.random() < 0.02:
            step = f"leave {rng.choice(state.playing())}"
        else:
            step = rng.choice(state.legal() or [step for step, _ in state.chances()])
        state, _ = state.apply(step)
    assert ask.odds(state).by_seat[state.winner - 1] == 1


def test_under_last_call_the_first_to_move_has_no_edge(ask):
    state = race(Soldier(21), Soldier(21), Soldier(21), last_call=True)
    assert ask.odds(state).by_seat == pytest.approx([1 / 3] * 3)


def test_the_odds_of_beating_someone_aboard(ask):
    # With 2 to spare against them, the second wins on a 4 or 5, and rolls off on a 3.
    state = replace(race(Soldier(22, spare=2), Soldier(21), last_call=True), turn=1)
    assert ask.odds(state).by_seat[1] == pytest.approx(2 / 6 + 1 / 12)
    # Of two dice, 20 throws in 36 hold a 4 or 5, and 7 more a 3.
    state = replace(state, house=House(last_call=True, two_dice=True), phase=ROLLING)
    assert ask.odds(state).by_seat[1] == pytest.approx(20 / 36 + 7 / 72)
    assert ask.odds(replace(state, phase=RACE, rolls=(3, 1))).by_seat == pytest.approx((0.5, 0.5))


def test_the_odds_in_a_roll_off(ask):
    state = race(Soldier(22, spare=0), Soldier(21), last_call=True)
    state = replace(state, turn=1).apply("roll")[0].apply("die 1")[0].apply("die 5")[0]
    assert ask.odds(state).by_seat == pytest.approx((4 / 6 + 1 / 12, 1 / 6 + 1 / 12))


@pytest.mark.parametrize(
    "house_rules",
    [{"two_dice": True}, {"two_dice": True, "last_call": True, "strong_cards": True}],
    ids=["two dice", "commando"],
)
def test_with_two_dice_the_estimate_agrees_with_normal_play(ask, house_rules):
    soldiers = Soldier(14), Soldier(16, lost_turns=1), Soldier(9, resting=True), Soldier(15)
    state = replace(race(*soldiers, **house_rules), phase=ROLLING)
    rng, games = Random(0), 1500
    wins = Counter(play(state, [normal] * 4, rng)[-1].after.winner for _ in range(games))
    played = [wins[seat] / games for seat in (1, 2, 3, 4)]
    assert ask.odds(state).by_seat == pytest.approx(played, abs=0.035)


@pytest.mark.parametrize(
    ("mover", "dice", "step"),
    [
        (Soldier(1), (1, 5), "keep 1"),  # The tunnel.
        (Soldier(9), (4, 6), "keep 6"),  # Hiding beats going back through it.
        (Soldier(21, card="decoy"), (1, 3), "play decoy"),  # More to spare.
        (Soldier(14, card="frag"), (2, 6), "play frag 3"),
    ],
)
def test_hard_in_commando(ask, mover, dice, step):
    state = race(mover, Soldier(1), Soldier(19), **CHOPPA.formats["commando"].house_rules)
    assert ask.choose(replace(state, rolls=dice)) == step
