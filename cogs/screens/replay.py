"""Stepping through a finished game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil

from cogs import actions
from cogs.names import safe
from cogs.screens.cast import Called, Cast
from cogs.screens.facts import outcome
from cogs.screens.fit import Block, Line, fitted, picture, spare
from cogs.screens.games import SCREENS, cast_of
from cogs.screens.parts import (
    Screen,
    button,
    notice,
    option,
    panel,
    percent,
    row,
    select,
    small,
    text,
)
from cogs.screens.roster import roster
from cogs.screens.tiles import Tiles, drawing
from cogs.screens.turns import Turn, numbered
from cogs.words import Words
from rules.analysis.results import Odds
from rules.engine.match import Table
from rules.frozen import replace
from rules.game import State

_MOST_JUMPS = 24  # And the last turn, which is all that a select holds.
_FAVOURITES, _SHORT_NAME = 4, 10
_OTHER_LINES, _FIRST_LINE = 1, 2


def replay_list(tables: Sequence[Table], words: Words) -> Screen:
    options = []
    for table in tables:
        cast, winner = cast_of(table.game, table.seats, words), table.position.winner
        day = datetime.fromtimestamp(table.ending.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        end = words("replay-won", player=cast.label(winner)) if winner else words("replay-stopped")
        players = ", ".join(cast.label(seat) for seat in range(1, len(table.seats) + 1))
        options.append(option(players, table.id, SCREENS[table.game].icon, f"{end} · {day}"))
    menu = select(actions.choose_replay(), words("replay-choose"), options)
    return panel(text(f"### {words('replay')}"), menu) if menu else notice(words("replay-none"))


def replay(
    table: Table,
    turns: Sequence[Turn],
    number: int,
    odds: Odds | None,
    words: Words,
    tiles: Tiles = None,
) -> Screen:
    """What happened on one turn, and how things stood after it, with every card face up."""
    cast, game, last = cast_of(table.game, table.seats, words), SCREENS[table.game], len(turns) - 1
    state = turns[number].after

    def tersely() -> str:
        cut = tuple(Called(label, safe(label[:_SHORT_NAME])) for label, _ in cast.called)
        terse = replace(cast, called=cut, terse=True)
        return small(numbered(table.game, number, turns[number].events, terse)[0])

    goals = {"first": 0, "back": number - 1, "next": number + 1, "last": last}
    buttons = [
        button(
            words(f"replay-{name}"),
            actions.frame(table.id, goal + 1, name),
            disabled=goal == number or not 0 <= goal <= last,
        )
        for name, goal in goals.items()
    ]
    stops = [*range(0, last, ceil(last / _MOST_JUMPS) or 1), last]
    jumps = [option(words("turn", number=str(stop)), stop) for stop in stops]
    told = numbered(table.game, number, turns[number].events, cast)
    story = [Line(line, _FIRST_LINE, shorter=tersely) for line in told[:1]]
    story += spare(_OTHER_LINES, *told[1:])
    if number == last and table.ending.stopped:
        story.append(Line(outcome(table.game, state, table.ending.stopped, cast)))
    heading = f"### {game.icon} {words('replay-turn', number=str(number), of=str(last))}"
    blocks: list[Block] = [
        [Line(heading), picture(drawing(table.game, state, cast, tiles))],
        story,
        [
            *where_all_stand(table, state, words),
            *([Line(small(_odds(state, odds, cast)))] if odds else []),
        ],
        row(*buttons, button(words("replay-download"), actions.record(table.id))),
        select(actions.jump(table.id), words("replay-jump"), jumps),
    ]
    return fitted(blocks, None, game.colour, private=True)


def where_all_stand(table: Table, state: State, words: Words) -> list[Line]:
    """With their cards and dice, as far as `state` shows them."""
    name, cast = table.game, cast_of(table.game, table.seats, words)
    terse = cast_of(name, table.seats, words, terse=True)
    if table.rules.in_set_up and table.rules.in_set_up(state):
        return spare(_OTHER_LINES, *roster(name, state, terse))
    seats = Line("\n".join(roster(name, state, cast)))
    seats.shorter = lambda: "\n".join(roster(name, state, terse, short=True))
    countdown = SCREENS[name].countdown(state, terse)
    return [seats, Line(small(countdown))] if countdown else [seats]


def _odds(state: State, odds: Odds, cast: Cast) -> str:
    """People before computers, where there is no room for all."""
    seats = sorted(
        state.playing(), key=lambda s: (bool(cast.seats[s - 1].level), -odds.by_seat[s - 1])
    )
    each = (
        f"{cast.piece(s)}\xa0{percent(odds.by_seat[s - 1])}%" for s in sorted(seats[:_FAVOURITES])
    )
    return f"{cast.words('odds-exact' if odds.exact else 'odds-estimated')}: {' '.join(each)}"
