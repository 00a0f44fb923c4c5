"""Lays the track out as a winding path, and chooses a picture from `tiles/` for each square."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import ceil
from typing import TypeVar

from cogs.games.migration.track import (
    BOTH,
    NAMES,
    POINT,
    POINT_NEEDED,
    PRINTS,
    SPENT,
    SQUARES,
    fresh_for,
)
from cogs.games.screens import SCORES
from rules.games.migration.board import FINISH, GRASS, PLAIN, RIVER, WILD
from rules.games.migration.state import Migration

PIECES = {"buffalo": "🐃", "ram": "🐏"}
BLANK = "▪️"
_NARROWEST, _WIDEST = 7, 9
_T = TypeVar("_T")

ICONS: Mapping[str, str] = {
    **{emoji: name for name, emoji in PIECES.items()},
    **{emoji: NAMES[letter] for letter, emoji in SQUARES.items()},
    **{emoji: f"{NAMES[letter]}-spent" for letter, emoji in SPENT.items()},
    **SCORES,
    BLANK: "blank",
    POINT: "point",
    POINT_NEEDED: "point-needed",
    PRINTS: "from-plain",
    "☑️": "grass-used-ram",  # Only the legend has this one.
}
EMOJI: Mapping[str, str] = {
    **{name: emoji for emoji, name in ICONS.items()},
    **{f"plain-{way}": SQUARES[PLAIN] for way in ("east", "south", "west")},
    # Hoofprints in Unicode would hide a square that still matters, so the square is shown instead.
    **{f"from-{NAMES[letter]}": SQUARES[letter] for letter in (GRASS, WILD, RIVER)},
    **{f"{NAMES[letter]}-used-{name}": SQUARES[letter] for letter in SPENT for name in PIECES},
    **{
        f"{name}-on-{NAMES[letter]}": emoji
        for name, emoji in (PIECES | {"both": BOTH}).items()
        for letter in (PLAIN, GRASS, WILD, RIVER)
    },
    **{f"{name}-on-finish": emoji for name, emoji in PIECES.items()},
}


def grid(
    view: Migration, pieces: Sequence[str], _on_top: Sequence[int], came_from: Mapping[int, int]
) -> list[list[str]]:
    names = [_tile(view, square, pieces, came_from) for square in range(len(view.track))]
    return wound(names, "blank")


def wound(squares: Sequence[_T], blank: _T) -> list[list[_T]]:
    """Put the squares in rows that run right and left in turn, with one square at each bend."""
    rows: list[list[_T]] = []
    for square, (row, column, _) in zip(squares, _path(len(squares)), strict=True):
        if row == len(rows):
            rows.append([blank] * (column + 1))
        rows[row][column : column + 1] = [square]
    return rows


def unwound(rows: Sequence[str]) -> str:
    """Undo `wound`, for rows that have one character for each square and none for a blank."""
    return "".join(row[::-1] if at % 4 == 2 else row for at, row in enumerate(rows))


@cache
def _path(length: int) -> list[tuple[int, int, str]]:
    """Return each square's row and column, and the way in which the track leaves it.

    Nine tiles only just fit a phone, so a track grows wider only once it has four long rows.
    """
    width, path = min(max(_NARROWEST, ceil((length - 3) / 4)), _WIDEST), []
    for square in range(length):
        bends, along = divmod(square, width + 1)
        row, column, way = 2 * bends + (along == width), min(along, width - 1), "east"
        if bends % 2:
            column, way = width - 1 - column, "west"
        path.append((row, column, "south" if along >= width - 1 else way))
    return path


def _tile(view: Migration, square: int, pieces: Sequence[str], came_from: Mapping[int, int]) -> str:
    letter, fresh = view.track[square], fresh_for(view, square)
    kind = NAMES[letter]
    under = kind if fresh or letter in (RIVER, FINISH) else NAMES[PLAIN]
    here = [pieces[seat - 1] for seat in view.playing() if view.herd[seat - 1].square == square]
    if here:
        return f"{here[0] if len(here) == 1 else 'both'}-on-{under}"
    if square in came_from.values():
        return f"from-{under}"
    if letter == PLAIN:
        return f"{kind}-{_path(len(view.track))[square][2]}"
    if letter in SPENT and not fresh:
        return f"{kind}-spent"
    users = [seat for seat in view.playing() if view.herd[seat - 1].used >> square & 1]
    return f"{kind}-used-{pieces[users[0] - 1]}" if users else kind
