"""Draws with Stampede's own emoji in place of Unicode's, once a game's whole set is uploaded."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from cogs.games import SCREENS
from cogs.ui.parts import Screen
from cogs.ui.seat_labels import SeatLabels
from rules.frozen import replace

Tiles = Mapping[str, str] | None
"""Maps the name of each tile to its emoji markup. None means to draw in Unicode."""

_MOST_CHARACTERS = 4000
_swappers: dict[str, tuple[Tiles, Callable[[str], str]]] = {}
_COPIED = re.compile(r"<:(\w+):\d+>|:(\w+):")


def drawing(game: str, view: Any, labels: SeatLabels, tiles: Tiles) -> str:
    """Draw the board. On a shared square the mover is shown first, then people, then computers."""
    people = [seat for seat in view.playing() if not labels.seats[seat - 1].level]
    on_top: Sequence[int] = [*filter(None, [view.winner, view.to_move]), *people]
    art = SCREENS[game].art
    if not (tiles and art):
        return SCREENS[game].drawing(view, replace(labels, on_top=on_top))
    rows = art.grid(view, [seat.piece for seat in labels.seats], on_top)
    return "\n".join(["".join(map(tiles.__getitem__, row)) for row in rows])


def with_own_icons(screen: Screen, game: str, tiles: Tiles) -> Screen:
    """Replace the Unicode emoji in `screen` by our own icons, in place, and return it.

    Our icons take more characters, so text that would overflow the message stays as it is.
    """
    art = SCREENS[game].art
    if not (tiles and art):
        return screen
    parts, texts, room = [*screen.components], [], _MOST_CHARACTERS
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
    if not (tiles and art):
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
