"""The books of puzzles, held to the solver and to docs/players/daily.md."""

from collections import Counter
from datetime import date
from hashlib import sha256
from random import Random

import pytest

from rules.features.daily import puzzles
from rules.features.daily.themes import NO_THEME, theme
from rules.games.migration import players
from rules.games.migration.reasons import for_move, merits
from rules.games.migration.state import worth

FIRST, DAYS = (date(2027, 1, 1) - date(1970, 1, 1)).days, 1096


def digest(days):
    asked = repr([(puzzle.steps, puzzle.best) for day in days for puzzle in day])
    return sha256(asked.encode()).hexdigest()[:16]


@pytest.fixture(scope="module")
def days():
    """Every day of the newest book, each puzzle with the position that its record ends in."""
    found = (puzzles.of_day(day) for day in range(FIRST, FIRST + DAYS))
    return [[(each, each.view) for each in day] for day in found]


def test_no_release_changes_a_days_puzzles():
    """Do not mend this test: mend the book."""
    assert digest(map(puzzles.of_day, range(FIRST - 769, FIRST - 369))) == "081b282a819b034a"
    assert puzzles.of_day(FIRST - 1) == puzzles.of_day(FIRST - 401)
    assert digest(map(puzzles.of_day, range(FIRST, FIRST + DAYS))) == "dd59bdab39ea2db0"


def test_no_position_comes_again_within_three_years(days):
    positions = {(end.herd, worth(end.card)) for day in days for _, end in day}
    assert len(positions) == 3 * DAYS
    assert not positions & {(p.view.herd, worth(p.view.card)) for p in puzzles.book("daily-1")}
    assert {end.to_move for day in days for _, end in day} == {1}  # So none is another's mirror.
    assert puzzles.of_day(FIRST) == puzzles.of_day(FIRST + 2000 * DAYS)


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


def test_the_normal_computer_misses_the_hard_puzzle_most_often(days):
    rng = Random(1)
    easy, medium, hard = (
        sum(players.greedy(end, rng) == puzzle.best for puzzle, end in grade)
        for grade in zip(*days, strict=True)
    )
    assert hard < min(easy, medium)


def test_no_one_button_does_well(days):
    assert all(len({puzzle.best for puzzle, _ in day}) > 1 for day in days)
    for grade in zip(*days, strict=True):
        assert max(Counter(puzzle.best for puzzle, _ in grade).values()) <= 0.45 * DAYS


def test_a_day_has_three_themes_and_no_theme_has_a_quarter_of_the_book(days):
    themes = [{theme(end, puzzle.best) for puzzle, end in day} - {NO_THEME} for day in days]
    assert {len(of_day) for of_day in themes} == {3}
    assert max(Counter(each for of_day in themes for each in of_day).values()) < 3 * DAYS / 4


def test_the_best_move_has_a_reason_that_no_other_has(days):
    for puzzle, end in (each for day in days[::7] for each in day):
        best, *others = puzzle.chances
        assert {for_move(end, best, other) for other in others} == {merits(end, best)[0]}


def test_no_practice_puzzle_is_a_daily_one(days):
    practice = {(p.view.herd, worth(p.view.card)) for p in puzzles.book("practice-classic")}
    assert not practice & {(end.herd, worth(end.card)) for day in days for _, end in day}


@pytest.mark.parametrize(
    ("name", "least_lead"), [("classic", 0.02), ("short", 0.02), ("commando", 0.15)]
)
def test_a_practice_puzzles_best_move_is_clearly_best(ask, name, least_lead):
    for puzzle in [*puzzles.book(f"practice-{name}")][::10]:
        (best, first), (_, second), *_ = ask.hint(puzzle.view).moves
        assert best == puzzle.best
        assert first - second >= least_lead
