"""Says which of a person's games is meant, by naming the others who play in it."""

from cogs.games import seat_labels
from cogs.ui.words import Words
from rules.match import MatchView


def company(match: MatchView, user_id: int, words: Words) -> str:
    """Name the other players, or one person of many. It is empty if there are none yet."""
    labels = seat_labels(match.game, match.seats, words)
    others = [at for at, seat in enumerate(match.seats, 1) if seat.user_id != user_id]
    names = [labels.name(at) for at in sorted(others, key=lambda at: bool(match.seat(at).level))]
    if len(names) <= 2:
        return ", ".join(names)
    return words("and-others", player=names[0], count=len(names) - 1)
