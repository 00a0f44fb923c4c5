"""Leagues on both databases, with two processes that work on them at once."""

import asyncio
from datetime import datetime
from random import Random

import pytest

from rules.contests.threads import Thread, unused_numbers
from rules.engine.local_time import local_time, moment_of
from rules.engine.store import Shards
from rules.features.league.fixtures import Reason, Result
from rules.features.league.state import Outcome
from rules.frozen import replace
from rules.match.parts import Origin, Pace, Person, Stop
from rules.refusal import Refusal
from tests.rig import ScriptedAnalyst, move
from tests.wired import WiredEngine

GUILD, CHANNEL, ALL = 9, 1, Shards()
HOUR = 60 * 60
DAY, WEEK = 24 * HOUR, 7 * 24 * HOUR


class Club:
    """A league without Discord. Time that is only added to `now` is downtime."""

    def __init__(self, store, database):
        self.now, self.ratings, self.thread_ids = 1000.0, {}, iter(range(100, 10**6))
        self.engines = [
            WiredEngine(
                store, database, ScriptedAnalyst(), lambda: self.now, lambda: "07" * 32, rng
            )
            for rng in (Random(1), Random(2))
        ]
        self.engine = self.engines[0]
        self.leagues = self.engine.league.leagues

    async def start(self, players, game="migration", weeks=3):
        self.id = (await self.leagues.open(Origin(GUILD, CHANNEL), game, weeks=weeks)).season.id
        for n in range(1, players + 1):
            await self.leagues.join(self.id, Person(n, f"Player {n}"))
        await self.leagues.start_now(self.id)
        return await self.wait(0)

    async def wait(self, seconds):
        """Let time pass with the bot up, and do what is then due. Returns the season."""
        for passed in (0, seconds):
            self.now += passed
            for engine in self.engines:
                await engine.timers.keep_time(ALL, max(passed, 1))
        for match_id in await self.engine.timers.due(self.now, ALL, 1000):
            await self.engine.timers.wake(match_id, lambda _: True)
        while True:
            schedulers = (engine.league.scheduler for engine in self.engines)
            await asyncio.gather(*(each.step(self.id, ALL, self._rate) for each in schedulers))
            snapshot = await self.leagues.snapshot(self.id)
            if not snapshot.threads_lacking:
                return snapshot
            for number in unused_numbers(snapshot.threads, snapshot.threads_lacking):
                await self.leagues.threads.add(
                    GUILD, CHANNEL, Thread(next(self.thread_ids), number)
                )

    async def games(self):
        snapshot = await self.leagues.snapshot(self.id)
        return [await self.engine.matches.get(each.match_id) for each in snapshot.under_way]

    async def game(self):
        (match,) = await self.games()
        return match

    async def week(self, winner=min):
        """Have the losers of this week's games resign, and go on to the next."""
        for match in await self.games():
            (loser,) = {*match.people} - {winner(match.people)}
            await self.engine.endings.resign(match.id, loser)
        return await self.wait(WEEK)

    async def turn(self):
        """Move until it is the other player's turn."""
        match = await self.game()
        mover = match.to_move
        while match.to_move == mover:
            match = await move(self.engine, match)
        return match

    async def _rate(self, _guild_id, _game, _user_ids):
        return self.ratings


@pytest.fixture
def club(store, database):
    return Club(store, database)


def divisions(snapshot):
    tables = (snapshot.table(at + 1) for at in range(len(snapshot.sizes)))
    return [[row.entrant.user_id for row in rows] for rows in tables]


async def test_a_season_is_seeded_by_rating_and_leads_to_the_next(club):
    club.ratings = {n: 1000 + n for n in range(1, 8)}
    assert divisions(await club.start(7)) == [[7, 6, 5, 4], [3, 2, 1]]
    await club.leagues.join(club.id, Person(8, "Latecomer"))
    for _ in range(3):
        assert len(await club.games()) == 3
        final = await club.week()

    assert final.season.outcome is Outcome.FINISHED
    assert divisions(final) == [[4, 5, 6, 7], [1, 2, 3]]
    assert [row.points for row in final.table(1)] == [6, 4, 2, 0]
    (post,) = await club.engine.podium_posts.due(Shards(), 10)
    results = [(each.user_id, each.points, each.wins, each.games) for each in post.podium.winners]
    assert results == [(4, 6, 3, 3), (5, 4, 2, 3), (6, 2, 1, 3)]
    assert await club.engine.podiums.champions(GUILD, final.season.game) == {4}
    assert len(final.threads) == 3

    club.id = (await club.leagues.find(CHANNEL)).id
    second = await club.wait(WEEK)
    assert (second.season.number, second.season.week) == (2, 1)
    assert divisions(second) == [[4, 5, 1, 6], [7, 2, 3, 8]]


