"""Each badge is earned by what its sentence says, and not by a game that just misses it."""

import pytest

from rules.analysis.results import Review, TurningPoint
from rules.features.badges.catalogue import BADGES, earned
from rules.features.badges.played import Played
from rules.games.choppa.race import House, Soldier
from rules.games.choppa.state import RACE, Choppa
from rules.games.game import Level
from rules.games.migration.board import CLASSIC
from rules.games.migration.state import DRAW, Migration, Wildebeest
from rules.games.moment import Chooser, Moment

# The tunnel joins squares 2 and 8, the mud is square 4, and the Choppa is square 20.
PATH = ("start", "jungle", "tunnel", "jungle", "mud", *["jungle"] * 3, "tunnel")
PATH += (*["jungle"] * 11, "choppa")


def steps(state, text):
    moments = []
    for step in text.split(", "):
        after, events = state.apply(step)
        moments.append(Moment(state, step, after, events))
        state = after
    return moments


def herd(own, other, text, points=2, used=0, **fields):
    pieces = Wildebeest(own, points, used), Wildebeest(other, 2)
    return steps(Migration(CLASSIC, herd=pieces, phase=DRAW, **fields), text)


def race(squares, text, card=None, rounds=0, **house):
    own, *others = squares
    soldiers = (Soldier(own, card=card), *map(Soldier, others))
    order = tuple(range(1, len(soldiers) + 1))
    start = Choppa(House(**house), soldiers, (), phase=RACE, order=order, tiles=PATH, rounds=rounds)
    return steps(start, text)


def finish(other=18):
    return herd(21, other, "card 1, self forward")


def board(*others, **options):
    return race((19, *(others or [18])), "roll, die 1", **options)


def at_night(own):
    return herd(own, 6, "card 3, self forward", turns_left=1, second=2)


DUNK = herd(5, 9, "card 1, other forward")
SWIM = herd(9, 5, "card 1, self forward")
RAINS = herd(6, 5, "card 1, self forward, card 2", points=0)
GAIN, NO_GAIN = (herd(6, 5, f"card 1, self forward, card {card}") for card in (1, 2))
MUD, HIDE = race((3, 1), "roll, die 1"), race((3, 1), "roll, die 6")
TIE = "roll, die 1, roll, die 1, die 5, die 2"

EARNED_AND_MISSED = {
    "crocodile": (DUNK * 6 + finish(), DUNK * 5 + SWIM + finish()),
    "soaked": (SWIM * 6 + finish(), SWIM * 5 + DUNK + finish()),
    "rain-dancer": (RAINS * 2 + finish(), RAINS + finish()),
    "lucky-hooves": (NO_GAIN + GAIN * 3, GAIN * 2 + NO_GAIN + GAIN),
    "photo-finish": (finish(21), finish(20)),
    "dust": (finish(10), finish(11)),
    "last-light": (at_night(5), herd(8, 6, "card 1, self forward", turns_left=1, second=2)),
    "last-to-first": (
        race((1, 13), "roll") + board(),
        race((1, 12), "roll") + race((1, 0, 19), "roll") + board(),
    ),
    "wrong-way": (race((7, 1), "roll, die 1") + board(), race((1, 1), "roll, die 1") + board()),
    "muddy-boots": (MUD * 3 + board(), MUD * 2 + board()),
    "hide-and-seek": (HIDE * 3 + board(), HIDE * 2 + board()),
    "friendly-fire": (race((1, 6), "play cover 2", "cover"), race((1, 0), "play cover 2", "cover")),
    "one-seat": (board(*[1] * 7), board(*[1] * 6)),
    "dead-heat": (
        race((19, 19), TIE, last_call=True),
        race((19, 19), "roll, die 2, roll, die 1", last_call=True),
    ),
    # After five rounds the Predator is on square 3.
    "close-shave": (
        race((6, 9), "roll", rounds=5, predator=True) + board(),
        race((7, 9), "roll", rounds=5, predator=True) + race((6, 9), "roll", rounds=5) + board(),
    ),
}


def names(game, moments, seat=1, **facts):
    return {badge.name for badge in earned(Played(game, moments, seat, **facts))}


def reviewed(*chances, mistakes=(), choices=10, moments=None, **facts):
    curve = tuple((chance, 1 - chance) for chance in chances or [0.5])
    points = [TurningPoint(1, 1, "", "", 0.5, cost) for cost in mistakes]
    points.append(TurningPoint(2, 2, "", "", 0.5, 0.3))
    review = Review(curve, (), (), (), tuple(points), (choices, 10), exact=True)
    return names("migration", moments or finish(), review=review, **facts)


@pytest.mark.parametrize("name", EARNED_AND_MISSED)
def test_a_badge_for_what_happened(name):
    game, (enough, missed) = BADGES[name].game, EARNED_AND_MISSED[name]
    assert name in names(game, enough)
    assert name not in names(game, enough, seat=2)
    assert name not in names(game, missed)


def test_badges_for_how_the_chances_went():
    assert reviewed(0.5, 0.09, 1, choices=0) == {"comeback"}
    assert reviewed(0.5, 0.1, 0.8, 1, choices=0) == set()
    assert reviewed(0.5, 0.76, 0.24, 1, choices=0) == {"rollercoaster"}


def test_badges_for_good_play_need_enough_choices_and_no_help():
    assert reviewed() == {"steady", "flawless"}
    assert reviewed(mistakes=[0.019]) == {"steady"}
    assert reviewed(mistakes=[0.02]) == reviewed(choices=9) == reviewed(coached=True) == set()
    timed_out = [moment._replace(chooser=Chooser.TIMEOUT) for moment in finish()]
    assert reviewed(moments=timed_out) == set()
    lost = herd(18, 21, "card 1, self forward", mover=2)
    assert reviewed(moments=lost) == {"flawless"}


def test_the_hard_computer_must_be_beaten_without_hints():
    assert names("migration", finish(), computers=[Level.HARD]) == {"giant-slayer"}
    assert not names("migration", finish(), computers=[Level.HARD], coached=True)
    assert not names("migration", finish(), computers=[Level.NORMAL])


def test_an_opponent_who_gives_up_hands_over_no_badge():
    assert reviewed(0.5, 0.01, 1, moments=SWIM * 6 + herd(5, 1, "card 1, leave 2")) == set()
