"""The track: its squares, its stretches, and what makes one playable."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.refusal import Refusal

START, PLAIN, GRASS, WILD, RIVER, FINISH = LETTERS = "S", ".", "G", "*", "R", "F"
MOST_SQUARES = 40
CLASSIC = "S.GGR..*..R.*.*.R..*..F"
PRESETS = {
    "short": "S.GGR.*.*.R...F",
    "classic": CLASSIC,
    "long": "S.GGR..*..R.*.*.R..G..R..*..R.G..F",
}


class Stretch(NamedTuple):
    """From Start or a far bank up to and including the next river or the Finish."""

    first: int
    last: int
    grass: int
    """Its grass squares, a bit for each."""
    grazing: int
    """Its grass and wild squares."""


@dataclass(frozen=True, slots=True)
class Board:
    letters: str
    stretch_at: tuple[Stretch, ...] = field(compare=False, repr=False)

    @property
    def stretches(self) -> list[Stretch]:
        return list(dict.fromkeys(self.stretch_at))


@lru_cache(maxsize=256)
def read_board(text: str) -> Board:
    """The board that `text` spells, in any case and spacing. Refusals count Start as square 0."""
    letters = "".join(text.split()).upper()
    _check_squares(letters)
    ends = [square for square, letter in enumerate(letters) if letter in (RIVER, FINISH)]
    for before, after in pairwise([0, *ends]):
        if after - before < 4:
            raise Refusal("board-crowded", before=before, square=after)
    if letters[: ends[0]].count(GRASS) < 2:
        raise Refusal("board-grass", square=ends[0])
    stretch_at: list[Stretch] = []
    for last in ends:
        squares = range(len(stretch_at), last + 1)
        grass = sum(1 << square for square in squares if letters[square] == GRASS)
        wilds = sum(1 << square for square in squares if letters[square] == WILD)
        stretch_at += [Stretch(squares[0], last, grass, grass | wilds)] * len(squares)
    return Board(letters, tuple(stretch_at))


def _check_squares(letters: str) -> None:
    if len(letters) > MOST_SQUARES:
        raise Refusal("board-long", count=len(letters), most=MOST_SQUARES)
    for square, letter in enumerate(letters):
        if letter not in LETTERS:
            raise Refusal("board-letter", square=square, letter=letter)
    if not letters.startswith(START):
        raise Refusal("board-start")
    if not letters.endswith(FINISH):
        raise Refusal("board-finish", square=len(letters) - 1)
    for square, letter in enumerate(letters[1:-1], 1):
        if letter in (START, FINISH):
            raise Refusal("board-inner", square=square, letter=letter)
