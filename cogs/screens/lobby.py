"""Choosing a game, its lobby, and the host's options."""

from collections.abc import Callable

from cogs import actions
from cogs.actions import LobbySwitch
from cogs.names import safe
from cogs.screens.cast import Cast
from cogs.screens.fit import Block, Line, fitted, spare
from cogs.screens.formats import format_pitch, format_select
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.house import house_rule_effects, house_rules_line, variables
from cogs.screens.learn import offer
from cogs.screens.parts import (
    BLUE,
    GREEN,
    RED,
    Component,
    Screen,
    button,
    divider,
    option,
    panel,
    row,
    select,
    small,
    text,
    timestamp,
)
from cogs.words import Words
from rules.engine.lobby import INVITATION
from rules.engine.match import Table
from rules.engine.parts import Pace, Person, Seat
from rules.game import Level

_EFFECTS, _DECLINED, _HOW_TO, _CLOSES = range(1, 5)


def chooser(words: Words, choose: Callable[[str], actions.CustomId]) -> Screen:
    parts: list[Component | None] = [text(f"### {words('choose-game')}")]
    for game, screens in SCREENS.items():
        name = words(f"game-{game}")
        parts.append(divider())
        parts.append(text(f"**{name}**", words(f"{game}-pitch")))
        play = button(words("play-game", game=name), choose(game), BLUE, screens.icon)
        parts.append(row(play, offer(game, words)))
    return panel(*parts)


def lobby(table: Table, cast: Cast) -> Screen:
    words, house_rules, with_others = cast.words, table.terms.house_rules, table.origin.with_others
    join, leave = words("join"), words("leave")
    if table.lobby.invited and not table.has_room:
        join, leave = words("accept"), words("decline")
    elif table.lobby.invited:
        join, leave = words("join-or-accept"), words("leave-or-decline")
    elif table.lobby.to_accept:
        join = words("join-or-accept")
    declined = ", ".join(map(_named, table.lobby.declined))
    how_to = words(f"{table.game}-how-to", **variables(table.game, house_rules))
    by_dm = SCREENS[table.game].cards and table.origin.cards_by_dm
    blocks: list[Block] = [
        [Line(title(table.game, words)), *spare(0, *_seats(table, cast))],
        spare(_DECLINED, declined and small(words("lobby-declined", player=declined))),
        row(
            button(join, actions.join(table.id), BLUE) if with_others else None,
            button(words("start"), actions.start(table.id), GREEN),
            button(leave, actions.leave(table.id)) if with_others else None,
        ),
        row(_add_computer(table, Level.NORMAL, words)),
        _piece_select(table, cast),
        format_select(actions.lobby_format(table.id), table.game, house_rules, words),
        [
            *spare(_HOW_TO, "\n".join(map(small, how_to.splitlines()))),
            *spare(0, small(words("lobby-card-by-dm")) if by_dm else ""),
            *_rules_in_force(table, words),
        ],
        [
            Line(small(" · ".join(_terms(table, words)))),
            *spare(
                _CLOSES, small(f"{words('lobby-closes')} {timestamp(table.timing.deadline or 0)}")
            ),
        ],
    ]
    aids = row(
        button(words("options"), actions.options(table.id)),
        button(
            words("more"), (actions.guest_more if table.origin.guest else actions.more)(table.id)
        ),
    )
    return fitted(blocks, aids, SCREENS[table.game].colour)


def options(table: Table, words: Words, *, host: bool) -> Screen:
    """For the host. A moderator who is not the host gets only Cancel."""
    cancel = row(button(words("cancel"), actions.cancel(table.id), RED))
    heading, colour = text(f"### {words('options')}"), SCREENS[table.game].colour
    if not host:
        return panel(heading, cancel, colour=colour)

    def switch(which: LobbySwitch, key: str, on: bool) -> Component:
        return button(words(key, on=int(on)), actions.switch(table.id, which, not on))

    rules, quick = table.rules, f"{table.game}-quick-set-up"
    other_pace = Pace.SLOW if table.terms.pace is Pace.LIVE else Pace.LIVE
    house_rules = button(words("house-rules"), actions.house_rules(str(table.id)))
    return panel(
        heading,
        row(
            *(_add_computer(table, level, words) for level in rules.levels if level != Level.NORMAL)
        ),
        row(
            button(_pace(table, words), actions.pace(table.id, other_pace)),
            switch(LobbySwitch.QUICK_SET_UP, quick, table.quick_set_up)
            if rules.in_set_up
            else None,
            switch(LobbySwitch.COACHING, "switch-coaching", table.coaching)
            if rules.analysed
            else None,
            house_rules if rules.house_rules else None,
        ),
        _remove_select(table, cast_of(table.game, table.seats, words)),
        cancel,
        colour=colour,
    )


