from collections import Counter

import pytest

from rules.playtest import lab
from rules.playtest.compare import difference
from rules.playtest.lab import bounded_playtest, playtest
from rules.playtest.notes import lead_changes
from rules.playtest.report import Plan, mean, quantile, share
from rules.playtest.text import as_text


@pytest.fixture
def plan(tmp_path):
    return Plan("choppa", ("normal", "easy", "easy"), {}, games=120, seed=7, cache_dir=tmp_path)


def test_the_seed_decides_the_report_and_the_cores_do_not(plan):
    report = playtest(plan, workers=1)
    assert playtest(plan, workers=2) == report
    assert playtest(plan._replace(seed=8)).turns != report.turns


def test_every_game_is_counted_once(plan):
    progress = []
    report = playtest(plan, progress=progress.append)
    assert sum(progress) == sum(report.turns.games.values()) == plan.games
    assert sum(wins.value for wins in report.wins_by_order) == pytest.approx(1)
    assert sum(wins.value for wins in report.wins_by_level.values()) == pytest.approx(1)
    cards = report.effects["card"].values()
    assert sum(card.players for card in cards) == 3 * plan.games
    assert sum(card.players * card.win_rate.value for card in cards) == pytest.approx(plan.games)


def test_each_level_sits_in_each_seat_in_turn(plan):
    assert sorted(plan.seating(number).index("normal") for number in range(3)) == [0, 1, 2]


def test_the_tunnel_helps_one_way_and_hurts_the_other(plan):
    tiles = playtest(plan).effects["tile"]
    assert tiles["tunnel back"].win_rate.high < 1 / 3 < tiles["tunnel forward"].win_rate.low


def test_the_predator_catches_often_but_decides_few_games(plan):
    happenings = playtest(plan._replace(house_rules={"predator": True})).happenings
    assert happenings["caught"].low > 0.25
    assert happenings["outlasted"].high < 0.5


def test_games_that_do_not_end_are_reported(plan, monkeypatch):
    monkeypatch.setattr(lab, "MOST_STEPS", 5)
    report = playtest(plan)
    assert report.unfinished == plan.games
    assert "unfinished, and left out below: 120" in as_text(report)


def test_a_bounded_playtest_stops_at_either_limit(plan):
    endless = bounded_playtest(plan, steps_a_game=10, steps_in_all=35)
    assert (endless.games, endless.unfinished) == (4, 4)
    few = plan._replace(games=5)
    report = bounded_playtest(few, 2000, 10**6)
    assert report == playtest(few)
    first, _, last = report.wins_by_order
    assert report.first_edge.value == pytest.approx(first.value - last.value)


def test_the_interval_of_a_difference():
    # Newcombe's own example: 56 of 70 against 48 of 80.
    change = difference(share(56, 70), share(48, 80))
    assert (change.value, change.low, change.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_drawing_level_is_no_lead_change():
    assert lead_changes([[0, 0], [2, 0], [2, 2], [3, 2], [3, 3], [3, 5], [6, 5]]) == 2


def test_intervals():
    half, none = share(50, 100), share(0, 10)
    assert (half.low, half.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (none.low, none.high) == pytest.approx((0, 0.2775), abs=1e-4)
    counts = Counter([1, 2, 3, 4, 5])
    assert (mean(counts).value, mean(counts).high) == pytest.approx((3, 3 + 1.96 * 0.5**0.5), 1e-4)
    assert [quantile(counts, part) for part in (0.1, 0.5, 0.9)] == [1, 3, 5]
