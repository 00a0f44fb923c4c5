"""What is so at a table besides the position. The board shows these, and Describe says them."""

from msgspec import Struct

from cogs.screens import story
from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS
from cogs.screens.house import house_rules_line
from cogs.screens.parts import percent, timestamp
from cogs.screens.story import Told
from rules.engine.leaderboards import GAMES_A_DAY
from rules.engine.match import Table
from rules.engine.parts import NO_SERVER
from rules.engine.walkover import LEAST_TURNS
from rules.game import State

_FAVOURITES = 3


class Facts(Struct, gc=False):
    """Each is ready to print, and empty where there is nothing to say."""

    story: list[Told]
    outcome: str
    verdicts: dict[int, str]
    """What the end of the game meant for a seat's rating."""
    uncounted: str
    """Why the win earned less than usual."""
    notes: list[str]
    """What the mover should know."""
    odds_title: str
    odds: dict[int, int]
    """In percent, for the seats worth showing."""
    vote: str
    terms: list[str]
    clock: str


def facts(table: Table, cast: Cast) -> Facts:
    words, view, running = cast.words, table.position, table.is_open
    people = [number for number, seat in enumerate(table.seats, 1) if not seat.level]
    odds = table.odds if running else None
    house_rules = house_rules_line(table.game, table.terms.house_rules, words)
    restored = words("unrated-restored") if table.terms.restored else ""
    return Facts(
        story=story.latest(table.game, table.recent, table.fresh, cast, people),
        outcome="" if running else outcome(table.game, view, table.ending.stopped, cast),
        verdicts={} if running else _verdicts(table, cast),
        uncounted=_uncounted(table, cast),
        notes=SCREENS[table.game].notes(view, cast) if running else [],
        odds_title=words("odds-exact" if odds.exact else "odds-estimated") if odds else "",
        odds=_odds(table, odds.by_seat) if odds else {},
        vote=words("vote-open", count=table.votes, of=len(table.still_in))
        if running and table.votes
        else "",
        terms=[*filter(None, [house_rules, restored])],
        clock=_clock(table, cast),
    )


def outcome(game: str, view: State, stopped: str | None, cast: Cast) -> str:
    """Empty while the game goes on."""
    if view.winner:
        key = f"{game}-winner" if len(view.playing()) > 1 else "winner-outlasted"
        usual = cast.words(key, player=cast.name(view.winner))
        return SCREENS[game].won_otherwise(view, cast) or usual
    if stopped is None:
        return ""
    return cast.words(key if cast.words.has(key := f"stopped-{stopped}") else "stopped-other")


def _verdicts(table: Table, cast: Cast) -> dict[int, str]:
    verdicts = {}
    for seat, who in enumerate(table.seats, 1):
        said = []
        if who.left and seat in table.position.playing():
            said.append(cast.words("ended-as-moderator"))
        if rated := table.ending.ratings.get(seat):
            change = f"{rated.change:+d}".replace("-", "−")
            said.append(cast.words("rating-change", rating=str(rated.rating), change=change))
        if said:
            verdicts[seat] = " · ".join(said)
    return verdicts


def _uncounted(table: Table, cast: Cast) -> str:
    if table.ending.walkover and table.origin.guild_id != NO_SERVER:
        return cast.words("result-walkover", turns=LEAST_TURNS)
    if table.ending.over_daily_limit:
        return cast.words("result-over-daily-limit", games=GAMES_A_DAY)
    return ""


def _odds(table: Table, odds: tuple[float, ...]) -> dict[int, int]:
    if len(odds) == 2:
        return {1: percent(odds[0]), 2: 100 - percent(odds[0])}
    favourites = sorted(table.position.playing(), key=lambda seat: -odds[seat - 1])
    shown = {*[*dict.fromkeys(table.still_in[:1] + favourites)][:_FAVOURITES]}
    return {seat: percent(odds[seat - 1]) for seat in favourites if seat in shown}


def _clock(table: Table, cast: Cast) -> str:
    if table.awaits_computer:
        return cast.words("computer-thinking")
    if table.timing.aside:
        return cast.words("put-aside", time=timestamp(table.timing.idle_until or 0))
    if table.timing.deadline is None or table.timing.held or table.alone:
        return ""
    key = "guest-deadline" if table.origin.guest else "time-runs-out"  # A guest's may be past.
    return f"{cast.words(key)} {timestamp(table.timing.deadline)}"
