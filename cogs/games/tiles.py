"""Draws boards, with Stampede's own emoji once a game's whole set is uploaded."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from cogs.games import SCREENS
from cogs.ui.parts import MOST_CHARACTERS, Component, Screen, text
from cogs.ui.seat_labels import SeatLabels

Tiles = Mapping[str, str] | None
"""Maps the name of each tile to its emoji markup. None means to draw in Unicode."""

CameFrom = Mapping[int, int]
"""The square that each of the last pieces to move came from, by seat."""

_NO_MOVE: CameFrom = MappingProxyType({})
_HEADINGS = ("#", "##", "###")
"""Discord draws an emoji as large as the heading that it is in."""
_WIDEST_LARGE_ROW = 9
_MOST_SEPARATE_ROWS = 12
_MOST_FOR_TILES = 2700
_swappers: dict[str, tuple[Tiles, Callable[[str], str]]] = {}
_COPIED = re.compile(r"<:(\w+):\d+>|:(\w+):")


def tile_rows(
    game: str, view: Any, labels: SeatLabels, came_from: CameFrom = _NO_MOVE
) -> list[list[str]]:
    """Name the board's tiles. On a shared square, people are shown before computers."""

    def importance(seat: int) -> tuple[bool, bool, bool]:
        return seat == view.winner, not labels.seats[seat - 1].level, seat == view.to_move

    on_top = sorted(view.playing(), key=importance, reverse=True)
    return SCREENS[game].art.grid(view, [seat.piece for seat in labels.seats], on_top, came_from)


def drawing(
    game: str, view: Any, labels: SeatLabels, tiles: Tiles, came_from: CameFrom = _NO_MOVE
) -> str:
    """Draw the board as plain lines of emoji."""
    return "\n".join(_in_emoji(game, tile_rows(game, view, labels, came_from), tiles))


def picture(
    game: str,
    view: Any,
    labels: SeatLabels,
    tiles: Tiles,
    came_from: CameFrom = _NO_MOVE,
    *,
    small: bool = False,
) -> list[Component]:
    """Draw the board as large as a phone can show it. A container would leave too little width."""
    rows = tile_rows(game, view, labels, came_from)
    heading = _HEADINGS[small + (max(map(len, rows)) > _WIDEST_LARGE_ROW)]
    lines = [f"{heading} {line}" for line in _in_emoji(game, rows, tiles)]
    # Rows stand closer when each is a component, but a message may have only 40 components.
    return [text(*lines)] if len(lines) > _MOST_SEPARATE_ROWS else [*map(text, lines)]


def _in_emoji(game: str, rows: list[list[str]], tiles: Tiles) -> list[str]:
    """Use our tiles, unless their long markup would leave too little of a message for words."""
    if tiles:
        lines = ["".join([tiles[name] for name in row]) for row in rows]
        if sum(map(len, lines)) <= _MOST_FOR_TILES:
            return lines
    emoji = SCREENS[game].art.emoji
    return ["".join([emoji[name] for name in row]) for row in rows]


def with_own_icons(screen: Screen, game: str, tiles: Tiles) -> Screen:
    """Replace the Unicode emoji in `screen` by our own icons, in place, and return it.

    Our icons take more characters, so text that would overflow the message stays as it is.
    """
    art = SCREENS[game].art
    if not tiles:
        return screen
    parts, texts, room = [*screen.components], [], MOST_CHARACTERS
    for part in parts:  # The list grows as the loop adds each component's children.
        if "content" in part:
            texts.append(part)
            room -= len(part["content"])
        elif "emoji" in part:
            if icon := art.icons.get(part["emoji"].get("name")):
                _, name, emoji_id = tiles[icon][:-1].split(":")
                part["emoji"] = {"name": name, "id": emoji_id}
        elif inside := part.get("components") or part.get("options"):
            parts += inside
    swap = _swapper(game, art.icons, tiles)
    for part in reversed(texts):  # The prompt is near the end, and matters most.
        lines = part["content"].split("\n")
        swapped = "\n".join([line if line.isascii() else swap(line) for line in lines])
        if (extra := len(swapped) - len(part["content"])) <= room:
            part["content"], room = swapped, room - extra
    return screen


def with_unicode_icons(typed: str, game: str, tiles: Tiles) -> str:
    """Turn our icons back into Unicode emoji, in text that a player copied from a message."""
    art = SCREENS[game].art
    if not tiles:
        return typed
    unicode = {tiles[icon].split(":")[1]: emoji for emoji, icon in art.icons.items()}
    return _COPIED.sub(lambda found: unicode.get(found[1] or found[2], found[0]), typed)


def _swapper(game: str, icons: Mapping[str, str], tiles: Mapping[str, str]) -> Callable[[str], str]:
    """Return a function that puts our icons in a line. It caches, since boards repeat lines."""
    if game not in _swappers or _swappers[game][0] is not tiles:

        @lru_cache(maxsize=384)
        def swap(line: str) -> str:
            for unicode in [each for each in icons if each in line]:
                line = line.replace(unicode, tiles[icons[unicode]])
            return line

        _swappers[game] = tiles, swap
    return _swappers[game][1]
