"""Our own tiles in place of Unicode's, wherever Discord has a game's whole set."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS
from cogs.screens.parts import Component, Screen

Tiles = Mapping[str, str] | None
"""The markup of each of a game's tiles by its name, or None to draw in Unicode."""

_MOST_CHARACTERS = 4000
_COPIED = re.compile(r"<:(\w+):\d+>|:(\w+):")


def drawing(game: str, view: Any, cast: Cast, tiles: Tiles) -> str:
    """The board. The mover's piece is on top, and then people's before computers'."""
    people = [seat for seat in view.playing() if not cast.seats[seat - 1].level]
    on_top: Sequence[int] = [*filter(None, [view.winner, view.to_move]), *people]
    art = SCREENS[game].art
    if not (tiles and art):
        return SCREENS[game].drawing(view, cast._replace(on_top=on_top))
    rows = art.grid(view, [seat.piece for seat in cast.seats], on_top)
    return "\n".join(["".join([tiles[name] for name in row]) for row in rows])


def dressed(screen: Screen, game: str, tiles: Tiles) -> Screen:
    """`screen`, changed in place to have our icons, in as much of its text as there is room for."""
    art = SCREENS[game].art
    if not (tiles and art):
        return screen
    parts, icons = _flat(screen.components), art.icons
    room = _MOST_CHARACTERS - sum([len(part["content"]) for part in parts if "content" in part])
    for part in reversed(parts):  # The prompt is near the end, and matters most.
        if "content" in part:
            swapped = part["content"]
            for unicode in [each for each in icons if each in swapped]:
                swapped = swapped.replace(unicode, tiles[icons[unicode]])
            if (extra := len(swapped) - len(part["content"])) <= room:
                part["content"], room = swapped, room - extra
        elif "emoji" in part and (unicode := part["emoji"].get("name")) in icons:
            _, name, emoji_id = tiles[icons[unicode]].strip("<>").split(":")
            part["emoji"] = {"name": name, "id": emoji_id}
    return screen


def undressed(typed: str, game: str, tiles: Tiles) -> str:
    """Our icons, as they are copied from a message, turned back into Unicode's."""
    art = SCREENS[game].art
    if not (tiles and art):
        return typed
    unicode = {tiles[icon].split(":")[1]: emoji for emoji, icon in art.icons.items()}
    return _COPIED.sub(lambda found: unicode.get(found[1] or found[2], found[0]), typed)


def _flat(parts: list[Component]) -> list[Component]:
    found = []
    for part in parts:
        found.append(part)
        if inside := part.get("components") or part.get("options"):
            found += _flat(inside)
    return found
