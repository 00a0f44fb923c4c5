"""Each day's puzzles. They are read from a game's book, so every host has the same ones at once.

A book's first line is a JSON object that gives each step a character. Every other line is a puzzle:
the game so far, and then each legal step with its chance in thousandths, the best first.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from importlib import resources
from typing import Any, NamedTuple

from rules.games.record import Record

GAME = "migration"
BOOK = resources.files("rules.features.daily") / "puzzles.txt"
GRADES = ("easy", "medium", "hard")
"""A day has one puzzle of each."""
SOLVER = 1
"""The seat that is to move in every puzzle."""
DAY_0 = date(1970, 1, 1)
"""Days are counted from here, in UTC."""


class Puzzle(NamedTuple):
    steps: tuple[str, ...]
    chances: Mapping[str, float]
    """The mover's chance to win after each legal step, the best step first."""

    @property
    def best(self) -> str:
        return next(iter(self.chances))

    @property
    def view(self) -> Any:
        return self.record(("", "")).end().view(SOLVER)

    def record(self, players: tuple[str, ...]) -> Record:
        return Record(GAME, players, self.steps)


def date_of(day: int) -> date:
    return DAY_0 + timedelta(days=day)


@lru_cache(maxsize=4)
def of_day(day: int) -> tuple[Puzzle, ...]:
    """The day's puzzles. After its last day, the book begins again."""
    legend, *lines = BOOK.read_text("ascii").splitlines()
    first, steps = day * len(GRADES) % len(lines), json.loads(legend)
    return tuple(_read(line, steps) for line in lines[first : first + len(GRADES)])


def marks(day: int, answers: Sequence[str]) -> tuple[bool, ...]:
    """Whether each answer so far was the best."""
    return tuple(step == puzzle.best for step, puzzle in zip(answers, of_day(day), strict=False))


def as_book(puzzles: Iterable[Puzzle], characters: Mapping[str, str]) -> str:
    """Write puzzles as the text of a book. `characters` gives each step its character."""
    lines = [json.dumps({character: step for step, character in characters.items()})]
    for steps, chances in puzzles:
        moves = (f"{characters[step]}{round(1000 * chance)}" for step, chance in chances.items())
        lines.append(" ".join(["".join(characters[step] for step in steps), *moves]))
    return "\n".join(lines) + "\n"


def _read(line: str, steps: Mapping[str, str]) -> Puzzle:
    played, *moves = line.split()
    chances = {steps[move[0]]: int(move[1:]) / 1000 for move in moves}
    return Puzzle(tuple(steps[character] for character in played), chances)
