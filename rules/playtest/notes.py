"""Adds up what the lab notes down about each game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

from rules.games.lab import Lab, Notes


@cache
def lab_of(game: str) -> Lab:
    """Return the `LAB` in the game's own `lab.py`, or the default if it has no such file."""
    module = f"rules.games.{game}.lab"
    try:
        lab: Lab = import_module(module).LAB
    except ModuleNotFoundError as error:
        # The file exists, but something that it imports is missing.
        if not f"{module}.".startswith(f"{error.name}."):
            raise
        return Lab()
    return lab


@dataclass
class Tally:
    """Counts over many games. They are whole numbers, so the order of adding does not matter."""

    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    cases: Counter[str] = field(default_factory=Counter)
    """For each name in `Notes.shares`, how many results there were."""
    held: Counter[str] = field(default_factory=Counter)
    """For each name in `Notes.shares`, how many results were true."""
    lead_changes: Counter[int] = field(default_factory=Counter)
    wins_by_order: Counter[int] = field(default_factory=Counter)
    wins_by_level: Counter[str] = field(default_factory=Counter)
    happenings: Counter[str] = field(default_factory=Counter)
    times: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each `Mark` was made, by its topic and name."""
    players: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many players got each `Mark` at least once."""
    winners: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many of those players won."""

    def count(self, notes: Notes, winner: int, levels: Sequence[str]) -> None:
        self.turns[notes.turns] += 1
        if notes.rounds:
            self.rounds[notes.rounds] += 1
        for name, cases in notes.shares.items():
            self.cases[name] += len(cases)
            self.held[name] += sum(cases)
        if notes.squares:
            self.lead_changes[lead_changes(notes.squares)] += 1
        self.wins_by_order[notes.order.index(winner) + 1] += 1
        self.wins_by_level[levels[winner - 1]] += 1
        self.happenings.update(notes.happenings)
        mixed = len(set(levels)) > 1
        for (seat, topic, name, by_level), times in Counter(notes.marks).items():
            mark = topic, f"{name} ({levels[seat - 1]})" if mixed and by_level else name
            self.times[mark] += times
            self.players[mark] += 1
            self.winners[mark] += seat == winner

    def add(self, other: "Tally") -> None:
        for name, counter in vars(other).items():
            vars(self)[name].update(counter)


def lead_changes(turns: Sequence[list[int]]) -> int:
    """Count how often one seat took the lead from another. Drawing level does not count."""
    changes, leader = 0, None
    for squares in turns:
        front = max(squares)
        if (leader is None or squares[leader] < front) and squares.count(front) == 1:
            changes += leader is not None
            leader = squares.index(front)
    return changes
