"""Keeping players' text as text: it must not ping, format, link, or upset a terminal."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 20
_GAP = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ESCAPES = {ord(sign): f"\\{sign}" for sign in "\\*_~`|[]<>#-"}
# Mentions, emoji names, links and list numbers form even with their signs escaped.
_JOINERS = re.compile(r"[@:<]|\.(?=\w)")
_MARKS_IN_A_ROW = 3
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")  # Letters and signs that draw nothing.
_JOINING = "\u200c\u200d"
"""Persian and the scripts of India are misspelt without these. Elsewhere they only hide."""
_SPELT = "\u0600-\u0dff"
_STRAY_JOINERS = re.compile(f"(?<![{_SPELT}])[{_JOINING}]|[{_JOINING}](?![{_SPELT}])")
_OUR_MARKUP = re.compile(
    rf"\\(.)|\*\*|^(?:-#|#+|>) |[{_GAP}{_ISOLATE}{_END_ISOLATE}]", re.MULTILINE
)


@lru_cache(maxsize=1024)
def plain(name: str, symbols: bool = False) -> str:
    """One short line for where Discord reads no markdown. Emoji go: they would pass for pieces."""
    if name.isascii() and name.isprintable() and len(name) <= LONGEST:  # As most are.
        return " ".join(name.split())
    kept, marks = [], 0
    for character in _BLANKS.sub(" ", name[: 10 * LONGEST]):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        if character.isspace():
            kept.append(" ")
        elif (category[0] != "C" or character in _JOINING) and marks <= _MARKS_IN_A_ROW:
            kept.append(character if symbols or not _pictorial(character, category) else "")
    text = " ".join(_STRAY_JOINERS.sub("", "".join(kept)).split())
    if all(unicodedata.category(character)[0] in "MZ" for character in text):
        return ""
    return text if len(text) <= LONGEST else text[: LONGEST - 1].rstrip() + "…"


@lru_cache(maxsize=1024)
def safe(name: str, symbols: bool = False) -> str:
    """`plain`, for a message's text."""
    text = escaped(plain(name, symbols))
    if not text.isascii() and any(
        unicodedata.bidirectional(character) in ("R", "AL") for character in text
    ):
        return f"{_ISOLATE}{text}{_END_ISOLATE}"  # Or it would turn the rest of its line round.
    return text


def escaped(text: str) -> str:
    return _JOINERS.sub(lambda sign: sign[0] + _GAP, text.translate(_ESCAPES))


def for_speech(markdown: str) -> str:
    """A line of a screen without its emoji, each of which a screen reader would spell out."""
    kept = (c for c in markdown if not _pictorial(c, unicodedata.category(c)))
    return "".join(kept).strip().rstrip(".!")


def for_terminal(markdown: str) -> str:
    """A screen's text, without the markup that screens use."""
    return _OUR_MARKUP.sub(lambda found: found[1] or "", markdown)


def _pictorial(character: str, category: str) -> bool:
    return (
        category == "So"
        or character in "\ufe0f\u20e3‼⁉ℹ↔⤴⤵◻◼◽◾〰〽"
        or "\U0001f3fb" <= character <= "\U0001f3ff"
    )
