"""Migration's prompt, and the buttons for the four moves."""

from collections.abc import Callable
from functools import cache, partial

from cogs.games.migration.track import SPENT, SQUARES
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import BLUE, GREEN, GREY, LONGEST_LABEL, RED, Component, button, row
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import SOMEONE, Words
from rules.games.game import PASS
from rules.games.migration.board import FINISH, GRASS, PLAIN, RIVER
from rules.games.migration.state import MOVES, Migration, worth
from rules.match import MatchView

EFFECTS = {
    "wins": GREEN,
    "loses": RED,
    "loses-turn": RED,
    "goes-again": None,
    "goes-twice": None,
    "gains-point": None,
    "gives-point": None,
    "gambles": None,
    "crosses": None,
    "helps-cross": None,
}
"""What a move can mean for the one who presses it, and the colour that this gives its button."""
_BARRED = "🚫"


def prompt(view: Migration, labels: SeatLabels) -> list[str]:
    return [f"{labels.piece(view.mover)} **{call_to_move(view, labels)}**"]


def call_to_move(view: Migration, labels: SeatLabels) -> str:
    return labels.words("migration-prompt", player=labels.name(view.mover), count=worth(view.card))


def notes(view: Migration, labels: SeatLabels) -> list[str]:
    """Explain two turns in a row, on each of them."""
    if view.owed == 2:
        return [labels.words("migration-moves-twice")]
    # A river may owe the mover the last turn before night, although it was theirs anyway.
    if view.owed and view.turns_left != 1:
        return [labels.words("migration-moves-again", player=labels.name(3 - view.mover))]
    return []


def controls(match: MatchView, labels: SeatLabels, pick: str) -> list[Component | None]:
    return buttons(match.view, labels, partial(match_actions.move, match.id, match.turn))


def buttons(
    view: Migration, labels: SeatLabels, id_of: Callable[[str], CustomId]
) -> list[Component | None]:
    """Give each move a row of its own, so that a long label never shifts another button."""
    return [row(_button(view, move, labels, id_of(move))) for move in MOVES]


def step_label(view: Migration, step: str, labels: SeatLabels) -> str:
    """Label a move for a hint or a review. No prompt gives the distance there, so this does."""
    return move_label(view, step, labels, worth(view.card))


def move_label(view: Migration, step: str, labels: SeatLabels, distance: int = 0) -> str:
    """Label a move as its button does, but with the opponent's whole name."""
    if step == PASS:
        return labels.words("migration-pass")
    label = _label(labels.words.language, step, _remark(view, step), distance)
    return label.replace(SOMEONE, labels.label(3 - view.mover))


def _button(view: Migration, move: str, labels: SeatLabels, custom_id: CustomId) -> Component:
    label = _label(labels.words.language, move, _remark(view, move))
    name = labels.label(3 - view.mover)
    room = LONGEST_LABEL - len(label) + len(SOMEONE)
    label = label.replace(SOMEONE, name if len(name) <= room else f"{name[: room - 1]}…")
    if view.obstacle(move):
        return button(label, custom_id, GREY, _BARRED, disabled=True)
    seat, square = view.destination(move)
    letter = view.track[square]
    # A square on which nothing happens has no picture, so that the others stand out.
    is_bare = letter == PLAIN or view.herd[seat - 1].used >> square & 1
    emoji = "" if is_bare else SQUARES[letter]
    style = EFFECTS.get(_effect(view, move)) or (BLUE if seat == view.mover else GREY)
    return button(label, custom_id, style, emoji)


@cache
def _label(language: str, move: str, remark: str, distance: int = 0) -> str:
    """Return a move's label, with a placeholder for the opponent's name."""
    words = Words(language)
    label = words(f"migration-{move.replace(' ', '-')}", player=SOMEONE)
    if distance:
        label = words("migration-distance", move=label, count=distance)
    return words("migration-move", move=label, effects=words(remark)) if remark else label


def _remark(view: Migration, move: str) -> str:
    """Return the key of the words that follow a move: why it is barred, or what it will do."""
    if barred := view.obstacle(move):
        return f"migration-why-{barred}"
    effect = _effect(view, move)
    return effect and f"migration-effect-{effect}"


def _effect(view: Migration, move: str) -> str:
    """Return the one of `EFFECTS` that matters most about a legal move, or "" if none applies."""
    seat, square = view.destination(move)
    piece, letter, own = view.herd[seat - 1], view.track[square], seat == view.mover
    if letter == FINISH:
        return "wins" if own else "loses"
    if view.turns_left == 1:
        return {1.0: "wins", 0.0: "loses"}.get(view.last_chance(move), "gambles")
    if letter == RIVER and (effect := _river_effect(view, seat)):
        return effect
    crosses = square > view.board.stretch_at[piece.square].last
    if crosses and not own:
        return "helps-cross"
    if letter in SPENT and not piece.used >> square & 1:
        return ("gains-point" if own else "gives-point") if letter == GRASS else "gambles"
    return "crosses" if crosses else ""


def _river_effect(view: Migration, seat: int) -> str:
    turns = view.river_turns(seat)
    if seat != view.mover:
        return ("", "goes-again", "goes-twice")[turns]
    # Just before night the opponent gets only one turn, which is usually theirs anyway.
    return "loses-turn" if turns == 2 or view.owed == 2 else ""
