"""Streaks, posts and purges when the bot is down, or its clock is wrong."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from rules.engine.downtime import DAY
from rules.engine.store import Shards
from rules.features.daily.puzzles import of_day
from tests.rig import ANN, rigged

HOUR, TODAY, GUILD = 60 * 60, 20_850, 9
NOON = TODAY * DAY + 12 * HOUR


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as rig:
        await set_clock(rig, NOON)
        yield rig


async def set_clock(rig, now):
    """The bot sees the same whether its clock is set, or it has been down until then."""
    rig.now = now
    await rig.engine.timers.keep_time(Shards(), 1)


async def run_for(rig, seconds):
    rig.now += seconds
    await rig.engine.timers.keep_time(Shards(), seconds)


async def solve(rig):
    day = int(rig.now // DAY)
    for number, puzzle in enumerate(of_day(day)):
        done = await rig.engine.daily.answer(ANN.id, day, number, puzzle.best)
    assert (done.day, done.finished) == (day, True)
    return done


async def post_if_due(rig):
    posts = rig.engine.daily_posts
    due = await posts.due(Shards(), 9)
    for post in due:
        await posts.sent(post.guild_id, posts.today)
    return bool(due)


async def test_a_day_that_was_begun_before_an_upgrade_keeps_its_puzzles(rig):
    daily, old, new = rig.engine.daily, of_day(TODAY, newest_book=1), of_day(TODAY)
    assert old != new
    await daily.answer(ANN.id, TODAY, 0, old[0].best, newest_book=1)
    assert (await daily.answer(ANN.id, TODAY, 1, new[1].best)).marks == (True,)
    assert (await daily.attempt(ANN.id)).puzzles == old
    for number in 1, 2:
        done = await daily.answer(ANN.id, TODAY, number, old[number].best, newest_book=1)
    assert (done.marks, done.streak) == ((True, True, True), 1)
    await run_for(rig, DAY)
    assert (await daily.attempt(ANN.id)).puzzles == of_day(TODAY + 1)


async def test_three_and_then_five_in_the_afternoon_in_los_angeles_keeps_a_streak(rig):
    await run_for(rig, 11 * HOUR)  # 23:00 UTC is 15:00 there.
    await solve(rig)
    await run_for(rig, 26 * HOUR)
    assert (await solve(rig)).streak == 2


@pytest.mark.parametrize(
    ("hours_down", "hours_up", "streak"),
    [
        (0, 72, 1),  # Two missed days.
        (0.5, 71.5, 1),  # A short break excuses no day.
        (1, 71, 2),  # One day down, and one missed.
        (1, 95, 1),  # One day down, and two missed.
        (45 * 24, 24, 2),
    ],
)
async def test_only_two_missed_days_on_which_the_bot_ran_end_a_streak(
    rig, hours_down, hours_up, streak
):
    await solve(rig)
    await run_for(rig, 13 * HOUR)  # To 01:00 on the next day.
    await set_clock(rig, rig.now + hours_down * HOUR)
    await run_for(rig, hours_up * HOUR - 13 * HOUR)
    assert (await solve(rig)).streak == streak


async def test_a_streak_outlasts_one_long_outage_after_another(rig):
    await solve(rig)
    await set_clock(rig, NOON + 5 * DAY)
    await set_clock(rig, NOON + 50 * DAY)
    rig.now += 5 * DAY  # The click comes before the first heartbeat.
    assert (await solve(rig)).streak == 2


async def test_puzzles_solved_under_a_wrong_date_stand_in_for_todays(rig):
    await solve(rig)
    await run_for(rig, DAY)
    await set_clock(rig, NOON + 31 * DAY)
    assert (await solve(rig)).streak == 2
    await set_clock(rig, NOON + DAY + 9)
    assert (await solve(rig)).streak == 2
    await run_for(rig, DAY)
    assert (await solve(rig)).streak == 3


async def test_a_clock_that_is_briefly_a_month_ahead_posts_and_deletes_nothing(rig):
    posts = rig.engine.daily_posts
    await posts.set_channel(GUILD, 7)
    assert await post_if_due(rig)
    await rig.engine.daily.enter(GUILD, ANN, await solve(rig))
    rig.now += 30 * DAY
    for _ in ("before the next heartbeat", "after it"):
        assert not await post_if_due(rig)
        await posts.forget_old_results()
        await run_for(rig, 0.5)
    await set_clock(rig, NOON + 9)
    assert not await post_if_due(rig)
    await run_for(rig, 12 * HOUR)
    assert await post_if_due(rig)
    assert (await posts.tally(GUILD, TODAY)).first == ["Ann"]


async def test_a_departed_servers_data_goes_only_once_the_date_is_trusted(rig):
    await rig.engine.daily_posts.set_channel(GUILD, 7)
    await rig.engine.privacy.server_removed(GUILD)
    await set_clock(rig, NOON + 31 * DAY)
    await rig.engine.privacy.forget_old_servers()
    assert await rig.engine.privacy.servers(Shards()) == {GUILD: NOON}
    await run_for(rig, HOUR)
    await rig.engine.privacy.forget_old_servers()
    assert await rig.engine.privacy.servers(Shards()) == {}


@pytest.mark.parametrize("days", [30, -30])
async def test_the_post_is_back_on_time_after_a_clock_that_was_wrong_for_long(rig, days):
    await rig.engine.daily_posts.set_channel(GUILD, 7)
    assert await post_if_due(rig)
    await set_clock(rig, NOON + days * DAY)
    await run_for(rig, HOUR)
    assert await post_if_due(rig) == (days > 0)
    await set_clock(rig, NOON + HOUR)
    await run_for(rig, HOUR)
    assert not await post_if_due(rig)
    await run_for(rig, 10 * HOUR)
    assert await post_if_due(rig)
    assert not await post_if_due(rig)


async def post_at(rig, hour, zone, since):
    await set_clock(rig, datetime.fromisoformat(since).timestamp())
    await run_for(rig, HOUR)
    await rig.engine.settings.change_server(GUILD, zone=zone)
    await rig.engine.daily_posts.set_hour(GUILD, hour)
    await rig.engine.daily_posts.set_channel(GUILD, 7)


async def times_posted(rig, zone, hours):
    times = []
    for _ in range(2 * hours):
        if await post_if_due(rig):
            times.append(f"{datetime.fromtimestamp(rig.now, ZoneInfo(zone)):%d %H:%M}")
        await run_for(rig, HOUR / 2)
    return ", ".join(times)


@pytest.mark.parametrize(
    ("hour", "zone", "since", "expected"),
    [
        (9, "Europe/Berlin", "2027-03-27T00:00Z", "27 09:00, 28 09:00, 29 09:00"),
        (9, "Europe/Berlin", "2027-10-30T00:00Z", "30 09:00, 31 09:00, 01 09:00"),
        (2, "Europe/Berlin", "2027-03-27T00:00Z", "27 02:00, 28 03:00, 29 02:00, 30 02:00"),
        (7, "Asia/Kolkata", "2027-03-27T00:00Z", "27 07:00, 28 07:00, 29 07:00"),
        (19, "America/New_York", "2027-11-06T00:00Z", "06 19:00, 07 19:00, 08 19:00"),
        # On the 14th, 19:00 is still the puzzles' day that was posted on the 13th.
        (19, "America/New_York", "2027-03-13T23:00Z", "13 19:00, 14 19:00, 15 19:00, 16 19:00"),
        (None, "Europe/Berlin", "2027-03-26T23:00Z", "27 01:00, 28 01:00, 29 02:00"),
    ],
)
async def test_the_post_keeps_its_hour_when_the_clocks_change(rig, hour, zone, since, expected):
    await post_at(rig, hour, zone, since)
    assert await times_posted(rig, zone, hours=72) == expected


async def test_a_post_that_was_missed_in_an_outage_does_not_come_at_night(rig):
    await post_at(rig, 9, "Europe/Berlin", "2027-03-01T00:00Z")
    await set_clock(rig, rig.now + DAY)
    assert await times_posted(rig, "Europe/Berlin", hours=12) == "02 09:00"
