"""Decides whether a position makes a fair puzzle, and how hard that puzzle is."""

from math import log2
from random import Random

from rules.analysis.results import Hint
from rules.games import GAMES
from rules.games.game import Level, State
from rules.games.migration.state import Migration

LEAST_LEAD = 0.02
ERRORS_AHEAD = 3
"""Where the chances are estimates, the best move must lead by this many times their error."""
_USUAL_RATING, _USUAL_LEAD = 1100, 0.1
_FOR_HALF_THE_LEAD, _FOR_A_MISS = 200, 400


def is_fair(view: State) -> bool:
    """Whether there is a choice, the board shows all that matters, and no move ends the game.

    Migration's board does not show that a turn is the last in a river, or that the square under a
    piece is fresh. A move that ends the game says so on its button.
    """
    if isinstance(view, Migration):
        stretch_at = view.board.stretch_at
        under = (stretch_at[p.square].grazing & ~p.used & 1 << p.square for p in view.herd)
        if view.owed or any(under):
            return False
    return len(view.legal()) > 1 and not any(view.apply(step)[0].winner for step in view.legal())


def clear_chances(advice: Hint) -> dict[str, float]:
    """Each move's chance to three places, the best first. It is empty if none is clearly best."""
    chances = {step: max(1, round(1000 * chance)) / 1000 for step, chance in advice.moves}
    (_, first), (_, second), *_ = advice.moves
    return chances if first - second >= max(LEAST_LEAD, ERRORS_AHEAD * advice.noise) else {}


def computer_finds(game: str, view: State, best: str) -> bool:
    """Whether the normal computer plays the best move, however it breaks a tie."""
    normal, rng = GAMES[game].simple_players[Level.NORMAL], Random(0)
    return all(normal(view, rng) == best for _ in range(8))


def difficulty(lead: float, computer_finds_it: bool) -> int:
    """A puzzle's rating. This is a rule of thumb, and was not fitted to people's answers."""
    rating = _USUAL_RATING + _FOR_HALF_THE_LEAD * log2(_USUAL_LEAD / lead)
    return round(rating + (0 if computer_finds_it else _FOR_A_MISS))
