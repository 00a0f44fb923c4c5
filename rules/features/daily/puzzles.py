"""What a puzzle is, and which ones a day has. They ship in books, so every host has the same.

A book's first line is a JSON object with the game, its house rules, and the step that each
character stands for. Every other line is a puzzle: the game so far, and then each legal step with
its chance in thousandths, the best first. In a book for practice, a tab and a rating follow.
"""

import json
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache, cached_property, lru_cache
from importlib import resources
from string import ascii_letters, digits, punctuation
from typing import Any
from zlib import crc32

from msgspec import Struct

from rules.games import GAMES
from rules.games.record import Record

GAME = "migration"
"""The game of the daily puzzles."""
BOOKS = resources.files("rules.features.daily") / "books"
GRADES = ("easy", "medium", "hard")
"""A day has one puzzle of each."""
DAY_0 = date(1970, 1, 1)
"""Days are counted from here, in UTC."""
FIRST_DAYS = {1: 0, 2: (date(2027, 1, 1) - DAY_0).days}
"""The day on which each daily book takes over. A released book never changes."""
NEWEST_BOOK = max(FIRST_DAYS)


class Puzzle(Struct, frozen=True):
    steps: tuple[str, ...]
    chances: dict[str, float]
    """The mover's chance to win after each legal step, to three places, the best step first."""
    game: str = GAME
    house_rules: dict[str, Any] = {}
    seats: int = 2
    exact: bool = True
    rating: int = 0
    """How hard it is, on the scale of a player's puzzle rating. A daily puzzle has none."""
    played: str = ""
    """The mistake that the player made here, if the puzzle is from a game of their own."""

    @property
    def best(self) -> str:
        return next(iter(self.chances))

    @property
    def lead(self) -> float:
        """How much more often the best move wins than the next best."""
        first, second, *_ = self.chances.values()
        return round(first - second, 3)

    @property
    def fingerprint(self) -> int:
        """A number that is the same for the same choice, whichever game or seat led to it."""
        return crc32(repr(sorted(self.chances.items())).encode())

    @property
    def view(self) -> Any:
        end = self.record(("",) * self.seats).end()
        return end.view(end.to_move)

    def record(self, players: tuple[str, ...]) -> Record:
        return Record(self.game, players, self.steps, self.house_rules)


class Book:
    """A book's puzzles. Each is read only when it is asked for."""

    def __init__(self, text: str) -> None:
        header, *self._lines = text.splitlines()
        self._header = json.loads(header)

    @cached_property
    def ratings(self) -> list[int]:
        return [int(line.partition("\t")[2] or 0) for line in self._lines]

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Puzzle]:
        return (self[number] for number in range(len(self)))

    def __getitem__(self, number: int) -> Puzzle:
        line, _, rating = self._lines[number].partition("\t")
        (played, *moves), steps = line.split(), self._header["steps"]
        return Puzzle(
            tuple(steps[character] for character in played),
            {steps[move[0]]: int(move[1:]) / 1000 for move in moves},
            self._header["game"],
            self._header["house_rules"],
            exact=GAMES[self._header["game"]].solved,
            rating=int(rating or 0),
        )


@cache
def book(name: str) -> Book:
    return Book((BOOKS / f"{name}.txt").read_text("ascii"))


def as_book(puzzles: Sequence[Puzzle]) -> str:
    """Write puzzles of one game for two, all with the same house rules, as the text of a book."""
    steps = sorted({step for puzzle in puzzles for step in (*puzzle.steps, *puzzle.chances)})
    characters = dict(zip(steps, ascii_letters + digits + punctuation, strict=False))
    header = {
        "game": puzzles[0].game,
        "house_rules": puzzles[0].house_rules,
        "steps": {character: step for step, character in characters.items()},
    }
    lines = [json.dumps(header)]
    for puzzle in puzzles:
        moves = (f"{characters[step]}{round(1000 * n)}" for step, n in puzzle.chances.items())
        line = " ".join(["".join(characters[step] for step in puzzle.steps), *moves])
        lines.append(f"{line}\t{puzzle.rating}" if puzzle.rating else line)
    return "\n".join(lines) + "\n"


def date_of(day: int) -> date:
    return DAY_0 + timedelta(days=day)


@lru_cache(maxsize=4)
def of_day(day: int, newest_book: int = NEWEST_BOOK) -> tuple[Puzzle, ...]:
    """The day's puzzles, in a release with that newest book. At its end, a book begins again."""
    begun = (number for number, first in FIRST_DAYS.items() if first <= day)
    number = min(max(begun, default=1), newest_book)
    puzzles = book(f"daily-{number}")
    first = (day - FIRST_DAYS[number]) * len(GRADES) % len(puzzles)
    return tuple(puzzles[at] for at in range(first, first + len(GRADES)))
