from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.frozen import replace
from rules.games.choppa import GAME as CHOPPA
from rules.games.choppa import path
from rules.games.choppa.pile import CLASSIC_PILE, LOOSE_TILES, MOVING, layable, read_pile, without
from rules.games.choppa.race import PREDATOR_HEAD_START, PREDATOR_PACE, Soldier
from rules.games.choppa.state import RACE
from rules.refusal import Refusal
from tests.playing import random_record, tile_counts

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def racing(*soldiers, **house_rules):
    """A race over plain jungle, with seat 1 to move."""
    tiles = ("start", *["jungle"] * 24, "choppa")
    order = tuple(range(1, len(soldiers) + 1))
    state = CHOPPA.start(len(soldiers), house_rules)
    return replace(state, soldiers=soldiers, tiles=tiles, order=order, phase=RACE, groups=())


def play(state, *steps):
    for step in steps:
        state, _ = state.apply(step)
    return state


def may_follow(cells, cell):
    rows, columns = zip(*cells, cell, strict=True)
    fits = max(rows) - min(rows) < 9 and max(columns) - min(columns) < 9
    return fits and all(abs(cell[0] - r) + abs(cell[1] - c) > 1 for r, c in cells[:-1])


def open_ways(cells):
    """The rulings on the table and on dead ends, word for word."""
    for way, (down, right) in STEPS.items():
        cell = (cells[-1][0] + down, cells[-1][1] + right)
        if may_follow(cells, cell) and (len(cells) == 25 or any(open_ways([*cells, cell]))):
            yield way


def test_directions_agree_with_a_plain_search():
    rng, dead_ends = Random(1), 0
    for _ in range(60):
        laid, way, straightness = path.Path(), "east", rng.random()
        while (to_lay := 26 - len(laid.cells)) > 0:
            obstacles = {way: laid.obstacle(way, to_lay) for way in STEPS}
            ways = [way for way, code in obstacles.items() if code is None]
            assert ways == list(open_ways(laid.places()))
            dead_ends += "dead-end" in obstacles.values()
            way = way if way in ways and rng.random() < straightness else rng.choice(ways)
            laid = laid.extended(way)
    assert dead_ends > 20


@cache
def plainly_layable(tail, pile):
    """The ruling on walls, by trying everything."""
    return [
        tile
        for tile, count in zip(LOOSE_TILES, pile, strict=True)
        if count
        and (tail[-1], tile) != ("advance", "retreat")
        and not all(each in MOVING for each in (*tail, tile))
        and (sum(pile) == 1 or plainly_layable((*tail[1:], tile), without(pile, tile)))
    ]


def test_tiles_agree_with_a_plain_search():
    for tail in product(("jungle", "tunnel", "advance"), repeat=4):
        for still, tunnels, advances, retreats in product(range(3), range(3), range(6), range(6)):
            if any(pile := (still, 0, 0, 0, 0, tunnels, advances, retreats)):
                assert layable(("start", *tail), pile) == plainly_layable(tail, pile)


def test_exact_landing_wastes_a_move_that_is_too_long():
    state = racing(Soldier(23), Soldier(1), exact_landing=True)
    assert play(state, "roll", "die 3").soldiers[0].square == 23
    assert play(state, "roll", "die 2").winner == 1


def test_with_new_cards_a_played_card_goes_back_and_another_is_drawn():
    state = racing(Soldier(1, card="decoy"), Soldier(1, card="decoy"), new_cards=True)
    state = play(state, "play decoy")
    assert dict(state.chances()) == {
        "deal cover": 3,
        "deal decoy": 2,
        "deal rest": 3,
        "deal frag": 3,
    }
    state = play(state, "deal frag")
    assert (state.soldiers[0], state.to_move) == (Soldier(4, card="frag"), 2)


def test_the_predator_catches_those_that_it_reaches_but_never_the_leader():
    hide = ("roll", "die 6")
    state = racing(Soldier(PREDATOR_PACE), Soldier(PREDATOR_PACE + 1), Soldier(9), predator=True)
    state = play(state, *hide * 3 * PREDATOR_HEAD_START)
    assert state.playing() == (1, 2, 3)
    state = play(state, *hide * 3)
    assert (state.playing(), state.to_move) == ((2, 3), 2)
    state = play(state, *hide * 2)
    assert (state.winner, state.places()) == (3, (3, 2, 1))
    level = racing(Soldier(1), Soldier(1), predator=True)
    assert play(level, *hide * 2 * 12).playing() == (1, 2)


def test_places_go_by_square_with_ties_shared_and_leavers_last():
    state = racing(Soldier(24), Soldier(20), Soldier(7), Soldier(7), Soldier(0))
    assert play(state, "leave 2", "roll", "die 4").places() == (1, 5, 2, 2, 4)


def test_jungle_makes_up_the_length_unless_it_is_given():
    assert read_pile({}) == CLASSIC_PILE
    assert read_pile({" Advance ": 5})[0] == 11
    assert sum(read_pile({"jungle": 4})) == 14


@pytest.mark.parametrize(
    ("counts", "code", "tile"),
    [
        ({"tunnel": 1}, "tunnel-count", None),
        ({"mud": -1}, "tile-count", "mud"),
        ({"mud": True}, "tile-count", "mud"),
        ({"mud": 1, " Mud": 2}, "tile-twice", None),
        ({"choppa": 2}, "tile-unknown", None),
        ({"vines": 20}, "tiles-total", "vines"),
        (dict.fromkeys(LOOSE_TILES, 0), "tiles-total", "jungle"),
        ({"advance": 20, "vines": 0, "mud": 0, "bridge": 0, "lost": 0}, "tiles-wall", "advance"),
    ],
)
def test_a_bad_pile_is_refused_by_its_tile(counts, code, tile):
    with pytest.raises(Refusal, match=code) as refusal:
        read_pile(counts)
    assert refusal.value.details.get("tile") == tile


@settings(max_examples=150)
@given(tile_counts, st.booleans(), st.booleans(), st.booleans(), st.integers(2, 12))
def test_whatever_is_accepted_can_be_built_and_won(tiles, exact, cards, predator, players):
    try:
        pile = read_pile(tiles)
    except Refusal:
        assume(False)
    rules = {"tiles": tiles, "exact_landing": exact, "new_cards": cards, "predator": predator}
    end = random_record("choppa", players, rules, seed=players).end()
    assert tuple(map(end.tiles.count, LOOSE_TILES)) == pile
    assert end.soldiers[end.winner - 1].square == sum(pile) + 1 or len(end.playing()) == 1
