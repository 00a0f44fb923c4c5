"""A season's one public message, and a player's own page."""

from cogs.features.league import actions
from cogs.features.league.division import division_parts, menus, stored_name, thread_url
from cogs.ui.parts import (
    GREEN,
    RED,
    ROOM,
    Component,
    Screen,
    button,
    characters,
    divider,
    full_date,
    link,
    notice,
    panel,
    row,
    small,
    text,
    timestamp,
)
from cogs.ui.words import Words
from rules.contests.entrants import Presence
from rules.features.league.state import FEWEST_PLAYERS, MOST_PLAYERS, Outcome, Season, Snapshot
from rules.features.league.table import Entrant

_NAMES = 12
_DIVISIONS = 2
"""The message shows at most this many divisions, so that it stays a few screens of a phone."""


def standings(snapshot: Snapshot, trouble: str = "") -> Screen:
    """The one public message, with the top divisions. The others are under My division."""
    season, words = snapshot.season, Words(snapshot.season.language)
    head = text(*heading(snapshot, words), trouble and f"⚠️ {trouble}")
    if season.outcome is Outcome.CANCELLED:
        return panel(head)
    join = None if season.outcome else _join_button(season.id, words)
    if not season.week:
        pitch = text(words("league-pitch", weeks=season.weeks))
        buttons = row(join, _how_button(season.id, words))
        return panel(head, pitch, divider(), text(*signed_up(snapshot, words)), buttons)
    parts, hidden = [head], len(snapshot.sizes)
    for division in range(1, min(hidden, _DIVISIONS) + 1):
        more = [divider(), *division_parts(snapshot, division, season.week, words)]
        if characters(parts + more) < ROOM - 100:
            parts, hidden = parts + more, hidden - 1
    return panel(
        *parts,
        text(small(words("league-more-divisions", count=hidden))) if hidden else None,
        row(page_button(season.id, words), _how_button(season.id, words), join),
    )


def below_podium(season: Season, words: Words) -> list[Component | None]:
    return [text(words("league-podium", number=season.number)), row(page_button(season.id, words))]


def own_page(
    snapshot: Snapshot,
    user_id: int,
    words: Words,
    division: int = 0,
    week: int = 0,
    *,
    note: str = "",
    is_organiser: bool = False,
) -> Screen:
    """What this person has to do, above a division, which is at first their own."""
    season, own = snapshot.season, snapshot.entrant(user_id)
    shown: list[Component | None] = []
    if season.week:
        division, week = division or (own.division if own else 0) or 1, week or season.week
        shown += [divider(), *division_parts(snapshot, division, week, words)]
        shown += menus(snapshot, division, week, words, organising=False)
    fixture = snapshot.fixture(season.week, own.number) if own else None
    board = thread_url(snapshot, fixture) if fixture and fixture.match_id else ""
    organise = button(words("league-organise"), actions.league_page(season.id, organising=True))
    return panel(
        text(*heading(snapshot, words)),
        None if season.outcome else text(f"**{_status(snapshot, own, words)}**", note),
        row(link(words("to-the-board"), board)) if board else None,
        *shown,
        row(
            _presence_button(snapshot, own, words),
            _how_button(season.id, words),
            organise if is_organiser and not season.outcome else None,
        ),
    )


def leave_question(season_id: int, words: Words) -> Screen:
    return notice(
        words("league-leave-question"),
        button(words("league-leave-later"), actions.league_leave(season_id, at_once=False)),
        button(words("league-leave-now"), actions.league_leave(season_id, at_once=True), RED),
        button(words("never-mind"), actions.league_page(season_id)),
    )


def heading(snapshot: Snapshot, words: Words) -> list[str]:
    season = snapshot.season
    title = f"### 🏟️ {words('league-title', game=words(f'game-{season.game}'))}"
    if season.outcome is Outcome.CANCELLED:
        return [title, words("league-cancelled")]
    if season.outcome:
        return [title, words("league-finished", number=season.number)]
    if not season.week:
        return [title, words("league-starts", number=season.number, time=full_date(season.ends_at))]
    weeks = {"week": season.week, "weeks": snapshot.last_week}
    ends = timestamp(season.ends_at)
    return [title, words("league-running", number=season.number, time=ends, **weeks)]


def signed_up(snapshot: Snapshot, words: Words) -> list[str]:
    players = snapshot.staying
    names = ", ".join(f"**{words.person_name(each.name)}**" for each in players[:_NAMES])
    others = words("league-others", count=len(players) - _NAMES) if players[_NAMES:] else ""
    too_few = words("league-too-few", least=FEWEST_PLAYERS) if len(players) < FEWEST_PLAYERS else ""
    count = words("league-players", count=len(players), of=MOST_PLAYERS)
    return [small(count), f"{names} {others}".strip(), too_few and small(too_few)]


def page_button(season_id: int, words: Words) -> Component:
    return button(words("league-my-division"), actions.league_page(season_id))


def _status(snapshot: Snapshot, own: Entrant | None, words: Words) -> str:
    if own and own.presence is Presence.REMOVED:
        return words("refusal-league-removed")
    if own and own.division and not own.withdrawn:
        this_week = _this_week(snapshot, own, words)
        return this_week if own.stays else f"{this_week} {words('league-you-leave')}"
    if own and own.stays:
        return words("league-you-next" if snapshot.season.week else "league-you-in")
    return words("league-you-withdrawn" if own and own.withdrawn else "refusal-league-not-joined")


def _this_week(snapshot: Snapshot, own: Entrant, words: Words) -> str:
    fixture = snapshot.fixture(snapshot.season.week, own.number)
    if fixture is None or fixture.result:
        return words("league-you-done" if fixture else "league-you-rest")
    opponent = words.person_name(stored_name(snapshot, fixture.opponent(own.number)))
    return words("league-you-play" if fixture.match_id else "league-you-wait", player=opponent)


def _presence_button(snapshot: Snapshot, own: Entrant | None, words: Words) -> Component | None:
    if snapshot.season.outcome or (own and own.presence is Presence.REMOVED):
        return None
    if own and own.stays:
        return button(words("leave"), actions.league_ask_to_leave(snapshot.season.id))
    return _join_button(snapshot.season.id, words)


def _join_button(season_id: int, words: Words) -> Component:
    return button(words("join"), actions.league_join(season_id), GREEN)


def _how_button(season_id: int, words: Words) -> Component:
    return button(words("league-how"), actions.league_rules(season_id))
