"""The form for the `board` house rule, which takes letters or the board's emoji pasted in."""

import re

from cogs.games.migration.art import BLANK, unwound, wound
from cogs.games.migration.track import SQUARES
from cogs.games.screens import TextForm
from cogs.ui.words import Words
from rules.games.house_rules import HouseRules
from rules.games.migration import board

# Copying a message from desktop Discord gives the names of its emoji, such as :herb:.
_SHORTCODES = (
    "triangular_flag_on_post",
    "yellow_square",
    "herb",
    "star",
    "ocean",
    "checkered_flag",
)
_GAP = BLANK[0]
_LETTERS = {emoji: letter for letter, emoji in SQUARES.items()}
_LETTERS |= {f":{code}:": letter for code, letter in zip(_SHORTCODES, SQUARES, strict=True)}
_LETTERS |= {":black_small_square:": _GAP, "…": "..."}  # A phone turns three dots into an ellipsis.
_PASTED = re.compile("|".join(map(re.escape, _LETTERS)))
# A code block may name its language, and a board may follow a few words such as "My board:".
_HEADING = re.compile(r"```(?:text|txt|plaintext|md)\s|^[^\W\d][\w '’]*[:=](?=\W*S)", re.I)
# A dash is not among these, because whoever types one may mean a plain square by it.
_PUNCTUATION = re.compile(r"""[,;|/\\`'"‘’‚“”„«»()\[\]#>\ufe0f\u200b\u2060\ufeff]""")
_AROUND = re.compile(r"^[\s*_]+(?=S)|(?<=F)[\s*_.!]+$", re.I)


def _text(house_rules: HouseRules, words: Words) -> str:
    return str(house_rules.get("board", board.CLASSIC))


def _read(typed: str, words: Words) -> str:
    """Return the letters of a board, without what people type around and between them."""
    text = _PASTED.sub(lambda found: _LETTERS[found[0]], typed.strip())
    text = _AROUND.sub("", _PUNCTUATION.sub("", _HEADING.sub("", text)))
    if _GAP in text:  # Our own drawing was pasted, and every other long row of it runs backwards.
        rows = [row for line in text.splitlines() if (row := line.replace(_GAP, "").strip())]
        return unwound(rows)
    for name, letters in board.PRESETS.items():
        if text.strip().casefold() in (name, words(f"preset-board-{name}").casefold()):
            return letters
    return text


def _drawing(house_rules: HouseRules, words: Words) -> str:
    letters = board.read_board(house_rules.get("board", board.CLASSIC)).letters
    return "\n".join(map("".join, wound([SQUARES[letter] for letter in letters], BLANK)))


FORM = TextForm(_text, _read, _drawing)
