"""Choosing a game, and its lobby."""

from collections.abc import Callable

from cogs import actions
from cogs.actions import LobbySwitch
from cogs.names import safe
from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS, title
from cogs.screens.house import house_rules_in_full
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
from rules.engine.parts import NO_SERVER, Pace, Person
from rules.game import Level


def chooser(words: Words, choose: Callable[[str], actions.CustomId]) -> Screen:
    parts: list[Component | None] = [text(f"### {words('choose-game')}")]
    for game, screens in SCREENS.items():
        name = words(f"game-{game}")
        parts.append(divider())
        parts.append(text(f"**{name}**", words(f"{game}-pitch")))
        parts.append(row(button(words("play-game", game=name), choose(game), BLUE, screens.icon)))
    return panel(*parts)


def lobby(table: Table, cast: Cast) -> Screen:
    words, game = cast.words, SCREENS[table.game]
    rated = table.unrated_because
    return panel(
        text(title(table.game, words), words(f"{table.game}-how-to")),
        divider(),
        text(*_seats(table, cast)),
        house_rules_in_full(table.game, table.terms.house_rules, words),
        _main_buttons(table, words),
        _computer_buttons(table, words) if table.has_room else None,
        _piece_select(table, cast),
        _remove_select(table, cast),
        divider(),
        _switches(table, words),
        text(
            small(words(f"unrated-{rated}" if rated else "rated")),
            small(f"{words('lobby-closes')} {timestamp(table.timing.deadline or 0)}"),
            small(f"{words('seed-hash')} {table.seed_hash}"),
        ),
        colour=game.colour,
    )


def _seats(table: Table, cast: Cast) -> list[str]:
    words = cast.words
    lines = [small(words("lobby-seats", count=len(table.seats), of=table.rules.seats[-1]))]
    for number, seat in enumerate(table.seats, 1):
        if seat.level:
            note = words("lobby-computer", level=words(f"level-{seat.level}"))
        elif seat.user_id == table.lobby.host_id:
            note = words("lobby-host")
        else:
            note = words("lobby-must-accept") if seat.user_id in table.lobby.to_accept else ""
        lines.append(f"{cast.tag(number)} · {note}" if note else cast.tag(number))
    invited = "lobby-invited" if table.origin.rematch_of else "lobby-challenged"
    lines += [f"⚔️ {words(invited, player=_named(person))}" for person in table.lobby.invited]
    lines += [small(words("lobby-declined", player=_named(p))) for p in table.lobby.declined]
    return lines


def _named(person: Person) -> str:
    """A mention shows as a number to whoever's client has not met that person."""
    return f"**{name}**" if (name := safe(person.name)) else f"<@{person.id}>"


def _main_buttons(table: Table, words: Words) -> Component | None:
    join, leave = words("join"), words("leave")
    if table.lobby.invited and not table.has_room:
        join, leave = words("accept"), words("decline")
    elif table.lobby.invited:
        join, leave = words("join-or-accept"), words("leave-or-decline")
    elif table.lobby.to_accept:
        join = words("join-or-accept")
    with_others = table.origin.guild_id != NO_SERVER
    return row(
        button(join, actions.join(table.id), BLUE) if with_others else None,
        button(leave, actions.leave(table.id)) if with_others else None,
        button(words("start"), actions.start(table.id), GREEN),
        button(words("cancel"), actions.cancel(table.id), RED),
    )


def _computer_buttons(table: Table, words: Words) -> Component | None:
    def add(level: Level) -> Component:
        custom_id = actions.add_computer(table.id, level, table.computers)
        return button(words(f"add-computer-{level}"), custom_id)

    return row(*map(add, sorted(table.rules.levels, key=lambda level: level is not Level.NORMAL)))


def _piece_select(table: Table, cast: Cast) -> Component | None:
    words = cast.words
    if len(table.rules.pieces) == table.rules.seats[-1]:
        return None
    options = (
        option(words(f"piece-{piece}"), piece, cast.pieces[piece]) for piece in table.free_pieces
    )
    return select(actions.piece(table.id), words("choose-piece"), options)


def _remove_select(table: Table, cast: Cast) -> Component | None:
    options = [
        option(cast.label(number), seat.piece, cast.piece(number))
        for number, seat in enumerate(table.seats, 1)
        if seat.user_id != table.lobby.host_id
    ]
    if table.lobby.invited:
        options.append(option(cast.words("remove-challenge"), INVITATION))
    return select(actions.remove(table.id), cast.words("remove"), options)


def _switches(table: Table, words: Words) -> Component | None:
    def switch(which: LobbySwitch, key: str, on: bool) -> Component:
        return button(words(key, on=int(on)), actions.switch(table.id, which, not on))

    pace, rules, quick = table.terms.pace, table.rules, f"{table.game}-quick-set-up"
    label = words(f"pace-{pace}", time=words.duration(table.turn_seconds))
    return row(
        button(label, actions.pace(table.id, Pace.SLOW if pace is Pace.LIVE else Pace.LIVE)),
        switch(LobbySwitch.QUICK_SET_UP, quick, table.quick_set_up) if rules.in_set_up else None,
        switch(LobbySwitch.COACHING, "switch-coaching", table.coaching) if rules.analysed else None,
        button(words("house-rules"), actions.house_rules(str(table.id)))
        if rules.house_rules
        else None,
    )
