"""Draws the path in Unicode emoji, and says where every soldier stands."""

from cogs.ui.seat_labels import SeatLabels
from rules.games.choppa import GAME
from rules.games.choppa.pile import CHOPPA, LOOSE_TILES, Pile
from rules.games.choppa.race import CARDS, HIDDEN, REST, Soldier, predator_square
from rules.games.choppa.state import BUILD, RACE, Choppa

COLOUR = 0x3BA55D
PIECES = dict(zip(GAME.pieces, "🦊🐸🐼🐯🦉🐙🦄🐵🐧🦀🐝🐨🐷🐳🐰🐲", strict=True))
TILES = {
    "start": "⛺",
    "jungle": "🟩",
    "choppa": "🚁",
    "tunnel": "🌀",
    "advance": "⚡",
    "retreat": "↩️",
    "vines": "🌿",
    "mud": "🥾",
    "bridge": "🪵",
    "lost": "❓",
}
CARD_FACES = dict(zip(CARDS, ("🔫", "🎭", "💤", "💣"), strict=True))
ARROWS = {"west": "⬅️", "north": "⬆️", "south": "⬇️", "east": "➡️"}
CARD, DIE, PREDATOR = "🃏", "🎲", "👹"
_JOINER = "\u2060"  # This keeps a line from breaking between a tile and its count.


def pile_line(pile: Pile) -> str:
    counts = zip(LOOSE_TILES, pile, strict=True)
    return "  ".join([f"{TILES[tile]}{_JOINER}×{count}" for tile, count in counts if count])


def predator(view: Choppa) -> int | None:
    return predator_square(view.rounds, view.tiles) if view.house.predator else None


def roster(view: Choppa, labels: SeatLabels) -> list[tuple[int, str]]:
    """List the seats in turn order while building, and with the leader first in the race."""
    seats = list(view.order or range(1, len(view.soldiers) + 1))
    if view.phase != BUILD:
        seats.sort(key=lambda seat: _behind(view.soldiers[seat - 1]))
    return [(seat, _standing(view, seat, labels)) for seat in seats]


def _behind(soldier: Soldier) -> tuple[bool, int]:
    return bool(soldier.out), -soldier.square - (soldier.spare or 0)


def brief(view: Choppa, seat: int) -> str:
    soldier = view.soldiers[seat - 1]
    if soldier.spare is not None:
        return f"{TILES[CHOPPA]}{_JOINER}+{soldier.spare}"
    marks = "⏳" if soldier.lost_turns else ""
    if soldier.resting:
        marks += CARD_FACES[REST]
    if soldier.card in CARDS:  # The card is visible only in a replay, or to its holder.
        marks += f"{_JOINER}({CARD_FACES[soldier.card]})"
    return "✖" if soldier.out else f"{soldier.square}{marks}"


def _standing(view: Choppa, seat: int, labels: SeatLabels) -> str:
    words, soldier = labels.words, view.soldiers[seat - 1]
    square, lost_turns, card = soldier.square, soldier.lost_turns, soldier.card
    if soldier.out:
        return words(f"standing-{soldier.out}")
    if view.phase == BUILD:
        return ""
    if soldier.spare is not None:
        return f"{TILES[CHOPPA]} {words('choppa-aboard', count=soldier.spare)}"
    where = f"{TILES[view.tiles[square]]} {square}/{len(view.tiles) - 1}"
    facts = [f"{where} {CARD}" if card == HIDDEN and not view.winner else where]
    if card in CARDS:
        facts.append(words(f"card-{card}"))  # The card is visible only in a replay.
    if lost_turns and not view.winner:
        facts.append(words("choppa-misses", count=lost_turns))
    if soldier.resting and not view.winner:
        facts.append(words("choppa-resting"))
    if view.phase == RACE and view.rolls and seat == view.to_move and not labels.terse:
        # The board leaves the dice out here, because its prompt shows them.
        facts.append(f"{DIE} {view.rolls[0]}, {view.rolls[1]}")
    return " · ".join(facts)
