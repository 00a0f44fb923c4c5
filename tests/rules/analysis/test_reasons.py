"""The reasons given for Migration's moves, held to the rules and to the exact solver."""

from collections import Counter, defaultdict
from random import Random

import pytest

from rules.frozen import replace
from rules.games import GAMES
from rules.games.migration.board import CLASSIC, PRESETS
from rules.games.migration.reasons import Reason, against_move, drawbacks, for_move, merits
from rules.games.migration.state import CHOOSE, DRAW, Migration, Wildebeest

HOUSE_RULES = [{}, {"board": PRESETS["long"], "gentle_river": True}, {"nightfall": 20}]
PLAIN = {"walk-forward", "walk-back", "push-forward", "push-back", "waiting"}
SET_UP = Reason("set-up", 0, 2)


def choices(house_rules, games):
    """Every position with a choice, from games in which a third of the moves are random."""
    rng, game = Random(1), GAMES["migration"]
    for _ in range(games):
        state = game.start(2, house_rules)
        while not state.winner:
            if not state.to_move:
                step = rng.choice(state.chances())[0]
            else:
                if len(state.legal()) > 1:
                    yield state
                careful = game.simple_players["normal"](state, rng)
                step = rng.choice([careful, careful, rng.choice(state.legal())])
            state, _ = state.apply(step)


def outcomes(view, move):
    """Each position that a move can lead to, with the events on the way."""
    after, events = view.apply(move)
    if after.phase != "wild":
        return [(after, events)]
    return [(end, events + more) for end, more in (after.apply(c) for c, _ in after.chances())]


def kinds(events):
    return {event.kind for event in events}


def cards(state, mover, whose, wanted):
    """How many cards let `mover` bring about one of those events, found by playing them all."""
    count = 0
    for card in range(1, 7):
        hand = replace(state, phase=CHOOSE, mover=mover, card=card, owed=0, turns_left=None)
        moves = [move for move in hand.legal() if move.startswith(whose)]
        count += any(wanted(kinds(outcomes(hand, move)[0][1])) for move in moves)
    return count


def holds(view, move, reason):
    """Whether the sentence for this reason is true, judged only by playing the real rules."""
    me, rival, kind = view.mover, 3 - view.mover, reason.kind
    ends = outcomes(view, move)
    (after, events), moved = ends[0], me if move.startswith("self") else rival
    points, happened = view.herd[moved - 1].points, kinds(events)
    wins = {end.winner == me for end, _ in ends}
    rivers = [event.number for event in events if event.kind == "river"]
    gains = {"grazed", "wild"} if points < 2 else {"grazed"}

    def counted(mover, whose, wanted):
        now = {cards(end, mover, whose, wanted) for end, _ in ends}
        return (cards(view, mover, whose, wanted), *now) == (reason.before, reason.after)

    if kind in ("near-finish", "far-finish", "deny-finish", "gift-near-finish", "still-finish"):
        return counted(me if kind[:3] in ("nea", "far") else rival, "self", lambda k: "won" in k)
    if kind in ("near-cross", "far-cross", "deny-cross", "gift-near-cross", "still-cross"):
        seat = me if kind[:3] in ("nea", "far") else rival
        return counted(seat, "self", lambda k: "crossed" in k)
    if kind.endswith("-grazing"):
        return counted(moved, "self", lambda k: bool(k & gains) and "crossed" not in k)
    if kind in ("safe", "exposed", "still-exposed"):
        in_time = not reason.after if kind == "safe" else after.mover == rival
        return in_time and counted(rival, "other", lambda k: "river" in k)
    if kind == "set-up":
        return counted(me, "other", lambda k: "river" in k)
    if kind in ("safe-from-wild", "exposed-to-wild"):
        at_stake = {end.herd[me - 1].points for end, _ in ends} == {2}
        now = {cards(end, rival, "other", lambda k: "wild" in k) for end, _ in ends}
        return at_stake and after.mover == rival and now == {reason.after}
    return {
        "win": wins == {True},
        "lose": all(end.winner == rival for end, _ in ends),
        "last-gamble": wins == {True, False},
        "last-risk": wins == {True, False},
        "take-lead": view.lead()[0] == rival and after.lead()[0] == me,
        "behind-at-dusk": after.lead()[0] == rival,
        "cross": moved == me and "crossed" in happened,
        "gift-cross": moved == rival and "crossed" in happened,
        "graze": moved == me and "grazed" in happened and points < 2,
        "graze-to-leave": moved == me and "grazed" in happened,
        "gift-grass": moved == rival and "grazed" in happened,
        "wild": moved == me and "wild" in happened and points < 2,
        "gift-wild": moved == rival and "wild" in happened and points < 2,
        "risk": moved == me and "wild" in happened and points == 2,
        "gamble": moved == rival and "wild" in happened and points == 2,
        "river": moved == rival and rivers == [2],
        "idle-river": moved == rival and rivers == [0],
        "swim": moved == me and rivers == [2],
        "wade": rivers == [2] and cards(after, me, "self", lambda k: "crossed" in k) == 6,
        "still-short": all(e.herd[me - 1].points == view.herd[me - 1].points < 2 for e, _ in ends),
    }[kind]


