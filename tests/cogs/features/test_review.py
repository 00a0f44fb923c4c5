"""What a review says of luck and play, and how turns are counted."""

import pytest

from cogs.board.turns import turns_of, whole_story
from cogs.features.review.screens.sentences import mistake, mistakes, verdict
from cogs.games import seat_labels
from cogs.ui.words import Words
from rules.analysis.results import Review, TurningPoint
from rules.games.record import Record
from rules.match.parts import Seat

LABELS = seat_labels("migration", [Seat("buffalo", 1, "Ann"), Seat("ram", 2, "Bob")], Words())
# Ann grazes twice while Bob dawdles, and reaches the Finish.
OPENING = ("card 6", "card 1", "card 1", "self forward", "card 3", "self forward")
WON = (*OPENING, "card 1", "self forward", "card 3", "self back", "card 2", "self forward")


def turns(*steps):
    return turns_of(Record("migration", ("Ann", "Bob"), steps, {"board": "SGG.F"}))


def slip(seat, cost):
    return TurningPoint(4, seat, "self forward", "other forward", 0.62, cost)


def review(luck=0, points=(), choices=(5, 5), last=(1, 0)):
    cost = [sum(point.cost for point in points if point.seat == seat) for seat in (1, 2)]
    curve = ((0.5, 0.5),) * 12 + (last,)
    return Review(curve, (luck, -luck), cost, cost[::-1], tuple(points), choices, exact=True)


@pytest.mark.parametrize(
    ("figures", "of_ann", "to_bob"),
    [
        (
            review(0.6, [slip(1, 0.2), slip(2, 0.1)]),
            "Ann won by luck, despite making the costlier mistakes.",
            "You lost through bad luck, despite playing better.",
        ),
        (
            review(-0.1, [slip(2, 0.6)]),
            "Ann won by playing better, despite bad luck.",
            "You lost through mistakes, despite good luck.",
        ),
        (review(0.04, [slip(2, 0.46)]), "Ann won by playing better.", "You lost through mistakes."),
        (
            review(0.2, [slip(2, 0.3)]),
            "Ann won by playing better and being luckier.",
            "You lost through mistakes and bad luck.",
        ),
        (
            review(0.49, [slip(1, 0.1), slip(2, 0.11)]),
            "Ann won by luck.",
            "You lost through bad luck.",
        ),
    ],
)
def test_the_opening_sentence_says_why_the_game_ended_so(figures, of_ann, to_bob):
    assert verdict(turns(*WON), figures, 1, LABELS) == of_ann
    assert verdict(turns(*WON), figures, 2, LABELS, own=True) == to_bob


def test_a_game_that_was_not_played_out_is_put_down_to_neither_luck_nor_play():
    left = turns(*OPENING, "card 1", "leave 2"), review(0, [TurningPoint(8, 2, "", "", 0.4, 0.4)])
    assert verdict(*left, 1, LABELS) == "Ann won because nobody else stayed in the game."
    assert verdict(*left, 2, LABELS) == "Bob left the game while the chance to win was 40%."
    stopped = verdict(turns(*OPENING), review(last=(0.7, 0.3)), 2, LABELS, own=True)
    assert stopped == "When the game stopped, your chance to win was 30%."


def test_a_mistake_is_told_as_a_fall_in_the_chance_to_win_unless_it_is_too_slight_to_show():
    [costly] = mistakes(review(0, [slip(1, 0.002), slip(1, 0.31), slip(2, 0.4)]), [1])
    told = mistake("migration", turns(*WON), costly, LABELS, own=True)
    assert told.startswith("On turn 1, you chose “Forward 1")
    assert told.endswith("Your chance to win fell from 62% to 31%.")


def test_a_turn_has_the_draw_before_it_and_the_wilds_draw_after_it():
    steps = ("card 5", "card 2", "card 1", "self forward", "card 1", "card 2")
    turns = turns_of(Record("migration", ("A", "B"), steps, {"board": "S*GG..F"}))
    assert [turn.end for turn in turns] == [2, 5, 6]
    *_, first, pending = whole_story("migration", [turn.events for turn in turns], LABELS)
    assert first.startswith("1\\. 🐃 **Ann** drew an Ace")
    assert pending.startswith("2\\. 🐏 **Bob** drew a Two")
