"""Formats a move together with the win chance that it gives."""

from cogs.games import SCREENS
from cogs.ui.names import escaped
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State


def chance_of(game: str, view: State, step: str, chance: float, labels: SeatLabels) -> str:
    move = escaped(SCREENS[game].step_label(view, step, labels))
    return f"**{labels.words.chance(chance)}%** {move}"
