"""What the board and Describe both say about a match besides the position, such as the clock."""

from msgspec import Struct

from cogs.board import story
from cogs.board.vote import vote_line
from cogs.games import SCREENS
from cogs.ui.parts import timestamp
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State
from rules.match import MatchView


class Facts(Struct, gc=False):
    """Each text is ready to show, and is empty if there is nothing to say."""

    story: list[str]
    outcome: str
    verdicts: dict[int, str]
    """For a finished game, each seat's change of rating, or a note that it ended the game."""
    notes: list[str]
    """Sentences that the mover should know."""
    vote: str
    unrated: str
    """A note if a restored backup has made the game unrated."""
    clock: str


def facts(match: MatchView, labels: SeatLabels, seat: int | None = None) -> Facts:
    """Gather the facts for `seat`, or for the public board."""
    words, view, running = labels.words, match.position, match.is_open
    return Facts(
        story=story.latest(match, labels, seat),
        outcome="" if running else outcome(match.game, view, match.ending.stopped, labels),
        verdicts={} if running else _verdicts(match, labels),
        notes=SCREENS[match.game].notes(view, labels) if running else [],
        vote=vote_line(match, labels),
        unrated=words("unrated-restored") if match.terms.restored else "",
        clock=_clock(match, labels),
    )


def outcome(game: str, view: State, stopped: str | None, labels: SeatLabels) -> str:
    """Say how the game was won or why it was stopped. It is empty while the game goes on."""
    if view.winner and len(view.playing()) == 1:
        return labels.words("winner-outlasted", player=labels.name(view.winner))
    if view.winner:
        how = SCREENS[game].how_won(view, labels)
        return how or labels.words(f"{game}-winner", player=labels.name(view.winner))
    if stopped is None:
        return ""
    return labels.words(key if labels.words.has(key := f"stopped-{stopped}") else "stopped-other")


def _verdicts(match: MatchView, labels: SeatLabels) -> dict[int, str]:
    verdicts = {}
    for seat, player in enumerate(match.seats, 1):
        parts = []
        if player.left and seat in match.position.playing():
            parts.append(labels.words("ended-as-moderator"))
        if rated := match.ending.ratings.get(seat):
            way = "up" if rated.change > 0 else "down" if rated.change else "same"
            rating, change = str(rated.rating), abs(rated.change)
            parts.append(labels.words("result-rating", rating=rating, change=change, way=way))
        if parts:
            verdicts[seat] = ". ".join(parts)
    return verdicts


def _clock(match: MatchView, labels: SeatLabels) -> str:
    if match.awaits_computer:
        return labels.words("computer-thinking")
    if match.timing.aside:
        return labels.words("put-aside", time=timestamp(match.timing.idle_until or 0))
    if match.timing.deadline is None or match.timing.held or match.alone:
        return ""
    # Without timers the deadline may be in the past, so it needs other words.
    key = "time-runs-out" if match.origin.traits.has_timers else "deadline"
    deadline = min(match.timing.deadline, match.terms.ends_by or match.timing.deadline)
    clock = f"{labels.words(key)} {timestamp(deadline)}"
    return f"{labels.words('resumed-slow')}. {clock}" if match.resumed_slow else clock
