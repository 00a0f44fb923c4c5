"""Migration's prompt, which shows the mover's card, and the buttons for the four moves."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from msgspec import Struct

from cogs.games.migration.track import NAMES, SQUARES
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import BLUE, GREEN, GREY, LONGEST_LABEL, RED, Component, button, row
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import SOMEONE, Words
from rules.games.game import PASS
from rules.games.migration.board import FINISH, GRASS, RIVER, WILD
from rules.games.migration.state import MOVES, Migration, worth
from rules.match import MatchView

_SHORTEST_NAME = 5


class _Option(Struct, frozen=True, gc=False):
    """One of the four moves, with all that its button has to say."""

    move: str
    seat: int
    """The seat whose wildebeest it moves."""
    count: int
    barred: str | None
    """The refusal code, if the move is not legal."""
    letter: str | None = None
    """The letter of the square that it reaches, if that square will have an effect."""
    crosses: bool = False
    wins: bool | None = None
    """Whether the mover wins, if the move decides that."""


def prompt(view: Migration, labels: SeatLabels) -> list[str]:
    words = labels.words
    card = words("card-name", card=view.card)
    drew = words("migration-prompt", card=card, count=worth(view.card))
    return [f"{labels.tag(view.mover)} {drew}"]


def notes(view: Migration, labels: SeatLabels) -> list[str]:
    """Say whether the mover has an extra turn, and why each disabled button is disabled."""
    lines = [labels.words("migration-moves-twice")] if view.owed == 2 else []
    for option in _options(view).values():
        if option.barred:
            lines.append(
                labels.words(f"migration-why-{option.barred}", player=labels.name(option.seat))
            )
    return list(dict.fromkeys(lines))


def controls(match: MatchView, labels: SeatLabels, pick: str) -> list[Component | None]:
    return buttons(match.view, labels, partial(match_actions.move, match.id, match.turn))


def buttons(
    view: Migration, labels: SeatLabels, id_of: Callable[[str], CustomId]
) -> list[Component | None]:
    made = []
    for move, option in _options(view).items():
        pushes, way = MOVES[move]
        style = (GREY if pushes else BLUE) if option.wins is None else GREEN if option.wins else RED
        emoji = SQUARES[option.letter] if option.letter else "➡️" if way > 0 else "⬅️"
        label = _label(option, labels)
        made.append(button(label, id_of(move), style, emoji, disabled=bool(option.barred)))
    return [row(*made[:2]), row(*made[2:])]


def step_label(view: Migration, step: str, labels: SeatLabels) -> str:
    return labels.words("migration-pass") if step == PASS else _label(_options(view)[step], labels)


def _label(option: _Option, labels: SeatLabels) -> str:
    full, short = _labels(labels.words.language, option)
    if SOMEONE not in full:
        return full
    # To fit the button, cut the opponent's name first. If too little of it would be left, use the
    # short label, which has no word for the direction.
    name = labels.label(option.seat)
    label = full if LONGEST_LABEL + 1 - len(full) >= min(len(name), _SHORTEST_NAME) else short
    return label.replace(SOMEONE, _cut(name, LONGEST_LABEL + 1 - len(label)))


@cache
def _labels(language: str, option: _Option) -> tuple[str, str]:
    """Return the full and the short label, each with a placeholder for the opponent's name."""
    words, key = Words(language), f"migration-{option.move.replace(' ', '-')}"
    pushes, letter, wins = MOVES[option.move][0], option.letter, option.wins

    def label(key: str) -> str:
        move = words(key, count=option.count, player=SOMEONE)
        if wins is not None:
            return words("migration-onto-finish", move=move, whose="self" if wins else "other")
        if letter == RIVER:
            return words("migration-onto-river", move=move, whose="other" if pushes else "self")
        effects = [words("migration-crosses")] if option.crosses else []
        effects += [words(f"migration-onto-{NAMES[letter]}")] if letter else []
        return words("migration-move", move=move, effects=", ".join(effects)) if effects else move

    return label(key), label(f"{key}-short" if pushes else key)


def _cut(name: str, room: int) -> str:
    return name if len(name) <= room else f"{name[: max(room, 2) - 1]}…"


@lru_cache(maxsize=1)  # Drawing one board calls this several times.
def _options(view: Migration) -> dict[str, _Option]:
    return {move: _option(view, move) for move in MOVES}


def _option(view: Migration, move: str) -> _Option:
    seat, square = view.destination(move)
    if barred := view.obstacle(move):
        return _Option(move, seat, worth(view.card), barred)
    piece, letter, wins = view.herd[seat - 1], view.track[square], None
    acts = letter in (GRASS, WILD) and not piece.used >> square & 1
    if letter == FINISH:
        acts, wins = True, seat == view.mover
    elif view.turns_left == 1:  # On the last turn, a river has no turn left to take away.
        chance = view.last_chance(move)
        wins = None if 0 < chance < 1 else bool(chance)
    # Landing in a river costs the mover nothing if the last turn is the opponent's anyway.
    elif letter == RIVER:
        acts = not (view.turns_left == 2 and seat == view.mover and view.owed != 2)
    crosses = square > view.board.stretch_at[piece.square].last
    return _Option(move, seat, worth(view.card), None, letter if acts else None, crosses, wins)
