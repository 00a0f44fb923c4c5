"""Tournaments on both databases, with two processes that work on them at once."""

import asyncio
from datetime import datetime
from random import Random
from types import SimpleNamespace

import pytest

from cogs.features.tournament.screens import own_place, standings
from cogs.ui.words import Words
from data.db.database import Statement
from rules.contests.entrants import Presence
from rules.contests.threads import Thread
from rules.engine.store import Shards
from rules.features.tournament.state import Order, Phase, Plan
from rules.match.parts import Origin, Person
from rules.refusal import Refusal
from tests.rig import ScriptedAnalyst, move
from tests.wired import WiredEngine

GUILD, WEEK = 9, 7 * 24 * 60 * 60
DAY, ALL = WEEK // 7, Shards()


@pytest.fixture
def two(store, database):
    made = SimpleNamespace(now=1000.0)
    made.engines = [
        WiredEngine(
            store, database, ScriptedAnalyst(), lambda: made.now, lambda: "07" * 32, Random(1)
        )
        for _ in range(2)
    ]
    made.one = made.engines[0]
    return made


async def opened(two, players, channel=1, *, weekly=False):
    tournaments = two.one.tournaments
    tournament = (
        await tournaments.open(Origin(GUILD, channel), Plan("migration", 45, weekly), two.now)
    ).tournament
    for n in range(1, players + 1):
        await tournaments.join(tournament.id, Person(n, f"Player {n}"))
        await tournaments.threads.add(GUILD, channel, Thread(100 * channel + n, n))
    await serve(two, 10)
    return tournament.id


async def serve(two, seconds=0):
    """Let time pass with the bot up. Time that is only added to `two.now` is downtime."""
    for passed in (0, seconds):
        two.now += passed
        for engine in two.engines:
            await engine.timers.keep_time(ALL, max(passed, 1))


async def tick(two, seconds=0):
    """What the bot does for every tournament that is due. Returns the open one."""
    await serve(two, seconds)
    for _ in range(3):
        for tournament_id in await two.one.tournaments.due(two.now, ALL):
            await step(two, tournament_id)
    return await two.one.tournaments.find(1)


async def step(two, tournament_id):
    """Both at once. Returns the games begun."""
    await serve(two)
    steps = (engine.scheduler.step(tournament_id, lambda _: True, ALL) for engine in two.engines)
    return [match for _, begun in await asyncio.gather(*steps) for match in begun]


async def won(engine, match):
    """By a resignation that is late enough to count. Returns the winner's ID."""
    for _ in range(11):
        match = await move(engine, match)
    await engine.endings.resign(match.id, match.people[0])
    return match.people[1]


async def refusals(*work):
    results = await asyncio.gather(*work, return_exceptions=True)
    return [result.code for result in results if isinstance(result, Exception)]


async def test_two_processes_seat_each_person_once_and_count_each_result_once(two):
    tournament_id = await opened(two, 8, weekly=True)
    begun = await step(two, tournament_id)
    # The two can see different threads free, and each then take the one that the other chose.
    begun += (await two.one.scheduler.step(tournament_id, lambda _: True, ALL))[1]
    assert sorted(user_id for match in begun for user_id in match.people) == [*range(1, 9)]
    await two.one.tournaments.order(tournament_id, Order.END)
    winners = await asyncio.gather(*[won(two.engines[n % 2], m) for n, m in enumerate(begun)])
    assert await step(two, tournament_id) == []

    snapshot = await two.one.tournaments.snapshot(tournament_id)
    assert snapshot.phase is Phase.FINISHED
    assert {e.user_id: (e.points, e.games) for e in snapshot.entrants} == {
        n: (2 * (n in winners), 1) for n in range(1, 9)
    }
    (champion,) = [each.user_id for each in snapshot.entrants if each.place == 1]
    assert await two.one.titles.of_person(GUILD, champion) == [("migration", "tournament", 1)]
    assert await two.one.titles.of_person(GUILD + 1, champion) == []
    assert (await two.one.tournaments.find(1)).starts_at == 1000 + WEEK


async def test_the_limits_hold_between_processes(two):
    tournament_id = await opened(two, 0)
    for n in range(1, 64):
        await two.one.tournaments.join(tournament_id, Person(n))
    last = (
        engine.tournaments.join(tournament_id, Person(64 + n))
        for n, engine in enumerate(two.engines)
    )
    await asyncio.gather(*last)
    snapshot = await two.one.tournaments.snapshot(tournament_id)
    assert (len(snapshot.entrants), len(snapshot.waiting_list)) == (65, 1)

    def open_in(*channels):
        return [
            engine.tournaments.open(Origin(GUILD, channel), Plan("choppa"), two.now + 600)
            for engine, channel in zip(two.engines, channels, strict=True)
        ]

    assert await refusals(*open_in(2, 2)) == ["tournament-here"]
    assert await refusals(*open_in(3, 4)) == ["tournament-too-many"]


