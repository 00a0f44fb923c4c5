"""Draws a match's lobby, where players join before the game starts."""

from cogs.board.formats import format_pitch, format_select
from cogs.board.house_rules import house_rule_effects, house_rules_line, variables
from cogs.games import SCREENS, title
from cogs.ui import match_actions
from cogs.ui.names import safe
from cogs.ui.parts import (
    BLUE,
    GREEN,
    Component,
    Screen,
    button,
    option,
    panel,
    row,
    select,
    small,
    text,
    timestamp,
)
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.game import Level
from rules.match import MatchView
from rules.match.parts import Person, Seat


def lobby(match: MatchView, labels: SeatLabels, below: Component | None = None) -> Screen:
    """`below` takes the place of the usual last row."""
    words, house_rules, with_others = (
        labels.words,
        match.terms.house_rules,
        match.origin.with_others,
    )
    join, leave = words("join"), words("leave")
    if match.lobby.invited and not match.has_room:
        join, leave = words("accept"), words("decline")
    elif match.lobby.invited:
        join, leave = words("join-or-accept"), words("leave-or-decline")
    elif match.lobby.to_accept:
        join = words("join-or-accept")
    declined = ", ".join(map(_named, match.lobby.declined))
    how_to = words(f"{match.game}-how-to", **variables(match.game, house_rules))
    by_dm = SCREENS[match.game].cards and match.origin.cards_by_dm
    screen = panel(
        text(
            title(match.game, words),
            *_seats(match, labels),
            declined and small(words("lobby-declined", player=declined)),
        ),
        row(
            button(join, match_actions.join(match.id), BLUE) if with_others else None,
            button(words("start"), match_actions.start(match.id), GREEN),
            button(leave, match_actions.leave(match.id)) if with_others else None,
        ),
        row(_add_computer(match, Level.NORMAL, words)),
        _piece_select(match, labels),
        format_select(match_actions.lobby_format(match.id), match.game, house_rules, words),
        text(
            *map(small, how_to.splitlines()),
            small(words("lobby-card-by-dm")) if by_dm else "",
            *_rules_in_force(match, words),
        ),
        text(
            small(" · ".join(_terms(match, words))),
            small(f"{words('lobby-closes')} {timestamp(match.timing.deadline or 0)}"),
        ),
        colour=SCREENS[match.game].colour,
    )
    help_row = row(
        button(words("options"), match_actions.options(match.id)),
        button(words("more"), match_actions.more(match.id)),
    )
    return Screen([*screen.components, *filter(None, [below or help_row])])


def _rules_in_force(match: MatchView, words: Words) -> list[str]:
    game, house_rules = match.game, match.terms.house_rules
    if not house_rules:
        return []
    if match.format:  # The format menu already shows its name.
        return [small(format_pitch(game, match.format, words))]
    effects = house_rule_effects(game, house_rules, words)
    return [house_rules_line(game, house_rules, words), *effects]


def _seats(match: MatchView, labels: SeatLabels) -> list[str]:
    words, lobby = labels.words, match.lobby
    count = small(words("lobby-seats", count=len(match.seats), of=match.rules.seats[-1]))
    invitation = "lobby-invited" if match.origin.rematch_of else "lobby-challenged"
    invited = ", ".join(map(_named, lobby.invited))
    invited = invited and f"⚔️ {words(invitation, player=invited, count=len(lobby.invited))}"
    seats = list(enumerate(match.seats, 1))
    if not labels.crowded and len(lobby.invited) < 2:
        lines = [
            " · ".join(filter(None, [labels.tag(at), _note(match, s, words)])) for at, s in seats
        ]
        return [count, *lines, invited]
    # The host is marked with a crown, and whoever is waited for with an hourglass.
    marks = dict.fromkeys(lobby.to_accept, "⏳") | {lobby.host_id: "👑"}
    each = [
        f"{labels.piece(at)}\xa0{labels.name(at)}{marks.get(seat.user_id or 0, '')}"
        for at, seat in seats
    ]
    waiting = small(f"⏳ {words('lobby-must-accept')}") if lobby.to_accept else ""
    return [count, small(" · ".join(each)), waiting, invited and small(invited)]


def _note(match: MatchView, seat: Seat, words: Words) -> str:
    if seat.level:
        return words("lobby-computer", level=words(f"level-{seat.level}"))
    if seat.user_id == match.lobby.host_id:
        return words("lobby-host")
    return words("lobby-must-accept") if seat.user_id in match.lobby.to_accept else ""


def _named(person: Person) -> str:
    """Prefer the name, because a client that has not seen a person shows a mention as a number."""
    return f"**{name}**" if (name := safe(person.name)) else f"<@{person.id}>"


def _terms(match: MatchView, words: Words) -> list[str]:
    terms = [] if match.alone else [_pace(match, words)]
    if match.rules.in_set_up and match.quick_set_up:
        terms.append(words(f"{match.game}-quick-set-up", on=1))
    return [*terms, words(f"unrated-{match.unrated_because}" if match.unrated_because else "rated")]


def _pace(match: MatchView, words: Words) -> str:
    return words(f"pace-{match.terms.pace}", time=words.duration(match.turn_seconds))


def _add_computer(match: MatchView, level: Level, words: Words) -> Component | None:
    add = match_actions.add_computer(match.id, level, match.computers)
    return button(words(f"add-computer-{level}"), add) if match.has_room else None


def _piece_select(match: MatchView, labels: SeatLabels) -> Component | None:
    if len(match.rules.pieces) == match.rules.seats[-1]:
        return None
    free = (option(labels.words(f"piece-{p}"), p, labels.pieces[p]) for p in match.free_pieces)
    return select(match_actions.piece(match.id), labels.words("choose-piece"), free)
