"""What happened, in the board's own signs."""

from cogs.screens.cast import Cast
from cogs.screens.choppa.jungle import CARD_FACES, PREDATOR, TILES
from rules.choppa.pile import CHOPPA, TUNNEL
from rules.choppa.race import REST
from rules.game import Event

_PLAIN = {"prowled": PREDATOR, "skipped": "⏳", "overshot": "⛔", "won": TILES[CHOPPA]}


def signs(event: Event, cast: Cast) -> str:
    match event.kind:
        case "rolled" | "kept" | "rolled-to-win":
            return f"🎲\u2060{event.number}"
        case "boarded":
            return f"{TILES[CHOPPA]}\u2060+{event.number}"
        case "sprinted":
            return f"{CARD_FACES[REST]}\u2060{event.number}"
        case "carried" if event.word == TUNNEL:
            return f"{TILES[TUNNEL]}\u2060→\u2060{event.number}"
        case "carried" | "trapped":
            return TILES[event.word]
        case "played":
            return CARD_FACES[event.word] + (cast.piece(event.target) if event.target else "")
        case "caught":
            return cast.piece(event.seat)
    return _PLAIN.get(event.kind, "")
