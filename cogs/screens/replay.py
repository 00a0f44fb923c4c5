"""Stepping through a finished game."""

from collections.abc import Sequence
from datetime import UTC, datetime

from cogs import actions
from cogs.screens import story
from cogs.screens.facts import outcome
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.parts import (
    ROOM,
    Screen,
    button,
    notice,
    option,
    panel,
    quote,
    row,
    select,
    small,
    text,
)
from cogs.screens.roster import roster
from cogs.screens.tiles import Tiles, drawing
from cogs.words import Words
from rules.engine.match import Table
from rules.game import Event, State
from rules.record import Record
from rules.telling import told_moments


def replay_list(tables: Sequence[Table], words: Words) -> Screen:
    options = []
    for table in tables:
        cast, winner = cast_of(table.game, table.seats, words), table.position.winner
        day = datetime.fromtimestamp(table.ending.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        outcome = (
            words("replay-won", player=cast.label(winner)) if winner else words("replay-stopped")
        )
        players = ", ".join(cast.label(seat) for seat in range(1, len(table.seats) + 1))
        options.append(option(players, table.id, SCREENS[table.game].icon, f"{outcome} · {day}"))
    menu = select(actions.choose_replay(), words("replay-choose"), options)
    return panel(text(f"### {words('replay')}"), menu) if menu else notice(words("replay-none"))


def frames(record: Record) -> list[tuple[State, list[Event]]]:
    """The position before each decision and at the end, each with the events that led to it."""
    start = record.start()
    found: list[tuple[State, list[Event]]] = [] if start.chances() else [(start, [])]
    events: list[Event] = []
    for moment in told_moments(record):
        events += moment.events
        if not moment.after.chances():
            found.append((moment.after, events))
            events = []
    return found


def replay(table: Table, record: Record, number: int, words: Words, tiles: Tiles = None) -> Screen:
    """Frame `number`, from 1, with every card face up."""
    cast, game, reel = cast_of(table.game, table.seats, words), SCREENS[table.game], frames(record)
    number = max(1, min(number, len(reel)))
    state, events = reel[number - 1]
    if number > 1 and (drawn := reel[number - 2][1][-1:]) and drawn[0].kind == game.prompted:
        events = drawn + events  # It came a frame before the move that it led to.
    last = len(reel)
    goals = {"first": 1, "back": number - 1, "next": number + 1, "last": last}
    buttons = [
        button(
            words(f"replay-{name}"),
            actions.frame(table.id, goal, name),
            disabled=goal == number or not 1 <= goal <= last,
        )
        for name, goal in goals.items()
    ]
    told = [each.line for each in story.latest(table.game, events, len(events), cast, ())]
    if number == last and record.stopped:
        told.append(outcome(table.game, state, record.stopped, cast))
    seats, picture = roster(table.game, state, cast), drawing(table.game, state, cast, tiles)
    seats += filter(None, [game.countdown(state, cast)])
    if len("\n> ".join([picture, *seats, *told])) > ROOM:  # Tiles are long, and so can names be.
        picture = drawing(table.game, state, cast, None)
    return panel(
        text(title(table.game, words), small(words("replay-frame", number=number, of=last))),
        text(picture),
        text(*seats),
        quote(told),
        row(*buttons),
        row(button(words("replay-download"), actions.record(table.id))),
        colour=game.colour,
    )