async def test_one_who_is_in_two_tournaments_sits_at_one_table(two):
    first, second = await opened(two, 3), await opened(two, 4, channel=2)
    await two.one.tournaments.pause(first, 2)
    assert [match.people for match in await step(two, first)] == [[1, 3]]
    # In order of joining, each of the other two would be paired with someone who cannot come.
    assert [match.people for match in await step(two, second)] == [[2, 4]]


@pytest.mark.parametrize(("missed", "presence"), [(1, Presence.IN), (2, Presence.PAUSED)])
async def test_one_who_missed_the_last_two_turns_of_a_game_is_paused(two, missed, presence):
    async def with_missed_turns(match):
        return match.with_seat(1, missed=missed)

    tournament_id = await opened(two, 2)
    (match,) = await step(two, tournament_id)
    await two.one.matches.change(match.id, with_missed_turns)
    await two.one.endings.resign(match.id, 2)
    assert (await two.one.tournaments.snapshot(tournament_id)).entrant(1).presence is presence


async def test_a_game_that_was_never_shown_costs_nobody_their_place_in_the_queue(two):
    tournament_id = await opened(two, 3)
    (match,) = await step(two, tournament_id)
    await two.one.endings.void(match.id)
    assert [again.people for again in await step(two, tournament_id)] == [match.people]


async def test_of_two_tournaments_that_seat_a_person_at_once_one_does_and_neither_fails(two):
    both = await opened(two, 2), await opened(two, 2, channel=2)
    steps = await asyncio.gather(
        *(two.one.scheduler.step(each, lambda _: True, ALL) for each in both)
    )
    assert [match.people for _, begun in steps for match in begun] == [[1, 2]]


async def test_a_damaged_game_frees_its_players(two, database):
    tournament_id = await opened(two, 2)
    assert await step(two, tournament_id)
    await database.write(Statement("UPDATE matches SET body = '{'"))
    await two.one.scheduler.inspect(tournament_id, lambda *_: False, ALL)
    assert [match.people for match in await step(two, tournament_id)] == [[1, 2]]


async def test_weeks_slept_through_are_not_empty_and_three_empty_ones_end_the_series(two):
    await opened(two, 0, weekly=True)
    two.now += 2.5 * WEEK
    tournament, starts = await tick(two), []
    while tournament:
        starts.append((tournament.starts_at - 1000) / WEEK)
        tournament = await tick(two, tournament.ends_at - two.now)
    assert starts == [3, 4, 5]


@pytest.mark.parametrize("weekly", [False, True])
@pytest.mark.parametrize("state", ["waiting", "empty", "playing", "between games"])
async def test_a_clock_that_is_30_days_ahead_for_some_seconds_changes_nothing(two, state, weekly):
    if state == "waiting":
        snapshot = await two.one.tournaments.open(
            Origin(GUILD, 1), Plan("migration", 45, weekly), two.now + 36000
        )
        await two.one.tournaments.rest(await two.one.tournaments.posted(snapshot.tournament.id, 5))
    else:
        begun = await step(two, await opened(two, 0 if state == "empty" else 2, weekly=weekly))
        if state == "between games":
            await won(two.one, *begun)
    before = await tick(two)

    two.now += 30 * DAY
    await two.one.scheduler.step(before.id, lambda _: True, ALL)  # Ahead of the timekeeper.
    await tick(two)
    assert (await tick(two, 5)).id == before.id
    two.now -= 30 * DAY
    after = await tick(two)
    assert (after.id, after.weeks_left) == (before.id, 3 * weekly)
    assert (after.starts_at, after.ends_at) == (before.starts_at, before.ends_at)


async def test_next_weeks_comes_back_with_the_clock_even_if_this_weeks_ended_meanwhile(two):
    tournament_id = await opened(two, 2, weekly=True)
    await won(two.one, *await step(two, tournament_id))
    await two.one.tournaments.order(tournament_id, Order.END)
    two.now += 30 * DAY
    assert (await tick(two)).starts_at == 1000 + 5 * WEEK
    two.now -= 30 * DAY
    again = await tick(two)
    assert again.starts_at == 1000 + WEEK
    assert again.wake_at <= two.now


