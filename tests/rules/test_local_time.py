"""In 2026, Berlin's clocks skip 02:00 to 03:00 on 29 March, and repeat that hour on 25 October."""

from datetime import datetime

from rules.engine.local_time import days_later, moments_of, next_repeat

BERLIN = "Europe/Berlin"
local = datetime.fromisoformat


def at(text):
    return datetime.fromisoformat(text).timestamp()


def test_a_week_later_is_at_the_same_local_hour():
    assert days_later(at("2026-03-27 20:00+01:00"), 7, BERLIN) == at("2026-04-03 20:00+02:00")
    assert days_later(at("2026-10-23 20:00+02:00"), 7, BERLIN) == at("2026-10-30 20:00+01:00")


def test_a_skipped_hour_moves_only_one_repeat():
    first = at("2026-03-22 02:30+01:00")
    second = next_repeat(first, 7, BERLIN, after=first)
    assert second == at("2026-03-29 03:30+02:00")
    assert next_repeat(first, 7, BERLIN, after=second) == at("2026-04-05 02:30+02:00")


def test_the_next_repeat_is_found_from_long_before_or_after():
    first = at("2026-03-27 20:00+01:00")
    assert next_repeat(first, 7, BERLIN, after=0) == at("2026-04-03 20:00+02:00")
    later = at("2026-07-01 19:59+02:00")
    assert next_repeat(first, 1, BERLIN, after=later) == later + 60


def test_a_local_time_comes_once_twice_or_never():
    assert moments_of(local("2026-03-29 02:30"), BERLIN) == []
    assert moments_of(local("2026-03-29 03:30"), BERLIN) == [at("2026-03-29 03:30+02:00")]
    twice = [at("2026-10-25 02:30+02:00"), at("2026-10-25 02:30+01:00")]
    assert moments_of(local("2026-10-25 02:30"), BERLIN) == twice
