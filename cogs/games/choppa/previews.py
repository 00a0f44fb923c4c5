"""Says what a die or a card would do, before it is chosen."""

from typing import NamedTuple

from cogs.games.choppa.jungle import TILES
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.choppa.outlook import (
    destination,
    may_end_before_sprint,
    spare_after,
    spare_to_beat,
)
from rules.games.choppa.pile import CHOPPA, TRAPS
from rules.games.choppa.race import REST, SPOTTED
from rules.games.choppa.state import Choppa

_HIDING, _TOO_FAR = "🙈", "🚫"


class Landing(NamedTuple):
    """What would come of a move."""

    emoji: str
    kind: str = "plain"
    """It picks a variant of the catalogue's messages about landings."""
    squares: int = 0
    """How far a tile would carry the piece, or its movement to spare."""

    def told(self, key: str, words: Words) -> str:
        return words(key, kind=self.kind, count=self.squares)


def landing_of(view: Choppa, seat: int, squares: int) -> Landing:
    if (end := destination(view, seat, squares)) is None:
        return Landing(_TOO_FAR, "overshoot")
    if (spare := spare_after(view, seat, squares)) is not None:
        return Landing(TILES[CHOPPA], _boarding(view, spare), spare)
    if view.tiles[end] in TRAPS:
        return Landing(TILES[view.tiles[end]], "trap")
    first = max(0, view.soldiers[seat - 1].square + squares)
    kind = "plain" if end == first else "on" if end > first else "back"
    return Landing(TILES[view.tiles[first]], kind, abs(end - first))


def _boarding(view: Choppa, spare: int) -> str:
    if not view.house.last_call:
        return "choppa"
    best = spare_to_beat(view)
    return "aboard" if best is None or spare > best else "tied" if spare == best else "beaten"


def die_landing(view: Choppa, die: int) -> Landing:
    return Landing(_HIDING, "hide") if die == SPOTTED else landing_of(view, view.mover, die)


def target_landing(view: Choppa, seat: int, card: str, target: int) -> Landing | None:
    """Return None if the card moves no target, or if its player's own move wins the game first."""
    own, push = view.house.moves(card), view.house.push(card)
    wins = own and landing_of(view, seat, own).kind == "choppa"
    return landing_of(view, target, push) if push and not wins else None


def rest_risk(view: Choppa, seat: int) -> str:
    """Return "late" if a Rest Up played now cannot pay off, "risky" if it may not, or else ""."""
    return "late" if view.last_round() else "risky" if may_end_before_sprint(view, seat) else ""


def effect(view: Choppa, card: str, words: Words) -> str:
    strong = int(view.house.strong_cards)
    return words(f"card-{card}-effect", count=view.house.moves(card), strong_cards=strong)


def step_label(view: Choppa, step: str, labels: SeatLabels) -> str:
    words = labels.words
    match step.split():
        case ["lay", tile, way]:
            return words("choppa-lay", tile=words(f"tile-{tile}"), way=words(f"way-{way}"))
        case ["keep", die]:
            return keep_label(view, int(die), words)
        case ["play", card, target]:
            return _play_on_label(view, card, int(target), labels)
        case ["play", card]:
            return _play_label(view, card, words)
    return words("choppa-roll")


def keep_label(view: Choppa, die: int, words: Words) -> str:
    keep, landing = words("choppa-keep", die=die), die_landing(view, die)
    return keep if landing.kind == "plain" else _with_landing(keep, landing, words)


def _play_label(view: Choppa, card: str, words: Words) -> str:
    name, landing = words(f"card-{card}"), landing_of(view, view.mover, view.house.moves(card))
    if card == REST and (risk := rest_risk(view, view.mover)):
        landing = landing._replace(kind=risk)
    if landing.kind == "plain":
        return words("choppa-play", card=name)
    return _with_landing(name, landing, words)


def _play_on_label(view: Choppa, card: str, target: int, labels: SeatLabels) -> str:
    words = labels.words
    label = words("choppa-play-on", card=words(f"card-{card}"), player=labels.label(target))
    theirs = target_landing(view, view.mover, card, target)
    if theirs and theirs.kind != "plain":
        label = words("choppa-play-who", play=label, would=theirs.told("card-target-lands", words))
    squares = view.house.moves(card)
    if squares and (own := landing_of(view, view.mover, squares)).kind != "plain":
        label = words("choppa-play-and-move", play=label, where=own.told("choppa-lands", words))
    return label


def _with_landing(move: str, landing: Landing, words: Words) -> str:
    return words("choppa-move-lands", move=move, where=landing.told("choppa-lands", words))