async def test_a_week_keeps_its_local_hour_across_summer_time(club):
    zone, settings = "Europe/Berlin", club.engine.store.settings
    await settings.save_settings(GUILD, replace(await settings.settings(GUILD), zone=zone))
    club.now = moment_of(datetime.fromisoformat("2026-03-27 20:00"), zone)
    season = (await club.start(2)).season
    assert local_time(season.ends_at, zone) == datetime.fromisoformat("2026-04-03 20:00")
    assert season.ends_at - club.now == WEEK - HOUR


async def test_with_too_few_players_the_start_is_put_off_by_a_week(club):
    opened = (await club.leagues.open(Origin(GUILD, CHANNEL), "choppa")).season
    club.id = opened.id
    await club.leagues.join(club.id, Person(1))
    season = (await club.wait(3 * DAY)).season
    assert (season.week, season.ends_at) == (0, opened.ends_at + WEEK)


async def test_an_unfinished_game_goes_against_the_slower_player(club):
    await club.start(2)
    (slow,) = (await club.game()).awaited_ids
    for _ in range(4):
        await club.wait(30 * HOUR)
        await club.turn()
        await club.wait(10 * HOUR)
        match = await club.turn()
    snapshot = await club.wait(8 * HOUR)

    over, fixture = await club.engine.matches.get(match.id), snapshot.fixtures[0]
    assert over.ending.stopped is Stop.OVERDUE
    assert {s.user_id: s.held_up for s in over.seats} == {slow: 4 * 18 * HOUR, 3 - slow: 0}
    assert (fixture.winner, fixture.reason) == (3 - slow, Reason.HELD_UP)
    assert snapshot.season.week == 2


async def test_an_outage_counts_against_nobody_and_is_added_to_the_week(club):
    ends_at = (await club.start(2)).season.ends_at
    await club.wait(HOUR)
    club.now += 30 * HOUR
    await club.wait(0)
    assert [seat.held_up for seat in (await club.turn()).seats] == [0, 0]
    while club.now < ends_at:
        snapshot = await club.wait(min(40 * HOUR, ends_at - club.now))
        await club.turn()
    assert (snapshot.season.week, snapshot.season.ends_at) == (1, ends_at + 30 * HOUR)
    assert (await club.game()).terms.ends_by == ends_at + 30 * HOUR

    season = (await club.wait(30 * HOUR)).season
    assert (season.week, season.ends_at) == (2, ends_at + WEEK)


async def test_a_week_that_the_bot_missed_is_played_afterwards(club):
    await club.start(2)
    club.now += 20 * DAY
    snapshot = await club.wait(0)
    assert (snapshot.season.week, snapshot.season.ends_at) == (1, club.now + WEEK)
    assert (await club.game()).is_open


async def test_someone_who_is_absent_twice_is_withdrawn_and_forfeits_the_rest(club):
    await club.start(2)
    for _ in range(2):
        if (await club.game()).awaited_ids == [1]:
            await club.turn()
        await club.wait(48 * HOUR)
        for match in await club.games():  # The one who came was to move second.
            await move(club.engine, match)
        snapshot = await club.wait(5 * DAY)
    assert [(each.winner, each.reason) for each in snapshot.fixtures] == [
        (1, Reason.ABSENT),
        (1, Reason.ABSENT),
        (1, Reason.WITHDRAWN),
    ]
    await club.wait(WEEK)
    following = await club.leagues.snapshot((await club.leagues.find(CHANNEL)).id)
    assert [each.user_id for each in following.entrants] == [1]


