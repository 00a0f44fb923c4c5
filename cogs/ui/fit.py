"""Keeping a message to one phone screen, by leaving out the lines that it can best spare.

Heights are estimated, in pixels at a width of 390. A test holds them to what Chromium draws.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from operator import attrgetter

from msgspec import Struct

from cogs.ui.parts import ROOM, Component, Screen, panel, small, text

TALLEST = 640
_AROUND = 22 + 30 + 34 + 14
"""The line that says who used the command, the author's line, the frame, and the space below."""
_PRIVATE = 22
"""The line that says "Only you can see this"."""
_INSIDE, _OUTSIDE, _GAP = 265, 302, 6
_LINE, _SMALL_LINE, _HEADING = 22, 20, 30
_BUTTON, _BUTTON_SIDES, _MENU, _DIVIDER = 38, 24, 48, 17
_EMOJI = "\N{OBJECT REPLACEMENT CHARACTER}"
_PICTURE = re.compile("[\u2190-\u2211\u2213-\U0010ffff]")
_TILE, _TIME = re.compile(r"<:\w+:\d+>"), re.compile(r"<t:\d+:R>")
_RANK = attrgetter("spare")
_UNSEEN = re.compile(r"[\\\u200b\u2060\u2068\u2069\ufe0f]")


class Line(Struct, eq=False, gc=False):
    text: str
    spare: int = 0
    """The higher, the sooner it is left out or shortened; among equals, the earlier. 0 stays."""
    height: int = 0
    """If it is known without measuring."""
    shorter: Callable[[], str] | None = None
    """What to say instead of all the lines that have this. They are never left out."""


Block = list[Line] | Component | None


def spare(rank: int, *texts: str) -> list[Line]:
    return [Line(each, rank) for each in texts if each]


def picture(rows_of_emoji: str) -> Line:
    """No game draws more in a row than a phone can show."""
    return Line(rows_of_emoji, 0, _LINE * (rows_of_emoji.count("\n") + 1))


def legend(words: str) -> str:
    """Each part on the first line with room. A client would wrap between a tile and its words."""
    lines: list[str] = []
    for part in words.split(" · "):
        for at, line in enumerate(lines):
            if _height(longer := f"{line} · {part}") <= _LINE:
                lines[at] = longer
                break
        else:
            lines.append(small(part))
    return "\n".join(lines)


def fitted(
    blocks: Sequence[Block], below: Component | None, colour: int, *, private: bool = False
) -> Screen:
    """A panel of `blocks`, with the row `below` outside its frame. The lines are used up."""
    room = TALLEST - _AROUND - _PRIVATE * private - (_row(below, _OUTSIDE) if below else 0)
    lines: list[Line] = []
    for block in blocks:
        if isinstance(block, list):
            lines += block
        elif block:
            room -= _row(block, _INSIDE)
    spares = [line for line in reversed(lines) if line.spare and not line.shorter]
    room, characters = _make_stay([each for each in lines if each.shorter or not each.spare], room)
    full = 0
    for line in sorted(spares, key=_RANK):
        height = line.height or _height(line.text)
        if line.spare == full or height > room or len(line.text) >= characters:
            full, line.text = line.spare, ""  # And its equals, or a story would have holes in it.
        else:
            room, characters = room - height, characters - len(line.text) - 1
    parts = [_text(block) if isinstance(block, list) else block for block in blocks]
    screen = panel(*parts, colour=colour)
    if below:
        screen.components.append(below)
    return screen


def paged(lines: Iterable[str], controls: Component | None) -> list[list[str]]:
    """As many private panels as `lines` need, each with a heading and room for `controls`."""
    room = TALLEST - _AROUND - _PRIVATE - _HEADING - (_row(controls, _INSIDE) if controls else 0)
    pages: list[list[str]] = [[]]
    pixels, characters = room, ROOM
    for line in lines:
        height = _height(line)
        if pages[-1] and (height > pixels or len(line) >= characters):
            pages.append([])
            pixels, characters = room, ROOM
        pages[-1].append(line)
        pixels, characters = pixels - height, characters - len(line) - 1
    return pages


def _make_stay(lines: list[Line], room: int) -> tuple[int, int]:
    """Shorten `lines` until they fit. Returns the pixels and characters left."""
    while True:
        pixels, characters = room, ROOM
        for line in lines:
            pixels -= line.height or _height(line.text)
            characters -= len(line.text) + 1
        if pixels >= 0 and characters >= 0:
            return pixels, characters
        gone: list[Line] = []
        if shorter := max(lines, key=lambda line: (bool(line.shorter), line.spare)).shorter:
            first, *gone = [line for line in lines if line.shorter is shorter]
            first.text, first.shorter = shorter(), None
        elif characters < 0:  # Discord refuses a longer message, so even small print must go.
            gone = [line for line in lines if line.text.startswith("-# ")][:1]
        if not (shorter or gone):
            return pixels, characters
        for line in gone:
            line.text = ""
        lines = [line for line in lines if line not in gone]


def _text(lines: list[Line]) -> Component | None:
    shown = [line.text for line in lines if line.text]
    return text(*shown) if shown else None


def _height(markdown: str) -> int:
    return sum(map(_line_height, markdown.split("\n")))


@lru_cache(maxsize=1536)
def _line_height(markdown: str) -> int:
    if "<" in markdown:  # Without its time and its IDs, the line is one that has been met.
        seen = _TIME.sub("in 59 seconds", _TILE.sub(_EMOJI, markdown))
        if seen != markdown:
            return _line_height(seen)
    subtext, heading = markdown.startswith("-# "), markdown.startswith("#")
    scale = 0.875 if subtext else 1.06 if heading else 1
    words = markdown.split(" ")[subtext or heading :]
    lines = _wrapped(map(_width, words, repeat(scale)), _INSIDE, 4)
    if subtext:  # An emoji makes its line as tall as any.
        with_emoji = min(lines, len(_PICTURE.findall(_UNSEEN.sub("", markdown))))
        return lines * _SMALL_LINE + with_emoji * (_LINE - _SMALL_LINE)
    return lines * (_HEADING if heading else _LINE)


def _row(row: Component, width: int) -> int:
    if not (controls := row.get("components")):
        return _DIVIDER
    if "options" in controls[0]:
        return _MENU
    return _buttons(width, *[(each["label"], "emoji" in each) for each in controls])


@lru_cache(maxsize=256)
def _buttons(width: int, *buttons: tuple[str, bool]) -> int:
    widths = [_width(label, 0.9) + _BUTTON_SIDES + 26 * emoji for label, emoji in buttons]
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


@lru_cache(maxsize=1536)
def _width(word: str, scale: float) -> float:
    seen = _UNSEEN.sub("", word.replace("**", ""))
    return (1.1 if "**" in word else 1) * sum(map(_character_width, seen, repeat(scale)))


@lru_cache(maxsize=1024)
def _character_width(character: str, scale: float) -> float:
    if character in "iljtfrI.,:;!'()·\xa0 ":
        return 5.2 * scale
    if character in "mwMW%■□":
        return 14.5 * scale
    if _PICTURE.match(character):
        return 17 * scale if character.isalpha() else 22
    return (10.8 if character.isupper() else 9.3) * scale
