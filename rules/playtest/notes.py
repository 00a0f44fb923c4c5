"""What the lab notes down about one game, and how the notes add up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

from rules.games.lab import Lab, Notes


@cache
def lab_of(game: str) -> Lab:
    module = f"rules.games.{game}.lab"
    try:
        lab: Lab = import_module(module).LAB
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):  # It exists, and lacks an import.
            raise
        return Lab()
    return lab


@dataclass
class Tally:
    """Counts over many games. They are whole numbers, so the order of adding cannot matter."""

    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    cases: Counter[str] = field(default_factory=Counter)
    held: Counter[str] = field(default_factory=Counter)
    """Of each share's cases, those of which it held."""
    lead_changes: Counter[int] = field(default_factory=Counter)
    wins_by_order: Counter[int] = field(default_factory=Counter)
    wins_by_level: Counter[str] = field(default_factory=Counter)
    happenings: Counter[str] = field(default_factory=Counter)
    times: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By feature, which is a topic and a name."""
    players: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The players whom a feature befell at least once."""
    winners: Counter[tuple[str, str]] = field(default_factory=Counter)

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
            feature = topic, f"{name} ({levels[seat - 1]})" if mixed and by_level else name
            self.times[feature] += times
            self.players[feature] += 1
            self.winners[feature] += seat == winner

    def add(self, other: "Tally") -> None:
        for name, counter in vars(other).items():
            vars(self)[name].update(counter)


def lead_changes(turns: Sequence[list[int]]) -> int:
    """How often one seat took the lead from another. Drawing level does not take it."""
    changes, leader = 0, None
    for squares in turns:
        front = max(squares)
        if (leader is None or squares[leader] < front) and squares.count(front) == 1:
            changes += leader is not None
            leader = squares.index(front)
    return changes
