from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.features.rankings.ratings import _rate
from rules.features.rankings.standing import Standing
from rules.games.game import rank


@given(
    st.lists(st.integers(0, 11), min_size=2, max_size=12), st.floats(5, 45), st.floats(1, 25 / 3)
)
@example([9, 8, 7, 6, 5, 5, 5, 5, 5, 5, 1, 0], 25, 25 / 3)
def test_among_equals_a_better_place_never_earns_less(squares, mu, sigma):
    places, equal = rank(squares), Standing(9, "choppa", 1, mu=mu, sigma=sigma)
    ranked = sorted(zip(places, _rate([equal] * len(places), list(places)), strict=True))
    for (place, ahead), (other_place, behind) in combinations(ranked, 2):
        if place == other_place:
            assert (ahead.rating, ahead.mu) == (behind.rating, pytest.approx(behind.mu))
        else:
            assert ahead.mu > behind.mu
            assert ahead.rating >= behind.rating
