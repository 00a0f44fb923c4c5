"""The Hint panel, which lists the chance of winning after each move."""

from cogs.board.chances import chance_of
from cogs.games import SCREENS, seat_labels
from cogs.ui.parts import Screen, panel, small, text
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.match import MatchView

_MOST_HINTS = 12
_MOST_ALIKE = 4
"""A longer list in which every move has the same chance is told in one line."""


def hint_panel(match: MatchView, advice: Hint, words: Words) -> Screen:
    labels, game = seat_labels(match.game, match.seats, words), SCREENS[match.game]
    # Several steps can be the same choice to a player, and are then listed once.
    by_choice = {game.choice(step): (step, odds) for step, odds in advice.moves}
    moves = list(by_choice.values())
    lines = [chance_of(match.game, match.position, *move, labels) for move in moves[:_MOST_HINTS]]
    chances = {words.chance(odds) for _, odds in moves}
    if len(moves) > _MOST_ALIKE and len(chances) == 1:
        lines = [f"**{chances.pop()}%** {words('hint-all-alike')}"]
    note = words("hint-exact" if advice.exact else "hint-estimated")
    return panel(text(f"### {words('hint')}", *lines, small(note)), colour=game.colour)
