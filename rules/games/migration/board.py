"""Migration's track: its squares, its stretches, and the checks on a custom board."""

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
    """The squares from Start, or from just after a river, to the next river or the Finish.

    Both ends are included.
    """

    first: int
    last: int
    grass: int
    """The stretch's grass squares, as a bit mask in which bit n stands for square n."""
    grazing: int
    """The stretch's grass and wild squares together, as a bit mask."""


@dataclass(frozen=True, slots=True)
class Board:
    letters: str
    stretch_at: tuple[Stretch, ...] = field(compare=False, repr=False)
    """The stretch that each square belongs to."""

    @property
    def stretches(self) -> list[Stretch]:
        return list(dict.fromkeys(self.stretch_at))


@lru_cache(maxsize=256)
def read_board(text: str) -> Board:
    """Read a board from its letters, in any case and spacing. Refusals call Start square 0."""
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
