"""The organiser's panel."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.features.tournament import actions
from cogs.features.tournament.questions import local_label
from cogs.features.tournament.screens import progress, title
from cogs.ui.names import plain
from cogs.ui.parts import (
    BLUE,
    RED,
    Component,
    Screen,
    button,
    option,
    panel,
    role_select,
    row,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from cogs.ui.zones import zone_name
from rules.features.tournament.entrants import Entrant, ranked
from rules.features.tournament.state import REMINDER_SECONDS, Order, Phase, Snapshot, Tournament

_A_MENU = 25


def organiser(
    snapshot: Snapshot, words: Words, note: str = "", *, back: Component | None = None
) -> Screen:
    tournament = snapshot.tournament
    head = text(note, title(tournament, words), progress(snapshot, words))
    if tournament.outcome:
        return panel(head)
    by_name = sorted(ranked(snapshot.entrants), key=lambda each: plain(each.name).casefold())
    menus = [by_name[at : at + _A_MENU] for at in range(0, len(by_name), _A_MENU)]
    weekly = int(tournament.weeks_left > 0)
    keep = button(words("tournament-keep"), actions.tournament_weekly(tournament.id, True), BLUE)
    return panel(
        head,
        text(small(weekly_hour(tournament, words))) if weekly else None,
        row(keep) if tournament.is_last_chance else None,
        row(*_time_buttons(snapshot, words)),
        _role_menu(snapshot, words),
        *(
            _removal(tournament, at, menu, words, several=len(menus) > 1)
            for at, menu in enumerate(menus)
        ),
        row(
            button(
                words("tournament-weekly", on=weekly),
                actions.tournament_weekly(tournament.id, not weekly),
            ),
            button(
                words("tournament-cancel"), actions.tournament_ask(tournament.id, Order.CANCEL), RED
            ),
        ),
        text(small(words("tournament-panel-note"))),
        row(back),
    )


def weekly_hour(tournament: Tournament, words: Words) -> str:
    """Say on whose clock a weekly tournament keeps its hour."""
    if not tournament.zone:
        return words("tournament-no-zone")
    first = datetime.fromtimestamp(tournament.first_at, ZoneInfo(tournament.zone))
    time, city = local_label(first, "E", words), zone_name(tournament.zone, words)
    return words("tournament-weekly-hour", time=time, city=city)


def _time_buttons(snapshot: Snapshot, words: Words) -> list[Component | None]:
    own = snapshot.tournament.id
    if snapshot.phase is Phase.RUNNING:
        return [button(words("tournament-end"), actions.tournament_ask(own, Order.END))]
    if snapshot.phase is not Phase.WAITING:
        return []
    skip = button(words("tournament-skip"), actions.tournament_ask(own, Order.SKIP))
    return [
        button(words("tournament-start"), actions.tournament_order(own, Order.START)),
        button(words("tournament-move"), actions.tournament_move(own)),
        skip if snapshot.tournament.weeks_left else None,
    ]


def _role_menu(snapshot: Snapshot, words: Words) -> Component | None:
    """The choice of a role, for as long as there is a ping still to come."""
    tournament = snapshot.tournament
    if not tournament.weeks_left and tournament.starts_at - snapshot.now <= REMINDER_SECONDS:
        return None
    custom_id, placeholder = actions.tournament_role(tournament.id), words("tournament-choose-role")
    return role_select(custom_id, placeholder, tournament.role_id)


def _removal(
    tournament: Tournament, at: int, entrants: list[Entrant], words: Words, *, several: bool
) -> Component | None:
    names = [words.person_label(each.name) for each in entrants]
    span = f" ({names[0][:2]}–{names[-1][:2]})" if several else ""
    options = (option(name, each.user_id) for name, each in zip(names, entrants, strict=True))
    return select(
        actions.tournament_pick(tournament.id, at),
        words("tournament-choose-player") + span,
        options,
    )
