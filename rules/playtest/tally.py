"""Counts over many games. They are whole numbers, so the order of adding them cannot matter."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.playtest.notes import CARD, Notes, lead_changes

Feature = tuple[str, str]
"""A topic and a name."""


@dataclass
class Tally:
    turns: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    wins_by_order: Counter[int] = field(default_factory=Counter)
    wins_by_level: Counter[str] = field(default_factory=Counter)
    happenings: Counter[str] = field(default_factory=Counter)
    times: Counter[Feature] = field(default_factory=Counter)
    players: Counter[Feature] = field(default_factory=Counter)
    """The players whom a feature befell at least once."""
    winners: Counter[Feature] = field(default_factory=Counter)

    def count(self, notes: Notes, winner: int, levels: Sequence[str]) -> None:
        self.turns[len(notes.standings)] += 1
        self.lead_changes[lead_changes(notes.standings)] += 1
        self.wins_by_order[notes.order.index(winner) + 1] += 1
        self.wins_by_level[levels[winner - 1]] += 1
        self.happenings.update(notes.happenings)
        mixed = len(set(levels)) > 1
        for (seat, topic, name), times in Counter(notes.marks).items():
            # What a card is worth depends on who plays it.
            feature = topic, f"{name} ({levels[seat - 1]})" if mixed and topic == CARD else name
            self.times[feature] += times
            self.players[feature] += 1
            self.winners[feature] += seat == winner

    def add(self, other: "Tally") -> None:
        for name, counter in vars(other).items():
            getattr(self, name).update(counter)