@pytest.mark.parametrize("game", ["migration", "choppa"])
@pytest.mark.parametrize("comes", [True, False])
async def test_the_opponent_of_someone_absent_wins_only_by_making_a_move(club, game, comes):
    await club.start(2, game)
    (first,) = (await club.game()).awaited_ids
    await club.wait(48 * HOUR)
    second, match = 3 - first, await club.game()
    assert match.awaited_ids == [second]
    if comes:
        await move(club.engine, match)
    fixture = (await club.wait(0 if comes else 48 * HOUR)).fixtures[0]
    assert (fixture.winner, fixture.absent) == ((second, [first]) if comes else (None, [1, 2]))


async def test_play_now_needs_both_within_ten_minutes_and_a_late_turn_costs_nothing(club):
    await club.start(2)
    match, play_now = await club.game(), club.engine.league.games.play_now
    await play_now(match.id, 1)
    with pytest.raises(Refusal, match="league-ready-already"):
        await play_now(match.id, 1)
    await club.wait(11 * 60)
    assert (await play_now(match.id, 2))[0].terms.pace is Pace.SLOW
    live, _ = await play_now(match.id, 1)
    assert (live.terms.pace, live.timing.deadline) == (Pace.LIVE, club.now + 60)

    await club.wait(30)
    await club.wait(30)
    slow = await club.game()
    assert (slow.terms.pace, slow.timing.deadline) == (Pace.SLOW, club.now + 48 * HOUR)
    assert (slow.turn, [seat.missed for seat in slow.seats]) == (match.turn, [0, 0])


async def test_a_correction_stops_the_game_and_a_removal_or_an_erasure_forfeits(club):
    first = (await club.start(6, weeks=5)).this_week
    await club.leagues.correct(club.id, 1, first[0].home, Result.DRAW)
    await club.leagues.remove(club.id, first[1].home)
    await club.engine.privacy.erase(first[2].home)
    snapshot = await club.wait(0)
    assert [each.result for each in snapshot.this_week] == [Result.DRAW, Result.AWAY, Result.AWAY]
    assert await club.games() == []
    with pytest.raises(Refusal, match="league-removed"):
        await club.leagues.join(club.id, Person(first[1].home))
    with pytest.raises(Refusal, match="old-button"):
        await club.leagues.correct(club.id, 2, 1, Result.DRAW)

    for _ in range(5):
        snapshot = await club.week()
    assert snapshot.season.outcome is Outcome.FINISHED
    assert divisions(snapshot)[0][4:] == [first[1].home]


@pytest.mark.parametrize("heard", [True, False])
async def test_a_game_whose_thread_is_deleted_moves(club, heard):
    await club.start(2)
    match = await club.game()
    await club.engine.aside.lose_channel(match.id, match.origin.channel_id)
    if heard:
        await club.leagues.threads.drop(match.origin.channel_id)
    (thread,) = (await club.wait(0)).threads
    moved = await club.game()
    assert (moved.id, moved.origin.channel_id, moved.timing.aside) == (match.id, thread.id, False)
    assert thread.id != match.origin.channel_id


async def test_a_league_game_is_rated_and_blocks_no_other_game(club):
    await club.start(2)
    assert (await club.game()).unrated_because is None
    await club.engine.lobby.open(Origin(GUILD, 7), "migration", Person(1))
    assert len(await club.engine.matches.of_person(1)) == 2


async def test_a_cancelled_league_stops_its_games_and_frees_its_channel(club):
    await club.start(4)
    with pytest.raises(Refusal, match="league-exists"):
        await club.leagues.open(Origin(GUILD, 2), "migration")
    await club.leagues.cancel(club.id)
    assert not (await club.wait(0)).has_work
    assert await club.engine.matches.in_server(GUILD) == []
    await club.leagues.open(Origin(GUILD, CHANNEL), "migration")


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_full_league_needs_a_thread_for_every_two_players_only_once(club):
    club.engines.pop()
    await club.start(256, weeks=7)
    with pytest.raises(Refusal, match="league-full"):
        await club.leagues.join(club.id, Person(257))
    snapshot = await club.week()
    assert (snapshot.season.week, len(snapshot.under_way), len(snapshot.threads)) == (2, 128, 128)
