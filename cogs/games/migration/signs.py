"""What happened, in the board's own signs."""

from cogs.games.migration.track import SQUARES
from rules.games.game import Event
from rules.games.migration.board import FINISH, GRASS, RIVER, WILD

_PLAIN = {"grazed": SQUARES[GRASS], "river": SQUARES[RIVER], "won": SQUARES[FINISH], "rains": "🌧️"}
_POINTS = {"gain": "+1", "nothing": "0", "loss": "−1"}


def signs(event: Event) -> str:
    match event.kind:
        case "cut":
            return f"🃏\u2060{event.number}"
        case "walked" | "pushed":
            return f"{'➡️' if event.word == 'forward' else '⬅️'}\u2060{event.number}"
        case "wild":
            return f"{SQUARES[WILD]}\u2060{_POINTS[event.word]}"
        case "passed":
            return "⛔"
    return _PLAIN.get(event.kind, "")
