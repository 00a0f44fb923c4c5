"""Puts win chances into words, for a move or for every player."""

from cogs.games import SCREENS
from cogs.ui.names import escaped
from cogs.ui.parts import percent
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State
from rules.match import MatchView


def chance_of(game: str, view: State, step: str, chance: float, labels: SeatLabels) -> str:
    move = escaped(SCREENS[game].step_label(view, step, labels))
    return f"**{labels.words.chance(chance)}%** {move}"


def odds_lines(match: MatchView, labels: SeatLabels) -> list[str]:
    """Return a title and each player's chance, the favourite first. They exist when coaching."""
    if not (match.is_open and (odds := match.odds)):
        return []
    chances = [percent(chance) for chance in odds.by_seat]
    if len(chances) == 2:
        chances[1] = 100 - chances[0]  # Rounding each by itself could add up to 101.
    seats = sorted(match.position.playing(), key=lambda seat: -chances[seat - 1])
    title = labels.words("odds-exact" if odds.exact else "odds-estimated")
    return [f"**{title}**", *(f"{labels.tag(seat)} {chances[seat - 1]}%" for seat in seats)]
