"""Names Choppa's emoji, explains the board, and says where every soldier stands."""

from cogs.ui.seat_labels import SeatLabels
from rules.games.choppa import GAME
from rules.games.choppa.pile import ADVANCE, LOOSE_TILES, RETREAT, TRAPS, TUNNEL
from rules.games.choppa.race import CARDS, Soldier, predator_square
from rules.games.choppa.state import BUILD, ORDER, RACE, Choppa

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
CARD, DIE, PREDATOR, FOOTPRINTS = "🃏", "🎲", "👹", "👣"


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


def _standing(view: Choppa, seat: int, labels: SeatLabels) -> str:
    words, soldier = labels.words, view.soldiers[seat - 1]
    to_go = len(view.tiles) - 1 - soldier.square
    if soldier.out:
        return words(f"standing-{soldier.out}")
    if view.phase in (ORDER, BUILD):
        return ""
    if soldier.spare is not None:
        return words("choppa-aboard", count=soldier.spare)
    facts = [words("choppa-to-go", count=to_go) if to_go else words("choppa-arrived")]
    if view.winner:
        return facts[0]
    if soldier.lost_turns:
        facts.append(words("choppa-stuck", count=soldier.lost_turns))
    if soldier.resting:
        facts.append(words("choppa-resting"))
    if soldier.card in CARDS:  # The card is visible only in a replay.
        facts.append(words("choppa-holds", card=words(f"card-{soldier.card}")))
    if view.phase == RACE and view.rolls and seat == view.to_move and not labels.terse:
        # The board leaves the dice out here, because its prompt shows them.
        facts.append(words("choppa-has-dice", first=view.rolls[0], second=view.rolls[1]))
    return ", ".join(facts)


def legend(view: Choppa, labels: SeatLabels) -> list[str]:
    """Explain the pictures of this game's board, and say who still has a card."""
    words = labels.words
    in_pile = [tile for tile, count in zip(LOOSE_TILES, view.pile, strict=True) if count]
    in_game = {*view.tiles, *in_pile}

    def named(tile: str) -> str:
        return f"{TILES[tile]} {words(f'tile-{tile}')}"

    lines = [words("choppa-legend")]
    lines += [words("choppa-legend-traps", tiles=named(tile)) for tile in TRAPS if tile in in_game]
    moving = {
        TUNNEL: words("choppa-legend-tunnel", tiles=named(TUNNEL)),
        ADVANCE: words("choppa-legend-advance", tiles=named(ADVANCE)),
        RETREAT: words("choppa-legend-retreat", tiles=named(RETREAT)),
    }
    lines += [line for tile, line in moving.items() if tile in in_game]
    if view.house.predator:
        lines.append(f"{PREDATOR} {words('choppa-legend-predator')}")
    if view.phase == BUILD:
        return [*lines, words("choppa-legend-arrows")]
    lines.append(f"{FOOTPRINTS} {words('choppa-legend-footprints')}")
    lines.append(f"{labels.piece(1)} {words('choppa-legend-beside')}")
    if holders := [labels.name(seat) for seat in view.playing() if view.soldiers[seat - 1].card]:
        lines.append(f"{CARD} {words('choppa-legend-cards', players=', '.join(holders))}")
    return lines
