"""Choosing a game, and its lobby."""

from cogs.screens.cast import PIECES, Cast
from cogs.screens.games import SCREENS, title
from cogs.screens.house import house_rules_in_full
from cogs.screens.parts import (
    BLUE,
    GREEN,
    RED,
    Component,
    Screen,
    address,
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
from rules.engine.match import EASY, HARD, LIVE, NO_SERVER, NORMAL, SLOW, Table


def chooser(words: Words, *travelling: str | int) -> Screen:
    """`travelling` is the rest of what was asked for, which each button carries along."""
    parts: list[Component | None] = [text(f"### {words('choose-game')}")]
    for game, screens in SCREENS.items():
        name = words(f"game-{game}")
        choice = address("choose", game, *travelling)
        parts.append(divider())
        parts.append(text(f"**{name}**", words(f"{game}-pitch")))
        parts.append(row(button(words("play-game", game=name), choice, BLUE, screens.ICON)))
    return panel(*parts)


def lobby(table: Table, cast: Cast) -> Screen:
    words, game = cast.words, SCREENS[table.game]
    rated = table.unrated_because
    return panel(
        text(title(table.game, words), words(f"{table.game}-how-to")),
        divider(),
        text(*_seats(table, cast)),
        house_rules_in_full(table.game, table.options.house_rules, words),
        _main_buttons(table, words),
        _computer_buttons(table, words) if table.has_room else None,
        _piece_select(table, words),
        _remove_select(table, cast),
        divider(),
        _switches(table, words),
        text(
            small(words(f"unrated-{rated}" if rated else "rated")),
            small(f"{words('lobby-closes')} {timestamp(table.deadline or 0)}"),
            small(f"{words('seed-hash')} {table.seed_hash}"),
        ),
        colour=game.COLOUR,
    )


def _seats(table: Table, cast: Cast) -> list[str]:
    words = cast.words
    lines = [small(words("lobby-seats", count=len(table.seats), of=table.rules.seats[-1]))]
    for number, seat in enumerate(table.seats, 1):
        if seat.level:
            note = words("lobby-computer", level=words(f"level-{seat.level}"))
        elif seat.user_id == table.host_id:
            note = words("lobby-host")
        else:
            note = "" if seat.accepted else words("lobby-must-accept")
        lines.append(f"{cast.tag(number)} · {note}" if note else cast.tag(number))
    if table.invited_id:
        lines.append(f"⚔️ {words('lobby-challenged', player=f'<@{table.invited_id}>')}")
    return lines


def _main_buttons(table: Table, words: Words) -> Component | None:
    join, leave = words("join"), words("leave")
    if table.invited_id and len(table.seats) + 1 == table.rules.seats[-1]:
        join, leave = words("accept"), words("decline")
    elif not all(seat.accepted for seat in table.seats):
        join = words("join-or-accept")
    with_others = table.guild_id != NO_SERVER
    return row(
        button(join, address("join", table.id), BLUE) if with_others else None,
        button(leave, address("leave", table.id)) if with_others else None,
        button(words("start"), address("start", table.id), GREEN),
        button(words("cancel"), address("cancel", table.id), RED),
    )


def _computer_buttons(table: Table, words: Words) -> Component | None:
    def add(level: str) -> Component:
        custom_id = address("computer", table.id, level, table.computers)
        return button(words(f"add-computer-{level}"), custom_id)

    return row(add(NORMAL), add(EASY), add(HARD))


def _piece_select(table: Table, words: Words) -> Component | None:
    if len(table.rules.pieces) == table.rules.seats[-1]:
        return None
    options = (option(words(f"piece-{piece}"), piece, PIECES[piece]) for piece in table.free_pieces)
    return select(address("piece", table.id), words("choose-piece"), options)


def _remove_select(table: Table, cast: Cast) -> Component | None:
    options = [
        option(cast.label(number), seat.piece, cast.piece(number))
        for number, seat in enumerate(table.seats, 1)
        if seat.user_id != table.host_id
    ]
    if table.invited_id:
        options.append(option(cast.words("remove-challenge"), INVITATION))
    return select(address("remove", table.id), cast.words("remove"), options)


def _switches(table: Table, words: Words) -> Component | None:
    def switch(name: str, on: bool) -> Component:
        label = words(f"switch-{name.replace('_', '-')}", on=int(on))
        return button(label, address("switch", table.id, name, int(not on)))

    pace = table.options.pace
    label = words(f"pace-{pace}", time=words.duration(table.turn_seconds))
    return row(
        button(label, address("pace", table.id, SLOW if pace == LIVE else LIVE)),
        switch("quick_build", table.quick_build) if table.rules.building else None,
        switch("coaching", table.coaching),
        button(words("house-rules"), address("house", table.id)),
    )
