"""Draws a match's lobby, where players join before the game starts."""

from collections.abc import Sequence

from cogs.board.formats import format_select
from cogs.board.house_rules import house_rules_in_full, rule_names, variables
from cogs.games import SCREENS, title
from cogs.ui import match_actions
from cogs.ui.names import plain, safe
from cogs.ui.parts import (
    BLUE,
    GREEN,
    GREY,
    Component,
    Screen,
    button,
    divider,
    fitting,
    notice,
    option,
    panel,
    row,
    select,
    small,
    text,
    timestamp,
)
from cogs.ui.rivals import greeting
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.game import Level
from rules.match import MatchView
from rules.match.parts import Change, Person

_MOST_LINES_OF_PLAYERS = 4
_ROOM_FOR_NAMES = 200
"""The characters for one list of names. Eleven very long ones would overfill the message."""


def lobby(
    match: MatchView,
    labels: SeatLabels,
    below: Component | None = None,
    added: Sequence[Component | None] = (),
) -> Screen:
    """Say what the game is, then who plays, then what to press. `below` replaces the last row."""
    if match.origin.own_boards:
        return _own_lobby(match, labels, added)
    words, game, house_rules = labels.words, match.game, match.terms.house_rules
    how_to = words(f"{game}-how-to", **variables(game, house_rules))
    screen = panel(
        text(title(game, words), *map(small, how_to.splitlines())),
        house_rules_in_full(game, house_rules, words),
        text(*map(small, _terms(match, words))),
        divider(),
        text(*_players(match, labels), *_invitations(match, words)),
        _change_to_accept(match, words),
        _answers(match, words),
        _seat_buttons(match, words),
        _piece_select(match, labels),
        format_select(match_actions.lobby_format(match.id), game, house_rules, words),
        *added,
        colour=SCREENS[game].colour,
    )
    last_row = below or row(
        button(words("options"), match_actions.options(match.id)),
        button(words("more"), match_actions.more(match.id)),
    )
    return Screen([*screen.components, *filter(None, [last_row])])


def _own_lobby(match: MatchView, labels: SeatLabels, added: Sequence[Component | None]) -> Screen:
    """A rematch in one player's DM has nothing to set up, and only that player's buttons."""
    words, viewer_id, buttons = labels.words, match.viewer_id, []
    if viewer_id in match.awaited_ids:
        buttons.append(button(words("accept"), match_actions.accept(match.id), GREEN))
        buttons.append(button(words("decline"), match_actions.decline(match.id)))
    if viewer_id == match.lobby.host_id and not match.why_not_start:
        buttons.append(button(words("start"), match_actions.start(match.id), GREEN))
    if viewer_id in match.people:
        buttons.append(button(words("leave"), match_actions.leave(match.id)))
    return panel(
        text(title(match.game, words), *map(small, _terms(match, words))),
        divider(),
        text(*_players(match, labels), *_invitations(match, words)),
        *added,
        row(*buttons),
        colour=SCREENS[match.game].colour,
    )


def closed_lobby(match: MatchView, words: Words) -> Screen:
    """Where the bot is only a visitor, some readers have none of its commands."""
    another = words("lobby-open-another") if match.origin.visited is None else ""
    why = words(f"stopped-{match.ending.stopped}")
    return notice(f"{title(match.game, words)}\n{why} {another}".strip())


def add_computer_button(match: MatchView, level: Level, words: Words) -> Component | None:
    add = match_actions.add_computer(match.id, level, match.computers)
    return button(words(f"add-computer-{level}"), add) if match.has_room else None


def _terms(match: MatchView, words: Words) -> list[str]:
    terms = []
    if not match.alone:
        time = words.duration(match.turn_seconds)
        terms.append(words(f"lobby-pace-{match.terms.pace}", time=time))
    if match.rules.in_set_up and match.quick_set_up:
        terms.append(words(f"{match.game}-quick-set-up-on"))
    if SCREENS[match.game].cards and match.origin.cards_by_dm:
        terms.append(words("lobby-card-by-dm"))
    if match.coaching:
        terms.append(words("lobby-coaching"))
    terms.append(words(f"unrated-{match.unrated_because}" if match.unrated_because else "rated"))
    return [*terms, f"{words('lobby-closes')} {timestamp(match.timing.deadline or 0)}."]


