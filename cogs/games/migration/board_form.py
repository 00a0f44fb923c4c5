"""The form for the `board` house rule, which takes letters or the board's emoji pasted in."""

import re

from cogs.games.migration.track import SQUARES, rows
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
_LETTERS = {emoji: letter for letter, emoji in SQUARES.items()}
_LETTERS |= {f":{code}:": letter for code, letter in zip(_SHORTCODES, SQUARES, strict=True)}
_LETTERS |= {"…": "...", "\ufe0f": "", "`": ""}  # A phone turns three dots into an ellipsis.
_PASTED = re.compile("|".join(map(re.escape, _LETTERS)))


def _text(house_rules: HouseRules, words: Words) -> str:
    return str(house_rules.get("board", board.CLASSIC))


def _read(typed: str, words: Words) -> str:
    return _PASTED.sub(lambda found: _LETTERS[found[0]], typed)


def _drawing(house_rules: HouseRules, words: Words) -> str:
    track = board.read_board(house_rules.get("board", board.CLASSIC))
    return "\n".join("".join(SQUARES[track.letters[at]] for at in span) for span in rows(track))


FORM = TextForm(_text, _read, _drawing)
