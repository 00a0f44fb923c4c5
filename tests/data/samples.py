"""Matches to store, and ways to look into a database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from typing import Any

from data.db.database import Database
from data.db.schema import tables
from data.engine.store import open_database
from rules.analysis.results import Odds
from rules.contests.threads import Thread
from rules.engine.podiums import Podium, Winner
from rules.engine.preferences import Preferences, ServerSettings, Variant
from rules.engine.store import Login, Meeting, Outage, Shards
from rules.features.champions.roles import Holder
from rules.features.daily.practice import Progress
from rules.features.daily.reminders import Reminder
from rules.features.daily.store import Attempt, Post, Result
from rules.features.journey.progress import Visit
from rules.features.journey.stars import Stars
from rules.features.league.fixtures import Fixture
from rules.features.league.state import Season
from rules.features.league.table import Entrant as LeagueEntrant
from rules.features.pairing.ratings import Strength
from rules.features.pairing.search import Search
from rules.features.rankings.leaderboards import Ranking
from rules.features.rankings.skill import ComputerResult, GameAccuracy
from rules.features.rankings.standing import Standing
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.state import Tournament
from rules.frozen import replace
from rules.games import GAMES, dice
from rules.match import Match
from rules.match.parts import Dice, Origin, Pace, Seat, Source, Status, Terms
from tests.matches import changed
from tests.wired import all_stores

GUILD, OTHER_GUILD = 1 << 60, (1 << 60) + (1 << 22)
"""Of two shards, the first is on shard 0 and the second on shard 1."""
ANN, BOB, CAT = (9 * 10**17 + number for number in range(3))
GAME = "migration"
NOW = 1_800_000_000.123456
SEED = "ab" * 32


def lobby(number: int = 1, game: str = GAME, **changes: Any) -> Match:
    first, second, *_ = GAMES[game].pieces
    seats = Seat(first, ANN, "Ann 🦬 'O\"", "en"), Seat(second, BOB, "Bob", "de")
    origin, dice = Origin(GUILD, number), Dice(SEED, "hash")
    match = Match(id=number, game=game, origin=origin, terms=Terms(), seats=seats, dice=dice)
    return changed(match, **{"changed_at": NOW, **changes})


def playing(number: int = 1, game: str = GAME, **changes: Any) -> Match:
    state, steps, recent, rng = GAMES[game].start(2), "", [], Random(number)
    while steps.count("\n") < 6 or state.chances():
        chances = state.chances()
        step = dice.draw(SEED, len(steps), chances) if chances else rng.choice(state.legal())
        state, events = state.apply(step)
        steps, recent = f"{steps}{step}\n", recent + events
    match = lobby(
        number, game, status=Status.PLAYING, state=state, steps=steps, recent=tuple(recent)
    )
    match = changed(match, decided=(-1, -1))
    return changed(match, **{"odds": Odds((0.25, 0.75), True), **changes})


def finished(number: int = 1, **changes: Any) -> Match:
    return playing(number, status=Status.FINISHED, **changes)


def revised(match: Match, **changes: Any) -> Match:
    return changed(match, revision=match.revision + 1, **changes)


def win(winner: int = ANN, loser: int = BOB, *, games: int = 1, guild: int = GUILD) -> tuple:
    """The result that takes both people to `games` games."""
    standings = (
        Standing(guild, GAME, winner, f"P{winner}", 27.6, 8.06, 1068, games, wins=1),
        Standing(guild, GAME, loser, f"P{loser}", 22.4, 8.06, 963, games),
    )
    return standings, ((winner, loser),)


async def finish(database: Database, match: Match, results: tuple) -> None:
    stores = all_stores(database)
    matches, ratings = stores.matches, stores.ratings
    await matches.add(match)
    await matches.save(match, revised(match, status=Status.FINISHED), ratings.results(*results))


async def use_every_table(database: Database) -> None:
    store = all_stores(database)
    await store.matches.add(playing(1, deadline=NOW + 60))
    await store.matches.add(playing(2, "choppa"))
    await finish(database, playing(3), win())
    await database.write(store.leaderboards.result(Ranking(GUILD, GAME, 202701), ANN, 2, NOW))
    await database.write(*store.meetings.note_meeting(Meeting(GUILD, GAME, 8, [ANN, BOB]), 3))
    await store.leaderboards.take_off(GUILD, BOB, NOW)
    await store.alerts.subscribe(GUILD, ANN)
    await store.alerts.claim(GUILD, 1, [ANN], NOW, 0)
    variants = (Variant("choppa", "Jägd", "CHOPPA-2RMMHT"),)
    await store.settings.save_settings(GUILD, ServerSettings(channels=(5,), variants=variants))
    await store.settings.save_preferences(ANN, Preferences(pings=False))
    await store.daily.swap_progress(ANN, Attempt(), Attempt(9, ("self back",)))
    await store.practice.save(ANN, Progress(rating=1020, answered=1), 0)
    await store.reminders.put(Reminder(ANN, "en", 8, NOW, 9, 1))
    await store.daily.swap_post(Post(GUILD), Post(GUILD, 5, NOW, hour=9))
    await store.daily.add_result(Result(GUILD, 8, ANN, "Ann", 2, NOW))
    visit = Visit("first-grass", Stars.WON, 2, 2**32 - 1, "07" * 32, ("self back",), None, NOW)
    await store.journey.swap(ANN, None, visit._replace(number=1))
    await store.journey.swap(ANN, visit._replace(number=1), visit)
    times = NOW, NOW + 300, NOW, True, NOW
    await store.searches.put(
        Search(ANN, "Ann", "en", 7, GUILD, True, GAME, Pace.LIVE, 990, *times, 1)
    )
    await store.pairing_people.show_name(ANN, True)
    for one, other in (ANN, BOB), (BOB, ANN):
        await store.pairing_people.block(one, other)
    await database.write(store.pairing_people.abandoned_one(ANN, 4))
    await database.write(*store.strengths.saved([Strength(ANN, GAME, games=1, wins=1)]))
    await store.skill.add_accuracies(ANN, [GameAccuracy(3, GAME, 4, 5)])
    await store.badges.give(ANN, ["comeback"])
    await database.write(store.badges.queued(finished(3, at=NOW)))
    against_hard = ComputerResult(GUILD, ANN, GAME, "hard", 1, 0)
    await database.write(*store.skill.add_computer_results([against_hard]))
    await store.tournaments.reminders.add(GUILD, 5, ANN)
    tournament = Tournament(1, GUILD, 5, GAME, "en", 30, NOW, 300, NOW, NOW + 300)
    tournament = replace(tournament, zone="UTC", first_at=NOW, lapsed=1, posted_at=NOW)
    tournament = replace(tournament, role_id=7, role_is_guarded=1, reminded_at=NOW)
    tournament = replace(tournament, event_id=8, event_at=NOW)
    entered = [
        *store.tournaments.added(tournament),
        *store.tournaments.saved(Entrant(1, ANN, 1, "Ann", met=(2, 3), queued=1)),
    ]
    await store.tournaments.commit(entered)
    await store.tournaments.threads.add(GUILD, 5, Thread(6, 1))
    season = Season(1, GUILD, 5, GAME, "short", "en", 3, NOW, NOW, NOW, week=1, message_id=7)
    fixture = Fixture(1, 1, 1, 2, 1, 3, 6, ready=1, ready_until=NOW)
    player = LeagueEntrant(1, ANN, 1, "Ann", division=1, seed=1, withdrawn=1, place=1, points=2)
    await store.leagues.commit(store.leagues.added(season) + store.leagues.saved(player, fixture))
    await database.write(store.months.opened(Ranking(GUILD, GAME, 202701)))
    podium = Podium(
        Source("league", 1), GUILD, GAME, NOW, [Winner(1, ANN, "Ann", 6, 3, 4)], 5, "en"
    )
    await database.write(*store.podiums.added(podium))
    await store.roles.choose_channel(GUILD, 5)
    await store.roles.choose_role(GUILD, 7)
    await store.roles.note_made_role(GUILD, 7)
    await store.roles.save(Holder(GUILD, 7, ANN))
    await store.hosting.heartbeat(Shards(), NOW, [Outage(1, 0, NOW - 9, NOW)])
    await store.hosting.add_login(Login(0, 1, NOW), forget_before=0)
    await store.hosting.save_note("commands", "digest")


async def contents(database: Database) -> dict[str, set[tuple[Any, ...]]]:
    return {t: set(map(tuple, await database.fetch(f"SELECT * FROM {t}"))) for t in tables()}


@asynccontextmanager
async def opened(location: object) -> AsyncIterator[Database]:
    database = await open_database(str(location))
    try:
        yield database
    finally:
        await database.close()
