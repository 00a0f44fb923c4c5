"""Keeping a message to one phone screen, by leaving out the lines that it can best spare.

Heights are estimated, in pixels at a width of 390. A test holds them to what Chromium draws.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cogs.screens.parts import ROOM, Component, Screen, panel, text

TALLEST = 640
_AROUND = 22 + 30 + 34 + 14
"""The line that says who used the command, the author's line, the frame, and the space below."""
_INSIDE, _OUTSIDE, _GAP = 265, 302, 6
_LINE, _SMALL_LINE, _HEADING = 22, 20, 30
_BUTTON, _BUTTON_SIDES, _MENU, _DIVIDER = 38, 24, 54, 17
_EMOJI = "\N{OBJECT REPLACEMENT CHARACTER}"
_PICTURE = re.compile("[\u2190-\u2211\u2213-\U0010ffff]")
_TILE, _TIME = re.compile(r"<:\w+:\d+>"), re.compile(r"<t:\d+:R>")
_UNSEEN = re.compile(r"[\\\u200b\u2060\u2068\u2069\ufe0f]")


class Line(NamedTuple):
    text: str
    spare: int = 0
    """The higher, the sooner it is left out; among equals, the earlier. 0 stays while it can."""
    height: int = 0
    """If it is known without measuring."""
    shorter: str = ""
    """What to say instead, if there is room only for that."""


Block = list[Line] | Component | None


def spare(rank: int, *texts: str) -> list[Line]:
    return [Line(each, rank) for each in texts if each]


def picture(rows_of_emoji: str) -> Line:
    """No game draws more in a row than a phone can show."""
    return Line(rows_of_emoji, 0, _LINE * (rows_of_emoji.count("\n") + 1))


def fitted(blocks: Sequence[Block], below: Component | None, colour: int) -> Screen:
    """A panel of `blocks`, with the row `below` outside its frame."""
    lines = [line for block in blocks if isinstance(block, list) for line in block]
    height = _AROUND + sum([_row(block, _INSIDE) for block in blocks if isinstance(block, dict)])
    height += _row(below, _OUTSIDE) if below else 0
    length, full, kept = 0, -1, dict[int, str]()
    for line in sorted(lines, key=lambda line: -line.spare)[::-1]:
        markdown, rank, known, shorter = line
        taller = height + (known or _height(markdown))
        if shorter and taller > TALLEST:
            markdown, taller = shorter, height + _height(shorter)
        if rank and (rank == full or taller > TALLEST or length + len(markdown) >= ROOM):
            full = rank  # Or a story would have holes in it.
        else:
            height, length, kept[id(line)] = taller, length + len(markdown) + 1, markdown
    for line in lines:  # Discord refuses a longer message, so then even this small print must go.
        if length > ROOM and not line.spare and line.text.startswith("-# "):
            length -= len(kept.pop(id(line))) + 1
    parts = [_text(b, kept) if isinstance(b, list) else b for b in blocks]
    return Screen([*panel(*parts, colour=colour).components, *filter(None, [below])])


def _text(lines: list[Line], kept: dict[int, str]) -> Component | None:
    shown = [kept[id(line)] for line in lines if id(line) in kept]
    return text(*shown) if shown else None


@lru_cache(maxsize=4096)
def _height(markdown: str) -> int:
    if "\n" in markdown:
        return sum(map(_height, markdown.split("\n")))
    if "<" in markdown:
        markdown = _TIME.sub("in 59 seconds", _TILE.sub(_EMOJI, markdown))
    small, heading = markdown.startswith("-# "), markdown.startswith("#")
    scale = 0.875 if small else 1.06 if heading else 1
    words = markdown.split(" ")[small or heading :]
    lines = _wrapped([_width(word, scale) for word in words], _INSIDE, 4)
    if small:  # An emoji makes its line as tall as any.
        with_emoji = min(lines, len(_PICTURE.findall(_UNSEEN.sub("", markdown))))
        return lines * _SMALL_LINE + with_emoji * (_LINE - _SMALL_LINE)
    return lines * (_HEADING if heading else _LINE)


def _row(row: Component, width: int) -> int:
    if not (controls := row.get("components")):
        return _DIVIDER
    if "options" in controls[0]:
        return _MENU
    widths = [_width(c["label"], 0.9) + _BUTTON_SIDES + 26 * ("emoji" in c) for c in controls]
    two_lines = sum([each > width for each in widths])
    return _BUTTON * _wrapped([min(each, width) for each in widths], width, _GAP) + two_lines * 14


def _wrapped(widths: Iterable[float], room: int, gap: int) -> int:
    """How many lines things of these widths take, side by side."""
    lines, used = 1, -gap + 0.0
    for width in widths:
        if used + gap + width > room and used > 0:
            lines, used = lines + 1, -gap
        used += gap + width
    return lines + int(used // (room + 1))


@lru_cache(maxsize=4096)
def _width(word: str, scale: float) -> float:
    def of(character: str) -> float:
        if character in "iljtfrI.,:;!'()·\xa0 ":
            return 5.2 * scale
        if character in "mwMW%":
            return 14.5 * scale
        if _PICTURE.match(character):
            return 17 * scale if character.isalpha() else 22
        return (10.8 if character.isupper() else 9.3) * scale

    return sum(map(of, _UNSEEN.sub("", word.replace("**", ""))))