@pytest.mark.parametrize("house_rules", HOUSE_RULES)
def test_every_reason_is_borne_out_by_the_rules(house_rules):
    for view in choices(house_rules, games=6):
        for move in view.legal():
            for reason in merits(view, move) + drawbacks(view, move):
                assert holds(view, move, reason), (view, move, reason)


@pytest.fixture(scope="module")
def explained(ask):
    """Each clear mistake's two reasons, with what the solver makes of either move.

    That is the chance to win after the move, less the chance if the mover could let the turn go.
    """
    found = []
    for view in choices({}, games=15):
        (best, most), *others = ask.hint(view).moves
        mover, owed = (view.mover, 1) if view.owed == 2 else (3 - view.mover, 0)
        idle = ask.odds(replace(view, phase=DRAW, card=0, mover=mover, owed=owed))
        still = idle.by_seat[view.mover - 1]
        for move, chance in others:
            if most - chance >= 0.02:
                praise, blame = for_move(view, best, move), against_move(view, move, best)
                found.append((praise.kind, most - still, blame.kind, chance - still))
    return found


def test_the_solver_agrees_that_what_is_praised_helps_and_what_is_given_away_hurts(explained):
    agrees = defaultdict(list)
    for praise, gain, blame, loss in explained:
        if praise not in PLAIN:
            agrees[praise].append(gain > 0)
        if blame.startswith(("gift-", "far-", "lose")):
            agrees[blame].append(loss < 0)
    everything = [each for verdicts in agrees.values() for each in verdicts]
    assert sum(everything) >= 0.95 * len(everything)
    for kind, verdicts in agrees.items():
        assert len(verdicts) < 20 or sum(verdicts) >= 0.75 * len(verdicts), kind


def test_explanations_vary_and_seldom_say_only_how_far_a_move_goes(explained):
    pairs = Counter((praise, blame) for praise, _, blame, _ in explained)
    assert len(pairs) >= 80
    assert max(pairs.values()) <= 0.15 * len(explained)
    bare = sum(count for pair, count in pairs.items() if PLAIN.issuperset(pair))
    assert bare <= 0.05 * len(explained)


def beast(square, points, *used):
    return Wildebeest(square, points, sum(1 << each for each in used))


def position(own, other, card):
    return Migration(CLASSIC, herd=(own, other), phase=CHOOSE, card=card)


# Grass is on 2 and 3, rivers on 4, 10 and 16, wilds on 7, 12, 14 and 19, the Finish on 22.
@pytest.mark.parametrize(
    ("own", "other", "card", "move", "expected"),
    [
        (beast(9, 2), beast(0, 0), 2, "self forward", [Reason("cross")]),
        (beast(5, 2), beast(0, 0), 2, "self forward", []),  # It can only lose by the wild.
        (beast(18, 2, 19), beast(0, 0), 2, "self forward", [Reason("near-finish", 0, 2)]),
        (beast(18, 2), beast(0, 0), 1, "self forward", []),  # The wild may take a point.
        (beast(8, 2), beast(0, 0), 2, "self forward", [Reason("wade", 2, 6)]),
        (beast(8, 1), beast(0, 0), 2, "self forward", []),  # It may not cross.
        (beast(9, 3), beast(0, 0), 1, "self back", []),  # A Two still pushes it in.
        (beast(0, 0), beast(8, 2), 2, "other forward", [Reason("river")]),
        (beast(0, 0), beast(9, 2), 2, "other forward", []),  # That is over the river.
        (beast(0, 0), beast(20, 2), 2, "other back", [Reason("deny-finish", 2, 0)]),
        (beast(0, 0), beast(21, 2), 1, "other back", []),  # A Two still wins.
        (beast(0, 0), beast(10, 2, 7), 2, "other back", [Reason("deny-cross", 6, 2), SET_UP]),
    ],
)
def test_a_merit_is_found_where_there_is_one(own, other, card, move, expected):
    assert merits(position(own, other, card), move) == expected


def test_a_danger_that_both_moves_share_is_not_blamed_on_one():
    # Both 9 and 7 are within a push of the river, and only from 7 can no card cross it.
    view = position(beast(8, 3, 7), beast(0, 0), 1)
    assert against_move(view, "self back", "self forward") == Reason("far-cross", 2, 0)
    assert against_move(view, "other forward", "self forward").kind != "still-exposed"