def _players(match: MatchView, labels: SeatLabels) -> list[str]:
    words, players = labels.words, []
    is_crowded = len(match.seats) > _MOST_LINES_OF_PLAYERS
    for number, seat in enumerate(match.seats, 1):
        player = labels.tag(number)
        if seat.level:
            player += f" ({words('lobby-computer', level=words(f'level-{seat.level}'))})"
        elif seat.user_id == match.lobby.host_id:
            player += f" ({words('lobby-host')})"
        if seat.rival and not is_crowded:
            player += f"\n{small(greeting(seat.rival, match.id, words))}"
        players.append(player)
    if is_crowded:
        players = [", ".join(players)]
    return [words("lobby-seats", count=len(match.seats), of=match.rules.seats[-1]), *players]


def _invitations(match: MatchView, words: Words) -> list[str]:
    invited, declined, lines = match.lobby.invited, match.lobby.declined, []
    if invited:
        invitation = "lobby-invited" if match.origin.rematch_of else "lobby-challenged"
        lines.append(words(invitation, player=_named(*invited)))
    if declined:
        lines.append(words("lobby-declined", player=_named(*declined), count=len(declined)))
    return lines


def _yet_to_accept(match: MatchView) -> list[Person]:
    """Someone who has become the host meanwhile accepts by pressing Start."""
    ids = {*match.lobby.to_accept} - {match.lobby.host_id}
    return [Person(s.user_id, s.name) for s in match.seats if s.user_id and s.user_id in ids]


def _change_to_accept(match: MatchView, words: Words) -> Component | None:
    people = _yet_to_accept(match)
    if not people:
        return None
    changed, lines = match.lobby.changed, _changed_rules(match, words)
    if Change.PACE in changed:
        lines.append(words("changed-pace", time=words.duration(match.turn_seconds)))
    if Change.COACHING in changed and match.coaching:
        lines.append(words("changed-coaching"))
    if Change.RATING in changed:
        lines.append(words("changed-unrated" if match.unrated_because else "changed-rated"))
    waiting = words("lobby-must-accept", player=_named(*people), count=len(people))
    return text(waiting, *(f"- {line}" for line in lines))


def _changed_rules(match: MatchView, words: Words) -> list[str]:
    changed, in_force = match.lobby.changed_rules, match.terms.house_rules.keys()
    if changed and match.format:
        return [words("changed-format", format=words(f"format-{match.format.name}"))]
    lines = []
    if added := changed & in_force:
        lines.append(words("changed-rules-on", rules=rule_names(match.game, added, words)))
    if dropped := changed - in_force:
        lines.append(words("changed-rules-off", rules=rule_names(match.game, dropped, words)))
    return lines


def _answers(match: MatchView, words: Words) -> Component | None:
    """Everyone sees the same buttons, so one that is meant for one person has their name on it."""
    asked = [*match.lobby.invited, *_yet_to_accept(match)]
    if not asked:
        return None
    accept, decline = words("accept"), words("decline")
    if len(asked) == 1 and (name := plain(asked[0].name)):
        accept, decline = words("accept-named", player=name), words("decline-named", player=name)
    return row(
        button(accept, match_actions.accept(match.id), BLUE),
        button(decline, match_actions.decline(match.id)) if match.lobby.invited else None,
    )


def _seat_buttons(match: MatchView, words: Words) -> Component | None:
    with_others = match.origin.with_others
    join = button(words("join"), match_actions.join(match.id), BLUE)
    start = match_actions.start(match.id)
    return row(
        join if with_others and match.has_room else None,
        button(words("start"), start, GREY if match.why_not_start else GREEN),
        button(words("leave"), match_actions.leave(match.id)) if with_others else None,
        add_computer_button(match, Level.NORMAL, words),
    )


def _named(*people: Person) -> str:
    """Prefer the name, because a client that has not seen a person shows a mention as a number."""
    names = [f"**{name}**" if (name := safe(each.name)) else f"<@{each.id}>" for each in people]
    count = fitting(names, _ROOM_FOR_NAMES)
    return ", ".join(names if count == len(names) else [*names[:count], "…"])


def _piece_select(match: MatchView, labels: SeatLabels) -> Component | None:
    if len(match.rules.pieces) == match.rules.seats[-1]:
        return None
    free = (option(labels.words(f"piece-{p}"), p, labels.pieces[p]) for p in match.free_pieces)
    return select(match_actions.piece(match.id), labels.words("choose-piece"), free)
