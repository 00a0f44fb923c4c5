"""What a review says of luck and play, and how turns are counted."""

import pytest

from cogs.board.turns import turns_of, whole_story
from cogs.features.review.screens.review import luck_and_play
from cogs.games import seat_labels
from cogs.ui.words import Words
from rules.analysis.results import Review, TurningPoint
from rules.games.record import Record
from rules.match.parts import Seat

LABELS = seat_labels("migration", [Seat("buffalo", 1, "Ann"), Seat("ram", 2, "Bob")], Words())


def slip(seat, cost):
    return TurningPoint(1, seat, "self back", "self forward", cost)


@pytest.mark.parametrize(
    ("luck", "points", "choices", "said"),
    [
        (0.6, [slip(1, 0.2), slip(2, 0.1)], (5, 5), "was lucky, and played worse"),
        (-0.6, [slip(2, 0.1)], (5, 5), "was unlucky, and played better"),
        (0.04, [slip(1, 0.1), slip(2, 0.11)], (5, 5), "even luck, and played about as well"),
        (0, [TurningPoint(1, 2, "leave 2", "", 0.5)], (5, 5), "played about as well"),
        (0, [slip(2, 0.3)], (0, 5), "too little play"),
    ],
)
def test_the_opening_sentence(luck, points, choices, said):
    cost = [sum(point.cost for point in points if point.seat == seat) for seat in (1, 2)]
    review = Review(
        ((0.5, 0.5), (1, 0)), (luck, -luck), cost, cost[::-1], tuple(points), choices, exact=True
    )
    assert said in luck_and_play(review, 1, LABELS)


def test_a_turn_has_the_draw_before_it_and_the_wilds_draw_after_it():
    steps = ("card 5", "card 2", "card 1", "self forward", "card 1", "card 2")
    turns = turns_of(Record("migration", ("A", "B"), steps, {"board": "S*GG..F"}))
    assert [turn.end for turn in turns] == [2, 5, 6]
    *_, first, pending = whole_story("migration", [turn.events for turn in turns], LABELS)
    assert first.startswith("1\\. 🐃 **Ann** drew an Ace")
    assert pending.startswith("2\\. 🐏 **Bob** draws 2")
