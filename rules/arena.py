"""An arena's own rules: who sits with whom, what a game scores, and who is ahead."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from itertools import combinations, islice, product
from typing import Any

from msgspec import Struct

from rules.frozen import replace
from rules.game import Game
from rules.house_rules import Format

WIN, WIN_AFTER_WIN = 2, 3
WALKOVER_ROUNDS = 5
"""A game that all the others leave so early is no win."""
SIT_OUT_SECONDS = 120
"""After leaving a game, so that giving wins away is no quicker than playing."""
GATHER_SECONDS = 6
"""Once a table could be filled, others may come free for so long, and make for better tables."""


class Presence(StrEnum):
    IN = auto()
    PAUSED = auto()
    REMOVED = auto()


class Entrant(Struct, frozen=True):
    """One person in one arena."""

    arena_id: int
    user_id: int
    number: int
    """In order of joining."""
    name: str = ""
    language: str = "en"
    presence: Presence = Presence.IN
    free_since: float = 0.0
    """It lies ahead for one who sits out."""
    match_id: int = 0
    """While they are at a table."""
    thread_id: int = 0
    """Of their present or last table."""
    met: tuple[int, ...] = ()
    """The numbers of their last opponents."""
    points: int = 0
    wins: int = 0
    games: int = 0
    streak: int = 0
    scored_at: float = 0.0
    place: int = 0
    """Fixed at the end, so that an erasure makes nobody else champion."""
    revision: int = 0

    @property
    def waiting(self) -> bool:
        return self.presence is Presence.IN and not self.match_id

    def won(self, now: float) -> "Entrant":
        points = self.points + (WIN_AFTER_WIN if self.streak else WIN)
        after = replace(self, points=points, wins=self.wins + 1, scored_at=now)
        return replace(after, games=self.games + 1, streak=self.streak + 1)

    def lost(self) -> "Entrant":
        return replace(self, games=self.games + 1, streak=0)


def ranked(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(
        (each for each in entrants if each.presence is not Presence.REMOVED),
        key=lambda e: (-e.points, e.games, e.scored_at, e.number),
    )


def format_of(game: Game[Any]) -> Format:
    """A game's own format is its brisk one."""
    return [*game.formats.values()][-1]


def table_sizes(game: Game[Any]) -> list[int]:
    return [size for size in (3, 4) if size in game.seats] or [game.seats[0]]


def split(count: int, sizes: Sequence[int]) -> list[int]:
    """The fewest tables that seat the most of `count` people."""
    for seated in range(count, sizes[0] - 1, -1):
        tables = -(-seated // sizes[-1])
        if tables * sizes[0] <= seated:
            return [(seated + at) // tables for at in reversed(range(tables))]
    return []


def seating(
    entrants: Iterable[Entrant], sizes: Sequence[int], now: float, room: int
) -> list[list[Entrant]]:
    """The tables to begin now, at most `room`. Whoever has waited longest is never left out."""
    free = (each for each in entrants if each.waiting and each.free_since <= now)
    queue = sorted(free, key=lambda each: (each.free_since, each.games, each.number))
    queue, least = queue[: room * sizes[-1]], sizes[0]
    if len(queue) < least or now < queue[least - 1].free_since + GATHER_SECONDS:
        return []
    plan = split(len(queue), sizes)
    by_score = iter(sorted(queue[: sum(plan)], key=lambda each: -each.points))
    tables = [[*islice(by_score, size)] for size in plan]
    left_out = queue[sum(plan) :]
    while _part_two_who_met(tables, left_out, queue[: least - 1]):
        pass
    return tables


def _part_two_who_met(
    tables: list[list[Entrant]], left_out: list[Entrant], owed: list[Entrant]
) -> bool:
    """Make the swap that parts the most, and keeps scores closest. Those `owed` a seat keep one."""

    def cost(*groups: list[Entrant]) -> tuple[int, int]:
        pairs = [pair for each in groups if each is not left_out for pair in combinations(each, 2)]
        return sum(_have_met(*pair) for pair in pairs), sum(_gap(*pair) for pair in pairs)

    for table in (table for table in tables if cost(table)[0]):
        swaps = []
        for other in (group for group in (*tables, left_out) if group is not table):
            repeats, gap = cost(table, other)
            for here, there in product(range(len(table)), range(len(other))):
                if other is left_out and table[here] in owed:
                    continue
                table[here], other[there] = other[there], table[here]
                after = cost(table, other)
                table[here], other[there] = other[there], table[here]
                if after[0] < repeats:
                    swaps.append(((after[0] - repeats, after[1] - gap), here, other, there))
        if swaps:
            _, here, other, there = min(swaps, key=lambda swap: swap[0])
            table[here], other[there] = other[there], table[here]
            return True
    return False


def _have_met(one: Entrant, other: Entrant) -> bool:
    return one.number in other.met or other.number in one.met


def _gap(one: Entrant, other: Entrant) -> int:
    return (one.points - other.points) ** 2