async def test_those_who_came_free_while_the_clock_was_ahead_are_seated_when_it_is_back(two):
    tournament_id = await opened(two, 2)
    (match,) = await step(two, tournament_id)
    await two.one.deliveries.board_posted(match.id, 5)
    two.now += 30 * DAY
    await tick(two)
    for user_id in match.people:
        await two.one.endings.vote(match.id, user_id)
    two.now -= 30 * DAY
    await tick(two)
    await serve(two, 6)
    assert [match.people for match in await step(two, tournament_id)] == [[1, 2]]


async def test_one_that_the_bot_was_down_for_moves_to_the_same_time_of_a_later_day(two):
    tournament_id = await opened(two, 2)
    two.now += 1.5 * DAY
    tournament = await tick(two)
    assert (tournament.id, tournament.starts_at, tournament.ends_at) == (
        tournament_id,
        1000 + 2 * DAY,
        3700 + 2 * DAY,
    )
    assert "It was postponed" in str(
        standings(await two.one.tournaments.snapshot(tournament_id)).components
    )
    await serve(two, tournament.starts_at - two.now)
    assert [match.people for match in await step(two, tournament_id)] == [[1, 2]]


async def test_one_whose_end_passes_while_the_bot_is_down_gets_the_time_that_it_had_left(two):
    tournament_id = await opened(two, 2)
    await won(two.one, *await step(two, tournament_id))
    await tick(two, 35 * 60 - 10)
    two.now += 3600
    assert (await tick(two)).ends_at == two.now + 10 * 60
    assert await tick(two, 10 * 60) is None


async def test_a_second_outage_does_not_give_back_the_time_of_the_first_again(two):
    tournament_id = await opened(two, 2)
    await won(two.one, *await step(two, tournament_id))
    await tick(two, 35 * 60 - 10)
    two.now += 3600
    await tick(two)
    await tick(two, 4 * 60)
    two.now += 3600
    assert (await tick(two)).ends_at == two.now + 6 * 60


async def test_one_that_its_organiser_ends_after_an_outage_is_not_postponed(two):
    tournament_id = await opened(two, 0)
    two.now += 30 * 60
    await tick(two)
    await two.one.tournaments.order(tournament_id, Order.END)
    assert await tick(two) is None


@pytest.mark.parametrize(
    ("refused", "shown", "waits"), [(False, False, 1200), (False, True, 1200), (True, True, 60)]
)
async def test_a_game_waits_for_its_board_but_not_for_ever(two, refused, shown, waits):
    tournament_id = await opened(two, 2)
    (match,) = await step(two, tournament_id)
    if shown:
        await two.one.deliveries.board_posted(match.id, 5)
    await two.one.timers.hold(match.id)

    async def stops():
        changed = await two.one.scheduler.inspect(tournament_id, lambda *_: refused, ALL)
        return [each.ending.stopped for each in changed]

    two.now += 1800  # Downtime does not count.
    await serve(two, waits - 1)
    assert await stops() == []
    await serve(two, 1)
    assert await stops() == ["voided"]
    snapshot = await two.one.tournaments.snapshot(tournament_id)
    assert (len(snapshot.free_threads), snapshot.match_ids) == (2, set())


@pytest.mark.parametrize("erased", [1, 2, 3, 5])
async def test_an_erasure_changes_nobodys_final_place(two, database, erased):
    tournament_id = await opened(two, 5)
    await database.write(Statement("UPDATE entrants SET points = 8 - 2 * number WHERE number < 4"))
    await two.one.tournaments.order(tournament_id, Order.END)
    await database.write(Statement("UPDATE entrants SET games = 3"))
    await tick(two)
    await two.one.tournaments.before_erasure(erased)
    seen = str(
        own_place(await two.one.tournaments.snapshot(tournament_id), 4, None, Words()).components
    )
    assert "place 4 of 5" in seen
    assert r"4\\. **Player 4**" in seen


async def test_those_whom_an_earlier_release_gave_no_place_stay_below(two, database):
    tournament_id = await opened(two, 4)
    await database.write(
        Statement("UPDATE entrants SET games = 3"),
        Statement("UPDATE entrants SET points = 8 - 2 * number, place = number WHERE number < 4"),
        Statement("UPDATE arenas SET outcome = 'finished'"),
    )
    await two.one.tournaments.before_erasure(1)
    seen = own_place(await two.one.tournaments.snapshot(tournament_id), 4, None, Words())
    assert "place 4 of 4" in str(seen.components)


async def test_nobody_is_champion_without_a_point(two):
    await two.one.tournaments.order(await opened(two, 1), Order.END)
    assert await tick(two) is None
    assert await two.one.titles.of_person(GUILD, 1) == []


