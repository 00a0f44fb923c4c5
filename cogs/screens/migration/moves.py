"""The mover's card and the four buttons."""

from functools import cache

from cogs import actions
from cogs.screens.cast import Cast
from cogs.screens.migration.track import NAMES, SQUARES
from cogs.screens.parts import BLUE, GREEN, GREY, LONGEST_LABEL, RED, Component, button, row
from cogs.words import SOMEONE, Words
from rules.engine.match import Table
from rules.game import PASS
from rules.migration.board import FINISH, GRASS, RIVER, WILD
from rules.migration.state import MOVES, Migration, worth

_SHORTEST_NAME = 5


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
    return list(dict.fromkeys(lines))


def controls(table: Table, cast: Cast, pick: str) -> list[Component | None]:
    view: Migration = table.view
    buttons = []
    for move, (pushes, way) in MOVES.items():
        barred = view.obstacle(move) is not None
        letter, wins = (None, None) if barred else _effect(view, move)
        style = (GREY if pushes else BLUE) if wins is None else GREEN if wins else RED
        emoji = SQUARES[letter] if letter else "➡️" if way > 0 else "⬅️"
        custom_id = actions.move(table.id, table.turn, move)
        buttons.append(
            button(step_label(view, move, cast), custom_id, style, emoji, disabled=barred)
        )
    return [row(*buttons[:2]), row(*buttons[2:])]


def step_label(view: Migration, step: str, cast: Cast) -> str:
    if step == PASS:
        return cast.words("migration-pass")
    seat, square = view.destination(step)
    legal = not view.obstacle(step)
    letter, wins = _effect(view, step) if legal else (None, None)
    crosses = legal and square > view.board.stretch_at[view.herd[seat - 1].square].last
    full, short = _labels(cast.words.language, step, worth(view.card), letter, crosses, wins)
    # The rival's name gives way first, and then the word for the direction.
    name = cast.label(seat)
    label = full if LONGEST_LABEL + 1 - len(full) >= min(len(name), _SHORTEST_NAME) else short
    return label.replace(SOMEONE, _cut(name, LONGEST_LABEL + 1 - len(label)))


@cache
def _labels(
    language: str, step: str, count: int, letter: str | None, crosses: bool, wins: bool | None
) -> tuple[str, str]:
    """In full and in short, each with a place for the rival's name."""
    words, key, pushes = Words(language), f"migration-{step.replace(' ', '-')}", MOVES[step][0]

    def label(key: str) -> str:
        move = words(key, count=count, player=SOMEONE)
        if wins is not None:
            return words("migration-onto-finish", move=move, whose="self" if wins else "other")
        if letter == RIVER:
            return words("migration-onto-river", move=move, whose="other" if pushes else "self")
        effects = [words("migration-crosses")] if crosses else []
        effects += [words(f"migration-onto-{NAMES[letter]}")] if letter else []
        return words("migration-move", move=move, effects=", ".join(effects)) if effects else move

    return label(key), label(f"{key}-short" if pushes else key)


def _cut(name: str, room: int) -> str:
    return name if len(name) <= room else f"{name[: max(room, 2) - 1]}…"


def _effect(view: Migration, move: str) -> tuple[str | None, bool | None]:
    """A legal move's square, if that will act; and whether the mover wins, if it decides that."""
    seat, square = view.destination(move)
    letter = view.board.letters[square]
    fresh = letter in (GRASS, WILD) and not view.herd[seat - 1].used >> square & 1
    if letter == FINISH:
        return letter, seat == view.mover
    if view.turns_left == 1:  # A river has no turn left to take.
        chance = view.last_chance(move)
        return letter if fresh else None, None if 0 < chance < 1 else bool(chance)
    return letter if fresh or letter == RIVER else None, None
