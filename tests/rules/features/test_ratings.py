from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.engine.rating import Rating, rate
from rules.games.game import rank
from rules.match.parts import Person
from tests.rig import BOB, CLEO, started


@given(
    st.lists(st.integers(0, 11), min_size=2, max_size=12), st.floats(5, 45), st.floats(1, 25 / 3)
)
@example([9, 8, 7, 6, 5, 5, 5, 5, 5, 5, 1, 0], 25, 25 / 3)
def test_among_equals_a_better_place_never_earns_less(squares, mu, sigma):
    places, equal = rank(squares), Rating(mu, sigma)
    ranked = sorted(zip(places, rate([equal] * len(places), list(places)), strict=True))
    for (place, ahead), (other_place, behind) in combinations(ranked, 2):
        if place == other_place:
            assert (ahead.rating, ahead.mu) == (behind.rating, pytest.approx(behind.mu))
        else:
            assert ahead.mu > behind.mu
            assert ahead.rating >= behind.rating


async def test_leaving_along_with_a_stronger_player_gains_nothing(rig):
    bob, cleo = await rig.store.ratings.standings(9, "choppa", [BOB.id, CLEO.id])
    strong, weak = bob._replace(mu=50, rating=1500), cleo._replace(mu=0, rating=500)
    standings = [standing._replace(games=1) for standing in (strong, weak)]
    await rig.database.write(*rig.store.ratings.results(standings, ()))
    match = await started(rig.engine, others=(BOB, CLEO, Person(4, "Dev")))
    for leaver in BOB, CLEO:
        await rig.engine.endings.resign(match.id, leaver.id)
    changes = (await rig.engine.endings.void(match.id)).ending.ratings
    assert changes[match.seat_of(BOB.id)].change < 0
    assert changes[match.seat_of(CLEO.id)].change == 0
