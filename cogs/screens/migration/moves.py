"""The mover's card and the four buttons."""

from cogs import actions
from cogs.screens.cast import Cast
from cogs.screens.migration.track import NAMES, SQUARES
from cogs.screens.parts import BLUE, GREEN, GREY, Component, button, row
from rules.engine.match import Table
from rules.game import PASS
from rules.migration.board import FINISH, GRASS, RIVER, WILD
from rules.migration.state import MOVES, Migration, worth


def prompt(view: Migration, cast: Cast) -> list[str]:
    words = cast.words
    card = words("card-name", card=view.card)
    drew = words("migration-prompt", card=card, count=worth(view.card))
    return [f"{cast.tag(view.mover)} {drew}"]


def notes(view: Migration, cast: Cast) -> list[str]:
    """An extra turn, and why each disabled button is so."""
    lines = [cast.words("migration-moves-twice")] if view.owed == 2 else []
    for move in MOVES:
        if code := view.obstacle(move):
            name = cast.name(view.destination(move)[0])
            lines.append(cast.words(f"migration-why-{code}", player=name))
    return lines


def controls(table: Table, cast: Cast, pick: str) -> list[Component | None]:
    view: Migration = table.view
    buttons = []
    for move, (pushes, way) in MOVES.items():
        barred = view.obstacle(move) is not None
        letter = None if barred else _effect(view, move)
        style = GREY if pushes else GREEN if letter == FINISH else BLUE
        emoji = SQUARES[letter] if letter else "➡️" if way > 0 else "⬅️"
        custom_id = actions.move(table.id, table.turn, move)
        buttons.append(
            button(step_label(view, move, cast), custom_id, style, emoji, disabled=barred)
        )
    return [row(*buttons[:2]), row(*buttons[2:])]


def step_label(view: Migration, step: str, cast: Cast) -> str:
    words = cast.words
    if step == PASS:
        return words("migration-pass")
    seat, square = view.destination(step)
    player, whose = cast.label(seat), "self" if seat == view.mover else "other"
    move = words(f"migration-{step.replace(' ', '-')}", count=worth(view.card), player=player)
    if view.obstacle(step):
        return move
    if letter := _effect(view, step):
        return words(f"migration-onto-{NAMES[letter]}", move=move, whose=whose, player=player)
    if square > view.board.stretch_at[view.herd[seat - 1].square].last:
        return words("migration-across", move=move, whose=whose, player=player)
    return move


def _effect(view: Migration, move: str) -> str | None:
    """The letter of the square that a legal move ends on, if that square will act."""
    seat, square = view.destination(move)
    letter = view.board.letters[square]
    fresh = letter in (GRASS, WILD) and not view.herd[seat - 1].used >> square & 1
    return letter if fresh or letter in (RIVER, FINISH) else None
