"""How a season starts, goes from week to week, and leads to the next.

Each function returns the records that change.
"""

from collections import Counter
from collections.abc import Mapping

from rules.contests.entrants import Presence
from rules.features.league.divisions import divided, next_ladder, pairings
from rules.features.league.fixtures import Fixture, Reason, Result, against
from rules.features.league.state import FEWEST_PLAYERS, Outcome, Season, Snapshot
from rules.features.league.table import ABSENCES_ALLOWED, Entrant
from rules.frozen import replace

Changes = list[Season | Entrant | Fixture]


def started(snapshot: Snapshot, ratings: Mapping[int, float], ends_at: float) -> Changes:
    """Make the divisions and all their fixtures. With too few players, the sign-up goes on.

    Those who played last season keep their order. Newcomers follow them, by rating.
    """
    season = replace(snapshot.season, ends_at=ends_at, since=snapshot.now)
    if len(snapshot.staying) < FEWEST_PLAYERS:
        return [season]
    ladder = sorted(
        snapshot.staying,
        key=lambda each: (not each.seed, each.seed, -ratings.get(each.user_id, 0), each.number),
    )
    seeded = [replace(each, seed=seed) for seed, each in enumerate(ladder, 1)]
    changes: Changes = [replace(season, week=1)]
    for division, players in enumerate(divided(seeded, season.weeks), 1):
        changes += [replace(each, division=division) for each in players]
        changes += [
            Fixture(season.id, week, home.number, away.number, division)
            for week, home, away in pairings(players, season.weeks)
        ]
    return changes


def withdrawals(snapshot: Snapshot) -> Changes:
    """Withdraw those who were absent too often."""
    absences = Counter(number for each in snapshot.fixtures for number in each.absent)
    return [
        replace(each, withdrawn=1, presence=Presence.PAUSED)
        for each in snapshot.entrants
        if absences[each.number] >= ABSENCES_ALLOWED and not each.withdrawn
    ]


def forfeits(snapshot: Snapshot) -> Changes:
    """Give this week's fixtures of those who are out to their opponents."""
    return [
        each.decided(against(*out), Reason.WITHDRAWN)
        for each in snapshot.this_week
        if each.waits_to_begin and any(out := [snapshot.is_out(one) for one in each.players])
    ]


def never_begun(snapshot: Snapshot) -> Changes:
    """Draw the fixtures that got no thread all week, which is no fault of their players."""
    unplayed = (each for each in snapshot.this_week if each.waits_to_begin)
    return [each.decided(Result.DRAW, Reason.STOPPED) for each in unplayed]


def finished(snapshot: Snapshot) -> Changes:
    """Fix the final places."""
    rows = (row for at in range(len(snapshot.sizes)) for row in snapshot.table(at + 1))
    return [
        replace(snapshot.season, outcome=Outcome.FINISHED, ends_at=snapshot.now),
        *(replace(row.entrant, place=row.place, points=row.points) for row in rows),
    ]


def following(snapshot: Snapshot, season_id: int, starts_at: float) -> tuple[Season, list[Entrant]]:
    """The next season, open for sign-up, with everyone who stays."""
    season = replace(snapshot.season, id=season_id, number=snapshot.season.number + 1, week=0)
    season = replace(season, ends_at=starts_at, since=snapshot.now, message_id=0, revision=0)
    tables = [
        [row.entrant.number for row in snapshot.table(at + 1)] for at in range(len(snapshot.sizes))
    ]
    seeds = {number: at for at, number in enumerate(next_ladder(tables, snapshot.sizes), 1)}
    return season, [
        Entrant(season_id, e.user_id, number, e.name, e.language, seed=seeds.get(e.number, 0))
        for number, e in enumerate(snapshot.staying, 1)
    ]


def with_season(snapshot: Snapshot, changes: Changes) -> Changes:
    """The changes, led by their season, which is made due.

    Since the season is always saved, nothing can be decided from a snapshot that is out of date.
    """
    season = next((each for each in changes if isinstance(each, Season)), snapshot.season)
    return [replace(season, wake_at=0), *(each for each in changes if each is not season)]
