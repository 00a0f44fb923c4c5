"""The chance of winning that each move gives."""

from cogs.names import escaped
from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS, cast_of
from cogs.screens.parts import Screen, panel, small, text
from cogs.words import Words
from rules.analysis.results import Hint
from rules.engine.match import Table
from rules.game import State

_MOST_HINTS = 12


def hint_panel(table: Table, advice: Hint, words: Words) -> Screen:
    cast, game = cast_of(table.game, table.seats, words), SCREENS[table.game]
    moves = [*{game.choice(step): (step, odds) for step, odds in advice.moves}.values()]
    lines = [chance_of(table.game, table.position, *move, cast) for move in moves[:_MOST_HINTS]]
    note = words("hint-exact" if advice.exact else "hint-estimated")
    return panel(text(f"### {words('hint')}", *lines, small(note)), colour=game.colour)


def chance_of(game: str, view: State, step: str, chance: float, cast: Cast) -> str:
    return f"**{cast.words.chance(chance)}%** {escaped(SCREENS[game].step_label(view, step, cast))}"
