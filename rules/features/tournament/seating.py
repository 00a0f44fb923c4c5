"""Who sits with whom in a tournament, and who has to wait."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from rules.contests.entrants import Presence
from rules.features.tournament.entrants import Entrant

GATHER_SECONDS = 6
"""Once a table could be filled, it waits this long for others, who may make for better tables."""


class _Cost(NamedTuple):
    """What is wrong with a seating. The fields are in order of importance."""

    repeated_tables: int
    longest_waiting_left_out: int
    earlier_meetings: int
    last_opponents: int
    score_gaps: int


def split(count: int, sizes: Sequence[int]) -> list[int]:
    """The sizes of the fewest tables that seat as many of `count` people as possible."""
    for seated in range(count, sizes[0] - 1, -1):
        tables = math.ceil(seated / sizes[-1])
        if tables * sizes[0] <= seated:
            return [(seated + at) // tables for at in reversed(range(tables))]
    return []


def seating(
    entrants: Iterable[Entrant], sizes: Sequence[int], now: float, room: int
) -> list[list[Entrant]]:
    """The tables that should begin now. There are at most `room` of them."""
    queue = Queue(entrants, sizes, now)
    since = queue.could_fill_a_table_since()
    if since is None or now < since + GATHER_SECONDS:
        return []
    return queue.tables(room)


class Queue:
    """Those who are free to play, with the one who has waited longest first."""

    def __init__(self, entrants: Iterable[Entrant], sizes: Sequence[int], now: float) -> None:
        active = [each for each in entrants if each.presence is Presence.IN]
        free = (each for each in active if each.waiting and each.free_since <= now)
        self.free = sorted(free, key=lambda each: (each.free_since, each.games, each.number))
        self._active = len(active)
        self._sizes = sizes

    @property
    def waits_for_new_opponents(self) -> bool:
        """Whether enough are free for a table, but it would be the same one again."""
        return len(self.free) >= self._sizes[0] and self.could_fill_a_table_since() is None

    def could_fill_a_table_since(self) -> float | None:
        for at, latest in enumerate(self.free):
            for size in self._sizes:
                companies = combinations(self.free[:at], size - 1)
                if any(not self._is_repeat([*company, latest]) for company in companies):
                    return latest.free_since
        return None

    def tables(self, room: int) -> list[list[Entrant]]:
        """Seat neighbours in score, and then swap people for as long as that mixes them better."""
        plan = split(min(len(self.free), room * self._sizes[-1]), self._sizes)
        by_score = iter(sorted(self.free[: sum(plan)], key=lambda each: -each.points))
        tables = [[*islice(by_score, size)] for size in plan]
        left_out = self.free[sum(plan) :]
        while sum(self._improve(table, tables, left_out) for table in tables):
            pass
        return [table for table in tables if not self._is_repeat(table)]

    def _is_repeat(self, table: Sequence[Entrant]) -> bool:
        """Whether someone would meet only their last opponents, although others are active."""
        numbers = {each.number for each in table}
        nobody_new = any(numbers <= {each.number, *each.met} for each in table)
        return nobody_new and self._active > len(table)

    def _improve(
        self, table: list[Entrant], tables: list[list[Entrant]], left_out: list[Entrant]
    ) -> bool:
        """Make the best swap for this table. Returns False if none makes the seating better."""
        if not any(_times_met(*pair) or _just_met(*pair) for pair in combinations(table, 2)):
            return False
        swaps = []
        for other in (group for group in (*tables, left_out) if group is not table):
            changing = [table] if other is left_out else [table, other]
            before = self._cost(changing, left_out)
            for here, there in product(range(len(table)), range(len(other))):
                table[here], other[there] = other[there], table[here]
                after = self._cost(changing, left_out)
                table[here], other[there] = other[there], table[here]
                # Closer scores choose between swaps, but are no reason to make one.
                if after._replace(score_gaps=before.score_gaps) < before:
                    change = [new - old for new, old in zip(after, before, strict=True)]
                    swaps.append((change, here, other, there))
        if swaps:
            _, here, other, there = min(swaps, key=lambda swap: swap[0])
            table[here], other[there] = other[there], table[here]
        return bool(swaps)

    def _cost(self, tables: list[list[Entrant]], left_out: list[Entrant]) -> _Cost:
        pairs = [pair for table in tables for pair in combinations(table, 2)]
        longest_waiting = self.free[: self._sizes[0] - 1]
        return _Cost(
            repeated_tables=sum(self._is_repeat(table) for table in tables),
            longest_waiting_left_out=sum(each in left_out for each in longest_waiting),
            # Squared, so that two second meetings are preferred to a first and a third.
            earlier_meetings=sum(_times_met(*pair) ** 2 for pair in pairs),
            last_opponents=sum(_just_met(*pair) for pair in pairs),
            score_gaps=sum((one.points - other.points) ** 2 for one, other in pairs),
        )


def _times_met(one: Entrant, other: Entrant) -> int:
    return one.opponents.count(other.number)


def _just_met(one: Entrant, other: Entrant) -> bool:
    return one.number in other.met or other.number in one.met
