"""Cleans text from players, so that it cannot ping, format, link, or upset a terminal."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 20
_GAP = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ESCAPES = {ord(sign): f"\\{sign}" for sign in "\\*_~`|[]<>#-"}
# Mentions, emoji names, links and list numbers work even when escaped. So a zero-width space goes
# after each of these characters.
_JOINERS = re.compile(r"[@:<]|\.(?=\w)")
_MARKS_IN_A_ROW = 3
# These characters count as letters or symbols, but are invisible.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
_JOINING = "\u200c\u200d"
"""Persian and Indian scripts need these invisible joiners. In other text they are removed."""
_JOINING_SCRIPTS = "\u0600-\u0dff"
_STRAY_JOINERS = re.compile(
    f"(?<![{_JOINING_SCRIPTS}])[{_JOINING}]|[{_JOINING}](?![{_JOINING_SCRIPTS}])"
)
_OUR_MARKUP = re.compile(
    rf"\\(.)|\*\*|^(?:-#|#+|>) |[{_GAP}{_ISOLATE}{_END_ISOLATE}]", re.MULTILINE
)


@lru_cache(maxsize=1024)
def plain(name: str, symbols: bool = False) -> str:
    """Make a name one short line, for places without markdown, such as a button.

    Emoji are removed unless `symbols` is set, because they could be mistaken for pieces.
    """
    # Most names take this quick path.
    if name.isascii() and name.isprintable() and len(name) <= LONGEST:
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
    """Clean a name as `plain` does, and escape it for the text of a message."""
    text = escaped(plain(name, symbols))
    if not text.isascii() and any(
        unicodedata.bidirectional(character) in ("R", "AL") for character in text
    ):
        # Without these marks, a right-to-left name would reverse the rest of its line.
        return f"{_ISOLATE}{text}{_END_ISOLATE}"
    return text


def escaped(text: str) -> str:
    return _JOINERS.sub(lambda sign: sign[0] + _GAP, text.translate(_ESCAPES))


def for_speech(markdown: str) -> str:
    """Remove the emoji from a line, because a screen reader would read out each one's name."""
    kept = (c for c in markdown if not _pictorial(c, unicodedata.category(c)))
    return "".join(kept).strip().rstrip(".!")


def for_terminal(markdown: str) -> str:
    """Remove the markdown that our screens use."""
    return _OUR_MARKUP.sub(lambda found: found[1] or "", markdown)


def _pictorial(character: str, category: str) -> bool:
    return (
        category == "So"
        or character in "\ufe0f\u20e3‼⁉ℹ↔⤴⤵◻◼◽◾〰〽"
        or "\U0001f3fb" <= character <= "\U0001f3ff"
    )


def letters(typed: str) -> str:
    """The letters and digits alone, so that case, accents, spaces and signs make no difference."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", typed.casefold())))
