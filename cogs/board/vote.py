"""What the board and the ping say about a vote to end the game."""

from collections.abc import Sequence

from cogs.games import seat_labels
from cogs.ui.links import board_url
from cogs.ui.parts import mentions
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.match import MatchView


def vote_line(match: MatchView, labels: SeatLabels) -> str:
    """Say who asked to end the game, and how many agree. It is empty if there is no vote."""
    if not (match.is_open and match.votes):
        return ""
    asker, count = labels.name(match.votes[0]), len(match.votes)
    return labels.words("vote-open", player=asker, count=count, of=len(match.still_in))


def vote_ping(match: MatchView, user_ids: Sequence[int]) -> str:
    words = Words(match.origin.language)
    return words(
        "ping-vote",
        player=mentions(user_ids),
        asker=seat_labels(match.game, match.seats, words).name(match.votes[0]),
        game=words(f"game-{match.game}"),
        url=board_url(match),
    )
