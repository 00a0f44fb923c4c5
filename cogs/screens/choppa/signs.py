"""What happened, in the board's own signs."""

from cogs.screens.cast import Cast
from cogs.screens.choppa.jungle import CARD_FACES, PREDATOR, TILES
from rules.choppa.pile import CHOPPA
from rules.game import Event

_PLAIN = {"prowled": PREDATOR, "skipped": "⏳", "overshot": "⛔", "boarded": TILES[CHOPPA]}


def signs(event: Event, cast: Cast) -> str:
    match event.kind:
        case "rolled" | "kept" | "rolled-to-win" | "sprinted":
            return str(event.number)
        case "carried" | "trapped":
            return TILES[event.word]
        case "played":
            return CARD_FACES[event.word] + (cast.piece(event.target) if event.target else "")
        case "caught":
            return cast.piece(event.seat)
    return _PLAIN.get(event.kind, "")