def _rules_in_force(table: Table, words: Words) -> list[Line]:
    game, house_rules = table.game, table.terms.house_rules
    if not house_rules:
        return []
    if table.format:  # The menu names it.
        return spare(_EFFECTS, small(format_pitch(game, table.format, words)))
    effects = spare(_EFFECTS, *house_rule_effects(game, house_rules, words))
    return [Line(house_rules_line(game, house_rules, words)), *effects]


def _seats(table: Table, cast: Cast) -> list[str]:
    words, lobby = cast.words, table.lobby
    count = small(words("lobby-seats", count=len(table.seats), of=table.rules.seats[-1]))
    invitation = "lobby-invited" if table.origin.rematch_of else "lobby-challenged"
    invited = ", ".join(map(_named, lobby.invited))
    invited = invited and f"⚔️ {words(invitation, player=invited, count=len(lobby.invited))}"
    seats = list(enumerate(table.seats, 1))
    if not cast.crowded and len(lobby.invited) < 2:
        lines = [
            " · ".join(filter(None, [cast.tag(at), _note(table, s, words)])) for at, s in seats
        ]
        return [count, *lines, invited]
    # The host is marked with a crown, and whoever is waited for with an hourglass.
    marks = dict.fromkeys(lobby.to_accept, "⏳") | {lobby.host_id: "👑"}
    each = [
        f"{cast.piece(at)}\xa0{cast.name(at)}{marks.get(seat.user_id or 0, '')}"
        for at, seat in seats
    ]
    waiting = small(f"⏳ {words('lobby-must-accept')}") if lobby.to_accept else ""
    return [count, small(" · ".join(each)), waiting, invited and small(invited)]


def _note(table: Table, seat: Seat, words: Words) -> str:
    if seat.level:
        return words("lobby-computer", level=words(f"level-{seat.level}"))
    if seat.user_id == table.lobby.host_id:
        return words("lobby-host")
    return words("lobby-must-accept") if seat.user_id in table.lobby.to_accept else ""


def _named(person: Person) -> str:
    """A mention shows as a number to whoever's client has not met that person."""
    return f"**{name}**" if (name := safe(person.name)) else f"<@{person.id}>"


def _terms(table: Table, words: Words) -> list[str]:
    terms = [] if table.alone else [_pace(table, words)]
    if table.rules.in_set_up and table.quick_set_up:
        terms.append(words(f"{table.game}-quick-set-up", on=1))
    return [*terms, words(f"unrated-{table.unrated_because}" if table.unrated_because else "rated")]


def _pace(table: Table, words: Words) -> str:
    return words(f"pace-{table.terms.pace}", time=words.duration(table.turn_seconds))


def _add_computer(table: Table, level: Level, words: Words) -> Component | None:
    add = actions.add_computer(table.id, level, table.computers)
    return button(words(f"add-computer-{level}"), add) if table.has_room else None


def _piece_select(table: Table, cast: Cast) -> Component | None:
    if len(table.rules.pieces) == table.rules.seats[-1]:
        return None
    free = (option(cast.words(f"piece-{p}"), p, cast.pieces[p]) for p in table.free_pieces)
    return select(actions.piece(table.id), cast.words("choose-piece"), free)


def _remove_select(table: Table, cast: Cast) -> Component | None:
    """A person's ID goes with their piece, since another may have it by the time of the choice."""
    others = [
        option(cast.label(number), f"{seat.piece}:{seat.user_id or 0}", cast.piece(number))
        for number, seat in enumerate(table.seats, 1)
        if seat.user_id != table.lobby.host_id
    ]
    if table.lobby.invited:
        others.append(option(cast.words("remove-challenge"), INVITATION))
    return select(actions.remove(table.id), cast.words("remove"), others)
