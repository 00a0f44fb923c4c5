"""The idea on which a puzzle turns."""

from rules.games.choppa.state import Choppa
from rules.games.game import State
from rules.games.migration.reasons import for_move
from rules.games.migration.state import Migration

_OF_REASON = {
    "cross": "crossing",
    "graze": "grazing",
    "graze-to-leave": "grazing",
    "wild": "wild",
    "wade": "wading",
    "near-finish": "reach",
    "near-cross": "reach",
    "near-grazing": "reach",
    "safe": "safety",
    "safe-from-wild": "safety",
    "river": "ducking",
    "set-up": "trap",
    "gamble": "spoiling",
    "deny-cross": "holding-back",
    "deny-grazing": "holding-back",
    "deny-finish": "last-defence",
    "take-lead": "dusk",
}
NO_THEME = "judgement"
"""No one fact explains the best move. Only a position from a player's own game can be like that."""
THEMES = (*dict.fromkeys(_OF_REASON.values()), "card", "small-die", "big-die", NO_THEME)


def theme(view: State, best: str) -> str:
    if isinstance(view, Migration):
        return _OF_REASON.get(for_move(view, best).kind, NO_THEME)
    if best.startswith("play"):
        return "card"
    if not isinstance(view, Choppa) or best not in view.keeps():
        return NO_THEME
    return "big-die" if view.keeps()[best] == max(view.rolls) else "small-die"
