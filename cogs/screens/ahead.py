"""A player's own note of what will happen when their turn comes, and My card, which has it too.

These are private messages, which cannot always be edited. So they name the round that a choice
was made for, and are still true after it.
"""

from cogs import actions
from cogs.screens import story
from cogs.screens.games import SCREENS, cast_of
from cogs.screens.parts import GREEN, GREY, Component, Screen, button, notice, row, small, text
from cogs.words import Words
from rules.engine.match import Table
from rules.refusal import Refusal

_LINES_TOLD = 3


def next_round(table: Table, seat: int) -> int:
    return SCREENS[table.game].next_round(table.view, seat)


def next_turn(table: Table, seat: int, words: Words, dropped_round: int = 0) -> Screen:
    """With what last befell them, which the board may have had room for only in signs."""
    game, cast = table.game, cast_of(table.game, table.seats, words)
    since = story.since_own_turn(game, table.recent, seat)
    told = story.latest(game, table.recent, since, cast, [seat])
    lines = [small(each.line) for each in told if each.personal and not each.opening][-_LINES_TOLD:]
    lines.append(_kept(table, seat, words, dropped_round) or words("kept-none"))
    if table.leaves_routine:
        lines.append(small(words(f"{game}-routine-about")))
    return notice("\n".join(lines), *_controls(table, words))


def my_card(table: Table, seat: int, words: Words, dropped_round: int = 0) -> Screen:
    """The game's own panel, or why there is no card, with what is kept below it."""
    if (cards := SCREENS[table.game].cards) is None:
        raise Refusal("old-button")
    try:
        panel = cards.panel(table, seat, words)
    except Refusal as no_card:
        panel = notice(words.refusal(no_card))
    if choices := table.steps_ahead(seat):
        said = _kept(table, seat, words, dropped_round)
        if not said and len(choices) > 1 and seat != table.to_move:
            said = small(words("kept-tip"))
        below = [text(said) if said else None, row(*_controls(table, words))]
        panel.components.extend(filter(None, below))
    return panel


def _kept(table: Table, seat: int, words: Words, dropped_round: int) -> str:
    if not table.kept:
        return words("kept-dropped", round=dropped_round) if dropped_round else ""
    routine = int(table.kept in table.steps_ahead(seat)[:1])
    chosen = words(f"{table.game}-kept", routine=routine, round=next_round(table, seat))
    return f"{chosen}\n{small(words('kept-once'))}"


def _controls(table: Table, words: Words) -> list[Component | None]:
    on = table.leaves_routine
    label = words(f"{table.game}-routine", on=int(on))
    return [
        button(words("take-back"), actions.take_back(table.id)) if table.kept else None,
        button(label, actions.leave_routine(table.id, not on), GREEN if on else GREY),
    ]
