"""The organiser's panel, and its question about a result."""

from cogs.features.league import actions
from cogs.features.league.division import division_parts, fixtures_of, menus, stored_name
from cogs.features.league.screens import heading, signed_up
from cogs.ui.parts import (
    RED,
    Component,
    Screen,
    button,
    divider,
    notice,
    option,
    panel,
    row,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from rules.features.league.divisions import largest_division
from rules.features.league.fixtures import Fixture, Result
from rules.features.league.formats import fits_a_week
from rules.features.league.state import Snapshot

_PERSON_MENU = 5


def organiser(
    snapshot: Snapshot,
    words: Words,
    division: int = 0,
    week: int = 0,
    *,
    note: str = "",
    back: Component | None = None,
) -> Screen:
    season = snapshot.season
    head = text(note, *heading(snapshot, words))
    if season.outcome:
        return panel(head, row(back))
    # Discord's own menu of people can be searched, which 256 players need.
    removal = {"type": _PERSON_MENU, "custom_id": actions.league_pick_player(season.id)}
    start = button(words("league-start"), actions.league_start(season.id))
    end = button(words("league-end"), actions.league_ask_to_end(season.id), RED)
    return panel(
        head,
        *(
            _results(snapshot, division or 1, week or season.week, words)
            if season.week
            else _sign_up(snapshot, words)
        ),
        row({**removal, "placeholder": words("league-choose-player")})
        if snapshot.entrants
        else None,
        row(None if season.week else start, end, back),
    )


def result_question(snapshot: Snapshot, fixture: Fixture, words: Words) -> Screen:
    names = [stored_name(snapshot, number) for number in fixture.players]
    home, away = map(words.person_label, names)
    labels = {
        Result.HOME: words("league-wins", player=home),
        Result.AWAY: words("league-wins", player=away),
        Result.DRAW: words("league-draw"),
        Result.BOTH_LOSE: words("league-both-lose"),
    }
    where = fixture.season_id, fixture.week, fixture.home
    pair = {"player": words.person_name(names[0]), "other": words.person_name(names[1])}
    return notice(
        words("league-correct-question", **pair, week=fixture.week),
        *(button(label, actions.league_correct(*where, each)) for each, label in labels.items()),
        button(words("never-mind"), actions.league_page(fixture.season_id, organising=True)),
    )


def _sign_up(snapshot: Snapshot, words: Words) -> list[Component | None]:
    season = snapshot.season
    sizes = {"weeks": season.weeks, "most": largest_division(season.weeks)}
    too_long = not fits_a_week(season.game, season.format)
    return [
        text(
            words("league-terms", format=words(f"format-{season.format}"), **sizes),
            f"⚠️ {words('league-too-long')}" if too_long else "",
            small(words("league-panel-note")),
        ),
        text(*signed_up(snapshot, words)),
    ]


def _results(snapshot: Snapshot, division: int, week: int, words: Words) -> list[Component | None]:
    def pair(fixture: Fixture) -> Component:
        home, away = (words.person_label(stored_name(snapshot, each)) for each in fixture.players)
        return option(words("league-pair", player=home, other=away), fixture.home)

    begun = fixtures_of(snapshot, division, week) if week <= snapshot.season.week else []
    correct = actions.league_pick_fixture(snapshot.season.id, week)
    return [
        divider(),
        *division_parts(snapshot, division, week, words),
        *menus(snapshot, division, week, words, organising=True),
        select(correct, words("league-choose-fixture"), map(pair, begun)),
    ]
