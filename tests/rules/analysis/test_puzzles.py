"""The book of daily puzzles, held to the exact solver and to docs/players/daily.md."""

from collections import Counter
from datetime import date
from hashlib import sha256
from random import Random

import pytest

from rules.features.daily import puzzles
from rules.features.daily.book import DAYS
from rules.games.migration import players
from rules.games.migration.reasons import for_move, merits
from rules.games.migration.state import worth

FIRST = (date(2027, 2, 1) - date(1970, 1, 1)).days


@pytest.fixture(scope="module")
def days():
    """Every day of the book, each puzzle with the position that its record ends in."""
    found = (puzzles.of_day(day) for day in range(FIRST, FIRST + DAYS))
    return [[(each, each.record(("A", "B")).end()) for each in day] for day in found]


def test_no_release_changes_a_days_puzzles(days):
    """Hosts on different releases must agree. Do not mend this test: mend the book."""
    asked = repr([(puzzle.steps, puzzle.best) for day in days for puzzle, _ in day])
    assert sha256(asked.encode()).hexdigest()[:16] == "081b282a819b034a"


def test_no_position_comes_again_within_a_year(days):
    positions = {(end.herd, worth(end.card)) for day in days for _, end in day}
    assert len(positions) == 3 * DAYS > 3 * 366
    assert {end.to_move for day in days for _, end in day} == {1}  # So none is another's mirror.
    for day in (FIRST, -700_000, 2_900_000):
        assert puzzles.of_day(day) == puzzles.of_day(day + DAYS)


def test_the_chances_are_the_solvers_and_the_lead_shrinks_to_two_points(days, ask):
    for day in days:
        leads = []
        for puzzle, end in day:
            hint = ask.hint(end)
            (best, first), (_, second), _third, *_ = hint.moves
            assert hint.exact
            assert puzzle.best == best
            assert puzzle.chances == pytest.approx(dict(hint.moves), abs=0.001)
            leads.append(100 * (first - second))
        assert leads[0] >= 10 > leads[1] >= 5 > leads[2] >= 2


def test_the_normal_computer_finds_the_first_two_and_misses_the_last(days):
    rng = Random(1)
    for day in days:
        found = [{players.greedy(end, rng) == p.best for _ in range(8)} for p, end in day]
        assert found == [{True}, {True}, {False}]


def test_no_one_button_does_well(days):
    assert all(len({puzzle.best for puzzle, _ in day}) > 1 for day in days)
    for grade in zip(*days, strict=True):
        assert max(Counter(puzzle.best for puzzle, _ in grade).values()) <= 0.45 * DAYS


def test_the_best_move_has_a_reason_that_no_other_has(days):
    for puzzle, end in (each for day in days for each in day):
        best, *others = puzzle.chances
        assert {for_move(end, best, other) for other in others} == {merits(end, best)[0]}
