"""What happened, in the board's own signs."""

from cogs.games.choppa.jungle import CARD_FACES, PREDATOR, TILES
from rules.games.choppa.pile import CHOPPA
from rules.games.game import Event

_PLAIN = {
    "prowled": PREDATOR,
    "caught": "✖",
    "blasted": "💥",
    "skipped": "⏳",
    "overshot": "⛔",
    "boarded": TILES[CHOPPA],
}


def signs(event: Event) -> str:
    match event.kind:
        case "rolled" | "kept" | "rolled-to-win" | "sprinted" | "dashed":
            return str(event.number)
        case "carried" | "trapped":
            return TILES[event.word]
        case "played":
            return CARD_FACES[event.word]
    return _PLAIN.get(event.kind, "")
