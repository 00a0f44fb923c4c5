"""One division on a screen: its table, one week's fixtures, and the menus that choose them."""

from cogs.features.league import actions
from cogs.ui.parts import MEDALS, Component, option, select, small, text
from cogs.ui.words import Words
from rules.contests.entrants import Presence
from rules.features.league.divisions import movers
from rules.features.league.fixtures import Fixture, Reason, Result
from rules.features.league.state import Snapshot
from rules.features.league.table import Row

_UP, _DOWN = "🔼", "🔽"
_A_MENU = 25


def division_parts(snapshot: Snapshot, division: int, week: int, words: Words) -> list[Component]:
    """The table, and below it that week's fixtures."""
    rows = snapshot.table(division)
    fixtures = fixtures_of(snapshot, division, week)
    playing = {number for each in fixtures for number in each.players}
    resting = (
        r.entrant for r in rows if r.entrant.number not in playing and not r.entrant.withdrawn
    )
    lines = [_fixture_line(snapshot, each, words) for each in fixtures]
    lines += [words("league-rests", player=words.person_name(each.name)) for each in resting]
    return [
        text(
            f"**{words('league-division', number=division)}**" if snapshot.sizes[1:] else "",
            *(_row(snapshot, each, words) for each in rows),
            *map(small, _notes(snapshot, division, words)),
        ),
        text(
            f"**{words('league-week', number=week)}**",
            *(lines if fixtures else [words("league-division-done")]),
        ),
    ]


def menus(
    snapshot: Snapshot, division: int, week: int, words: Words, *, organising: bool
) -> list[Component | None]:
    """A menu has room for 25 divisions, so it lists those around the one that is shown."""
    season_id, count = snapshot.season.id, len(snapshot.sizes)
    first = max(min(division - _A_MENU // 2, count - _A_MENU + 1), 1)
    divisions = [
        option(words("league-division", number=each), each, chosen=each == division)
        for each in range(first, count + 1)[:_A_MENU]
    ]
    weeks = [
        option(words("league-week", number=each), each, chosen=each == week)
        for each in range(1, snapshot.last_week + 1)
    ]
    by_division = select(actions.league_division(season_id, organising, week), "", divisions)
    by_week = select(actions.league_week(season_id, organising, division), "", weeks)
    return [by_division if count > 1 else None, by_week]


def fixtures_of(snapshot: Snapshot, division: int, week: int) -> list[Fixture]:
    return [each for each in snapshot.fixtures if (each.division, each.week) == (division, week)]


def stored_name(snapshot: Snapshot, number: int) -> str:
    """An entrant's name as it is stored. It is empty if they were erased."""
    entrant = snapshot.by_number.get(number)
    return entrant.name if entrant else ""


def outcome(home: str, away: str, result: Result, reason: Reason, words: Words) -> str:
    """Say who won a fixture, and why if it was not simply played out."""
    if result is Result.AWAY:
        home, away = away, home
    if result in (Result.HOME, Result.AWAY):
        key = "league-beat"
    else:
        key = "league-drew" if result is Result.DRAW else "league-both-lost"
    said = words(key, player=home, other=away)
    if reason is Reason.PLAYED:
        return said
    return f"{said} ({words('league-why-' + reason.replace('_', '-'))})"


def thread_url(snapshot: Snapshot, fixture: Fixture) -> str:
    return f"https://discord.com/channels/{snapshot.season.guild_id}/{fixture.thread_id}"


def _fixture_line(snapshot: Snapshot, fixture: Fixture, words: Words) -> str:
    home, away = (words.person_name(stored_name(snapshot, each)) for each in fixture.players)
    if fixture.result and fixture.reason:
        return outcome(home, away, fixture.result, fixture.reason, words)
    pair = words("league-pair", player=home, other=away)
    if not fixture.match_id:
        return pair
    return f"{pair}, [{words('league-under-way')}]({thread_url(snapshot, fixture)})"


def _row(snapshot: Snapshot, row: Row, words: Words) -> str:
    entrant = row.entrant
    on_podium = entrant.place and any(each.user_id == entrant.user_id for each in snapshot.leaders)
    place = MEDALS[row.place] if on_podium else f"{row.place}\\."
    line = f"{place} **{words.person_name(entrant.name)}** {words('points', count=row.points)}"
    if entrant.withdrawn:
        removed = entrant.presence is Presence.REMOVED
        return f"{line}, {words('league-was-removed' if removed else 'league-why-withdrawn')}"
    up, down = movers(snapshot.sizes, entrant.division)
    if row.place <= up:
        return f"{line} {_UP}"
    return f"{line} {_DOWN}" if row.place > snapshot.sizes[entrant.division - 1] - down else line


def _notes(snapshot: Snapshot, division: int, words: Words) -> list[str]:
    up, down = movers(snapshot.sizes, division)
    moves = [f"{_UP} {words('league-moves-up')}"] if up else []
    moves += [f"{_DOWN} {words('league-moves-down')}"] if down else []
    own = (each for each in snapshot.fixtures if each.division == division)
    corrected = sum(each.reason is Reason.CORRECTED for each in own)
    notes = [" ".join(moves), words("league-corrections", count=corrected) if corrected else ""]
    return [*filter(None, notes)]
