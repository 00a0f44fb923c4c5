"""A player's own note of what will happen when their turn comes."""

from cogs import actions
from cogs.screens import story
from cogs.screens.games import cast_of
from cogs.screens.parts import GREEN, GREY, Component, Screen, button, notice, row, small, text
from cogs.words import Words
from rules.engine.match import Table

_LINES_TOLD = 3


def next_turn(table: Table, seat: int, words: Words) -> Screen:
    """With what last befell them, which the board may have had room for only in signs."""
    game, cast = table.game, cast_of(table.game, table.seats, words)
    since = story.since_own_turn(game, table.recent, seat)
    told = story.latest(game, table.recent, since, cast, [seat])
    lines = [small(each.line) for each in told if each.personal and not each.opening][-_LINES_TOLD:]
    lines.append(_kept(table, seat, words) or words("kept-none"))
    if table.leaves_routine:
        lines.append(small(words(f"{game}-routine-about")))
    return notice("\n".join(lines), *_controls(table, words))


def below_card(table: Table, seat: int, words: Words) -> list[Component]:
    choices, said = table.steps_ahead(seat), _kept(table, seat, words)
    if not said and len(choices) > 1 and seat != table.to_move:
        said = small(words("kept-tip"))
    parts = [text(said) if said else None, row(*_controls(table, words))]
    return [*filter(None, parts)] if choices else []


def _kept(table: Table, seat: int, words: Words) -> str:
    routine = table.kept in table.steps_ahead(seat)[:1]
    return table.kept and words(f"{table.game}-kept", routine=int(routine))


def _controls(table: Table, words: Words) -> list[Component | None]:
    on = table.leaves_routine
    label = words(f"{table.game}-routine", on=int(on))
    return [
        button(words("take-back"), actions.take_back(table.id)) if table.kept else None,
        button(label, actions.leave_routine(table.id, not on), GREEN if on else GREY),
    ]
