"""The book of daily puzzles, held to the exact solver and to docs/players/daily.md."""

from collections import Counter
from datetime import date
from hashlib import sha256
from random import Random

import pytest

from rules.features.daily import puzzles
from rules.features.daily.book import DAYS
from rules.features.daily.reasons import Reason, reason
from rules.games.migration import players
from rules.games.migration.board import CLASSIC
from rules.games.migration.state import CHOOSE, Migration, Wildebeest, worth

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
        best, *others = [reason(end, step) for step in puzzle.chances]
        assert best.kind not in [other.kind for other in others if other]


def beast(square, points, *used):
    return Wildebeest(square, points, sum(1 << each for each in used))


# Grass is on 2 and 3, rivers on 4, 10 and 16, wilds on 7, 12, 14 and 19, the Finish on 22.
@pytest.mark.parametrize(
    ("own", "other", "card", "move", "expected"),
    [
        (beast(9, 2), beast(0, 0), 2, "self forward", Reason("cross")),
        (beast(0, 0), beast(0, 0), 2, "self forward", Reason("graze")),
        (beast(5, 1), beast(0, 0), 2, "self forward", Reason("wild")),
        (beast(5, 2), beast(0, 0), 2, "self forward", None),  # It can only lose by the wild.
        (beast(18, 2), beast(0, 0), 2, "self forward", Reason("near-finish", 0, 2)),
        (beast(18, 1), beast(0, 0), 2, "self forward", None),  # It may not finish.
        (beast(18, 2), beast(0, 0), 1, "self forward", None),  # The wild may take a point.
        (beast(6, 2), beast(0, 0), 3, "self forward", Reason("near-cross", 0, 4)),
        (beast(8, 2), beast(0, 0), 2, "self forward", Reason("wade")),
        (beast(8, 1), beast(0, 0), 2, "self forward", None),  # It may not cross.
        (beast(8, 2), beast(0, 0), 2, "self back", Reason("safe", 2, 0)),
        (beast(9, 2), beast(0, 0), 1, "self back", None),  # A Two still pushes it in.
        (beast(0, 0), beast(8, 2), 2, "other forward", Reason("river")),
        (beast(0, 0), beast(9, 2), 2, "other forward", None),  # Over the river.
        (beast(0, 0), beast(20, 2), 2, "other back", Reason("deny-finish", 2, 0)),
        (beast(0, 0), beast(21, 2), 1, "other back", None),  # A Two still wins.
        (beast(0, 0), beast(8, 2), 1, "other back", Reason("gamble")),
        (beast(0, 0), beast(8, 3), 1, "other back", Reason("deny-cross", 2, 0)),
        (beast(0, 0), beast(10, 2, 7), 2, "other back", Reason("deny-cross", 6, 2)),
    ],
)
def test_a_reason_is_given_only_where_it_is_true(own, other, card, move, expected):
    view = Migration(CLASSIC, herd=(own, other), phase=CHOOSE, card=card)
    assert reason(view, move) == expected
