"""Keeping a message to one phone screen, by leaving out the lines that it can best spare.

Heights are estimated, in pixels at a width of 390. A test holds them to what Chromium draws.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import east_asian_width

from cogs.screens.parts import ROOM, Component, Screen, panel, text

TALLEST = 640
_AUTHOR, _FRAME, _GAP = 30, 36, 8
_INSIDE, _OUTSIDE = 262, 298
_LINE, _SMALL_LINE, _HEADING = 22, 19, 34
_BUTTON, _BUTTON_SIDES, _MENU = 40, 34, 48
_EMOJI = "\N{OBJECT REPLACEMENT CHARACTER}"
_SHOWN_AS = (
    (re.compile(r"<:\w+:\d+>"), _EMOJI),
    (re.compile(r"<t:\d+:R>"), "in 59 seconds"),
    (re.compile(r"\*\*|\\|[\u200b\u2060\u2068\u2069\ufe0f]|^(-#|#+|>) "), ""),
)


class Line(NamedTuple):
    text: str
    spare: int = 0
    """The higher, the sooner it is left out; among equals, the earlier. 0 always stays."""


Block = list[Line] | Component | None


def spare(rank: int, *texts: str) -> list[Line]:
    return [Line(each, rank) for each in texts if each]


def fitted(blocks: Sequence[Block], below: Component | None, colour: int) -> Screen:
    """A panel of `blocks`, with the row `below` outside its frame."""
    lines = [line for block in blocks if isinstance(block, list) for line in block]
    height = _AUTHOR + _FRAME + sum(_height(line.text) for line in lines)
    height += sum(_GAP + (0 if isinstance(b, list) else _row(b, _INSIDE)) for b in blocks if b)
    height += _row(below, _OUTSIDE) if below else 0
    length, dropped = sum(len(line.text) + 1 for line in lines), set()
    for line in sorted(lines, key=lambda line: -line.spare):
        if not line.spare or (height <= TALLEST and length <= ROOM):
            break
        height, length = height - _height(line.text), length - len(line.text) - 1
        dropped.add(id(line))
    parts = [_text(b, dropped) if isinstance(b, list) else b for b in blocks]
    return Screen([*panel(*parts, colour=colour).components, *filter(None, [below])])


def _text(lines: list[Line], dropped: set[int]) -> Component | None:
    kept = [line.text for line in lines if id(line) not in dropped]
    return text(*kept) if kept else None


@lru_cache(maxsize=2048)
def _height(markdown: str) -> int:
    if "\n" in markdown:
        return sum(map(_height, markdown.split("\n")))
    line, scale = _LINE, 1.0
    if markdown.startswith("-# "):
        line, scale = _SMALL_LINE, 0.84
    elif markdown.startswith("#"):
        line, scale = _HEADING, 1.1
    for pattern, shown in _SHOWN_AS:
        markdown = pattern.sub(shown, markdown)
    return line * _wrapped((scale * _width(word) for word in markdown.split(" ")), _INSIDE, 4)


def _row(row: Component, width: int) -> int:
    controls = row["components"]
    if "options" in controls[0]:
        return _MENU
    widths = (0.9 * _width(c["label"]) + _BUTTON_SIDES + 26 * ("emoji" in c) for c in controls)
    return (_BUTTON + _GAP) * _wrapped(widths, width, _GAP) - _GAP


def _wrapped(widths: Iterable[float], room: int, gap: int) -> int:
    """How many lines things of these widths take, side by side."""
    lines, used = 1, -gap + 0.0
    for width in widths:
        if used + gap + width > room and used > 0:
            lines, used = lines + 1, -gap
        used += gap + width
    return lines + int(used // (room + 1))


@lru_cache(maxsize=4096)
def _width(word: str) -> float:
    def of(character: str) -> float:
        if character in "iljtfrI.,:;!'()·\xa0 ":
            return 5.2
        if character in "mwMW%":
            return 14.5
        if character >= "\u2190":
            return 16 if east_asian_width(character) == "W" and character.isalpha() else 22
        return 10.8 if character.isupper() else 9.3

    return sum(map(of, word))
