"""A league's pure rules: divisions, pairings, the table, and games that the week cut short."""

from collections import Counter
from itertools import combinations

import pytest

from rules.features.league.divisions import WEEKS, division_sizes, next_ladder, pairings
from rules.features.league.fixtures import Fixture, Reason, Result, at_end_of_week, held_up_by
from rules.features.league.table import Entrant, table

HOUR = 60 * 60


@pytest.mark.parametrize(
    ("players", "weeks", "sizes"),
    [(2, 5, [2]), (5, 4, [3, 2]), (7, 5, [4, 3]), (25, 6, [6, 6, 6, 4, 3]), (256, 7, [8] * 32)],
)
def test_divisions_are_filled_from_the_top(players, weeks, sizes):
    assert division_sizes(players, weeks) == sizes


@pytest.mark.parametrize("weeks", WEEKS)
def test_everyone_in_a_division_meets_everyone_equally_often_and_once_a_week_at_most(weeks):
    assert all(sum(division_sizes(count, weeks)) == count for count in range(2, 257))
    for size in {size for count in range(2, 257) for size in division_sizes(count, weeks)}:
        games = [*pairings(range(size), weeks)]
        met = Counter(tuple(sorted(pair)) for _, *pair in games)
        assert 2 <= size <= 8
        assert met.keys() == {*combinations(range(size), 2)}
        assert len({*met.values()}) == 1
        assert max(Counter((week, one) for week, *pair in games for one in pair).values()) == 1
        assert max(week for week, *_ in games) <= weeks


def test_a_small_division_repeats_its_round_robin_and_the_favourites_meet_last():
    games = [*pairings("abcd", 7)]
    assert len(games) == 12
    assert [week for week, *pair in games if pair == ["a", "b"]] == [3, 6]


@pytest.mark.parametrize(
    ("tables", "sizes", "ladder"),
    [
        (["abc"], [3], "abc"),
        (["abcd", "efgh", "ijk"], [4, 4, 3], "abec" + "dfig" + "hjk"),
        (["abcdefgh", "ijklmno"], [8, 7], "abcijdef" + "ghklmno"),
        (["abc", "efgh"], [4, 4], "abec" + "fgh"),  # The erased player is the one who goes down.
    ],
)
def test_the_best_move_up_and_the_worst_down(tables, sizes, ladder):
    assert "".join(next_ladder(tables, sizes)) == ladder


def order(*wins, size=4, withdrawn=()):
    entrants = [Entrant(1, n, n, seed=n, withdrawn=n in withdrawn) for n in range(1, size + 1)]
    fixtures = [Fixture(1, 1, *pair, 1).decided(Result.HOME, Reason.PLAYED) for pair in wins]
    return [(row.entrant.number, row.points) for row in table(entrants, fixtures)]


def test_equal_points_go_to_whoever_won_the_game_between_them():
    played = order((2, 1), (1, 3), (1, 4), (2, 4), (3, 2), (4, 3))
    assert played == [(2, 4), (1, 4), (4, 2), (3, 2)]


def test_then_to_whoever_beat_stronger_players_and_then_to_the_seeding():
    assert order((1, 4), (2, 3), (3, 4), (3, 5), size=5) == [(3, 4), (2, 2), (1, 2), (4, 0), (5, 0)]


def test_someone_who_has_withdrawn_comes_last():
    assert order((1, 2), size=2, withdrawn=[1]) == [(2, 0), (1, 2)]


def test_a_night_holds_nothing_up():
    assert [held_up_by(hours * HOUR) for hours in (9, 12, 20)] == [0, 0, 8 * HOUR]


@pytest.mark.parametrize(
    ("held_up", "places", "decided"),
    [
        ((5, 1), (1, 2), (Result.AWAY, Reason.HELD_UP)),
        ((0, 1), (2, 1), (Result.HOME, Reason.HELD_UP)),
        ((0, 0), (2, 1), (Result.AWAY, Reason.AHEAD)),
        ((0, 0), (1, 1), (Result.DRAW, Reason.AHEAD)),
    ],
)
def test_an_unfinished_game_goes_against_whoever_held_it_up(held_up, places, decided):
    assert at_end_of_week(held_up, places) == decided
