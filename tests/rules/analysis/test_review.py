from dataclasses import replace
from itertools import pairwise

import pytest

from rules.analysis import questions
from rules.games.moment import Chooser
from rules.games.oracle import certain
from rules.games.record import IllegalStep, Record


def sums(review):
    parts = zip(review.curve[0], review.luck, review.cost, review.gifts, strict=True)
    return [start + luck - cost + gifts for start, luck, cost, gifts in parts]


def cut_at_a_decision(record, *more_steps):
    decisions = [number for number, m in enumerate(record.moments()) if m.before.to_move]
    return replace(record, steps=(*record.steps[: decisions[-3]], *more_steps))


@pytest.mark.parametrize("seed", range(5))
def test_in_migration_luck_and_choices_add_up_exactly(ask, recorded, seed):
    record = recorded("migration", seed=seed)
    review = ask.review(record)
    # Luck is what the draws did and cost what the choices did, with nothing left over.
    luck, cost = 0, [0, 0]
    for moment, (before, after) in zip(record.moments(), pairwise(review.curve), strict=True):
        if seat := moment.before.to_move:
            cost[seat - 1] += before[seat - 1] - after[seat - 1]
        else:
            luck += after[0] - before[0]
    assert review.exact
    assert review.luck == pytest.approx((luck, -luck), abs=1e-9)
    assert review.cost == pytest.approx(cost, abs=1e-9)
    assert review.gifts == pytest.approx(cost[::-1], abs=1e-9)
    assert sums(review) == pytest.approx(certain(record.end().winner, 2), abs=1e-9)


def test_turning_points_are_all_the_costly_choices_in_order(ask, recorded):
    record = recorded("migration")
    review, moments = ask.review(record), list(record.moments())
    drops = {
        number: review.curve[number - 1][seat - 1] - review.curve[number][seat - 1]
        for number, moment in enumerate(moments, 1)
        if (seat := moment.before.to_move)
    }
    worst = [number for number, drop in drops.items() if drop >= 0.001]
    assert [point.number for point in review.turning_points] == worst
    for number, seat, step, better, chance, cost in review.turning_points:
        before = moments[number - 1].before
        assert (seat, step) == (before.to_move, record.steps[number - 1])
        assert better == ask.choose(before) != step
        assert chance == pytest.approx(review.curve[number - 1][seat - 1])
        assert cost == pytest.approx(drops[number])


def test_a_choppa_review_is_an_estimate_that_still_adds_up(ask, recorded):
    record = recorded("choppa", 3, new_cards=True, predator=True)
    review = ask.review(record)
    assert not review.exact
    assert len(review.curve) == len(record.steps) + 1
    assert min(review.cost) >= 0
    assert sum(review.gifts) == pytest.approx(sum(review.cost))
    assert sums(review) == pytest.approx(certain(record.end().winner, 3))


@pytest.mark.parametrize("game", ["migration", "choppa"])
def test_leaving_is_a_choice_that_costs_all(ask, recorded, game):
    review = ask.review(cut_at_a_decision(recorded(game), "leave 1"))
    assert review.cost[0] >= review.curve[-2][0] > 0
    assert sums(review) == pytest.approx([0, 1])


@pytest.mark.parametrize("chooser", [Chooser.PLAYER, Chooser.TIMEOUT])
def test_leaving_before_any_mistake_is_the_turning_point(ask, chooser):
    steps = ("card 5", "card 2", "card 2", "leave 1")
    review = ask.review(Record("migration", ("Bob", "Jane"), steps, chosen_by={4: chooser}))
    assert review.turning_points == ((4, 1, "leave 1", "", review.curve[3][0], review.curve[3][0]),)
    assert review.cost == (review.curve[3][0], 0)


@pytest.mark.parametrize(("house_rules", "noise"), [({}, 0.02), ({"two_dice": True}, 0.05)])
def test_in_choppa_a_cost_within_the_noise_is_no_mistake(ask, recorded, house_rules, noise):
    record = recorded("choppa", 3, seed=1, **house_rules)
    costs = {}
    for number, moment in enumerate(record.moments(), 1):
        if seat := moment.before.to_move:
            moves = dict(ask.hint(moment.before.view(seat)).moves)
            costs[number] = max(moves.values()) - moves[moment.step]
    named = [point.number for point in ask.review(record).turning_points]
    assert named == [number for number, cost in costs.items() if cost >= noise] != []
    assert any(0.001 < cost < noise for cost in costs.values())


@pytest.mark.parametrize("game", ["migration", "choppa"])
def test_accuracy_counts_the_reviews_mistakes(ask, recorded, solved_boards, game):
    record = recorded(game, seed=1)
    review = ask.review(record)
    good, choices = questions.accuracy_of(record, 1, solved_boards, game, record.start())
    assert choices == review.choices[0] > 0
    assert choices - good == [point.seat for point in review.turning_points].count(1)


@pytest.mark.parametrize(
    ("game", "chooser"), [("migration", Chooser.TIMEOUT), ("choppa", Chooser.COMPUTER)]
)
def test_nobody_is_blamed_for_a_step_that_was_chosen_for_them(ask, recorded, game, chooser):
    record = recorded(game)
    firsts = [n for n, moment in enumerate(record.moments(), 1) if moment.before.to_move == 1]
    own = ask.review(record)
    review = ask.review(replace(record, chosen_by=dict.fromkeys(firsts, chooser)))
    assert own.cost[0] > 0
    assert review.cost == (0, own.cost[1])
    assert review.luck[0] == pytest.approx(own.luck[0] - own.cost[0])
    assert 1 not in [point.seat for point in review.turning_points]
    assert sums(review) == pytest.approx(certain(record.end().winner, 2))


def test_a_stopped_game_adds_up_to_its_last_odds(ask, recorded):
    record = replace(cut_at_a_decision(recorded("migration")), stopped="deserted")
    assert sums(ask.review(record)) == pytest.approx(ask.odds(record.end()).by_seat)


def test_an_illegal_step_is_refused_with_its_number(ask, recorded):
    with pytest.raises(IllegalStep) as refused:
        ask.review(replace(recorded("migration"), steps=("card 1", "roll")))
    assert refused.value.number == 2