async def test_opponents_are_exported_and_an_erased_ones_number_passes_to_nobody(two):
    tournament_id = await opened(two, 2)
    (match,) = await step(two, tournament_id)
    await two.one.deliveries.board_posted(match.id, 5)
    await won(two.one, match)
    (entry,) = (await two.one.tournaments.export(1))["tournaments"]
    assert (entry["number"], entry["opponents"]) == (1, [2])
    await two.one.tournaments.before_erasure(2)
    assert (await two.one.tournaments.join(tournament_id, Person(7))).entrant(7).number == 3


async def test_a_tournament_is_due_only_on_its_shard_and_goes_with_its_server(two, database):
    tournament_id = await opened(two, 2)
    assert await two.one.tournaments.due(two.now, Shards(2, (0,))) == [tournament_id]
    assert await two.one.tournaments.due(two.now, Shards(2, (1,))) == []
    await two.one.privacy.server_removed(GUILD)
    await serve(two, 5 * WEEK)
    await two.one.privacy.forget_old_servers()
    for table in ("arenas", "entrants", "arena_threads"):
        assert not await database.fetch(f"SELECT 1 FROM {table}")
    with pytest.raises(Refusal, match="tournament-gone"):
        await two.one.tournaments.join(tournament_id, Person(1))


def at(text):
    return datetime.fromisoformat(text).timestamp()


async def nights_after(two, count):
    """The starts of the next nights. Each is left empty, and the series is kept going."""
    starts, tournament = [], await tick(two)
    for _ in range(count):
        await two.one.tournaments.repeat(tournament.id, weekly=True)
        tournament = await tick(two, tournament.ends_at - two.now)
        starts.append(tournament.starts_at)
    return starts


@pytest.mark.parametrize("zone_comes_later", [False, True])
async def test_a_weekly_night_keeps_its_local_hour(two, zone_comes_later):
    two.now, zone = at("2026-03-27 20:00+01:00"), "Europe/Berlin"
    plan = Plan("migration", weekly=True)
    await two.one.tournaments.open(
        Origin(GUILD, 1), plan, two.now, None if zone_comes_later else zone
    )
    await two.one.settings.change_server(GUILD, zone=zone if zone_comes_later else "Asia/Tokyo")
    assert await nights_after(two, 2) == [at(f"2026-04-{day} 20:00+02:00") for day in ("03", "10")]


@pytest.mark.parametrize(("for_good", "following"), [(False, 7 * DAY), (True, 6 * DAY)])
async def test_a_night_is_moved_once_or_for_good(two, for_good, following):
    tournaments, usual = two.one.tournaments, two.now + 2 * DAY
    snapshot = await tournaments.open(Origin(GUILD, 1), Plan("migration", weekly=True), usual)
    await tournaments.move(snapshot.tournament.id, usual - DAY, None, for_good=for_good)
    assert await nights_after(two, 1) == [usual + following]


async def test_an_announced_night_follows_later_settings(two):
    await two.one.tournaments.open(Origin(GUILD, 1), Plan("migration"), two.now + 600)
    await two.one.settings.change_server(GUILD, language="fr", live_seconds=15)
    tournament = await tick(two, 10)
    assert (tournament.language, tournament.turn_seconds) == ("fr", 15)


async def test_the_waiting_list_gets_free_places_in_its_order(two):
    tournaments = two.one.tournaments
    own = (await tournaments.open(Origin(GUILD, 1), Plan("migration"), two.now + 600)).tournament.id

    async def waiting():
        await tick(two)
        return [each.user_id for each in (await tournaments.snapshot(own)).waiting_list]

    for user_id in (*range(1, 69), 65):
        await tournaments.join(own, Person(user_id))
    assert await waiting() == [65, 66, 67, 68]
    await tournaments.pause(own, 1)
    await tournaments.join(own, Person(1))
    assert await waiting() == [66, 67, 68, 1]
    await tournaments.pause(own, 66)
    await two.one.privacy.erase(2)
    assert await waiting() == [68, 1]
    snapshot = await tournaments.snapshot(own)
    assert {e.user_id for e in snapshot.entrants if e.waiting} == {*range(3, 66), 67}


async def test_a_weekly_one_stored_before_there_were_zones_repeats_every_168_hours(two, database):
    two.now = start = at("2026-03-27 20:00+01:00")
    sql = (
        "INSERT INTO arenas (id, guild_id, channel_id, game, language, turn_seconds, planned_at,"
        " seconds, starts_at, ends_at, weeks_left, message_id, wake_at, revision)"
        " VALUES (1, $1, 1, 'migration', 'en', 30, $2, 2700, $2, $3, 3, 5, $2, 1)"
    )
    await database.write(Statement(sql, (GUILD, start, start + 2700)))
    assert await nights_after(two, 2) == [start + WEEK, start + 2 * WEEK]
