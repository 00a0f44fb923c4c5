"""What the board and Describe both say about a match besides the position, such as the clock."""

from msgspec import Struct

from cogs.board import story
from cogs.board.house_rules import house_rules_line
from cogs.board.story import StoryLine
from cogs.games import SCREENS
from cogs.ui.parts import percent, timestamp
from cogs.ui.seat_labels import SeatLabels
from rules.games.game import State
from rules.match import MatchView

_FAVOURITES = 3


class Facts(Struct, gc=False):
    """Each text is ready to show, and is empty if there is nothing to say."""

    story: list[StoryLine]
    outcome: str
    verdicts: dict[int, str]
    """For a finished game, each seat's change of rating, or a note that it ended the game."""
    notes: list[str]
    """Sentences that the mover should know."""
    odds_title: str
    odds: dict[int, int]
    """The win chance in percent of each seat that is shown."""
    vote: str
    terms: list[str]
    """The house rules, and a note if a restored backup has made the game unrated."""
    clock: str


def facts(match: MatchView, labels: SeatLabels) -> Facts:
    words, view, running = labels.words, match.position, match.is_open
    people = [number for number, seat in enumerate(match.seats, 1) if not seat.level]
    odds = match.odds if running else None
    house_rules = house_rules_line(match.game, match.terms.house_rules, words)
    restored = words("unrated-restored") if match.terms.restored else ""
    return Facts(
        story=story.latest(match.game, match.recent, match.new_events, labels, people),
        outcome="" if running else outcome(match.game, view, match.ending.stopped, labels),
        verdicts={} if running else _verdicts(match, labels),
        notes=SCREENS[match.game].notes(view, labels) if running else [],
        odds_title=words("odds-exact" if odds.exact else "odds-estimated") if odds else "",
        odds=_odds(match, odds.by_seat) if odds else {},
        vote=words("vote-open", count=match.votes, of=len(match.still_in))
        if running and match.votes
        else "",
        terms=[*filter(None, [house_rules, restored])],
        clock=_clock(match, labels),
    )


def outcome(game: str, view: State, stopped: str | None, labels: SeatLabels) -> str:
    """Say who won or why the game was stopped. It is empty while the game goes on."""
    if view.winner:
        key = f"{game}-winner" if len(view.playing()) > 1 else "winner-outlasted"
        usual = labels.words(key, player=labels.name(view.winner))
        return SCREENS[game].how_won(view, labels) or usual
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
            change = f"{rated.change:+d}".replace("-", "−")
            parts.append(labels.words("rating-change", rating=str(rated.rating), change=change))
        if parts:
            verdicts[seat] = " · ".join(parts)
    return verdicts


def _odds(match: MatchView, odds: tuple[float, ...]) -> dict[int, int]:
    """Return both seats' chances or, in a bigger game, the first person's and the favourites'."""
    if len(odds) == 2:
        return {1: percent(odds[0]), 2: 100 - percent(odds[0])}
    favourites = sorted(match.position.playing(), key=lambda seat: -odds[seat - 1])
    listed = list(dict.fromkeys(match.still_in[:1] + favourites))[:_FAVOURITES]
    return {seat: percent(odds[seat - 1]) for seat in favourites if seat in listed}


def _clock(match: MatchView, labels: SeatLabels) -> str:
    if match.awaits_computer:
        return labels.words("computer-thinking")
    if match.timing.aside:
        return labels.words("put-aside", time=timestamp(match.timing.idle_until or 0))
    if match.timing.deadline is None or match.timing.held or match.alone:
        return ""
    # Without timers the deadline may be in the past, so it needs other words.
    key = "time-runs-out" if match.origin.traits.has_timers else "deadline"
    clock = f"{labels.words(key)} {timestamp(match.timing.deadline)}"
    return f"{labels.words('resumed-slow')} · {clock}" if match.resumed_slow else clock
