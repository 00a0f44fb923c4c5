"""Who plays in which division, whom they meet in which week, and who moves up or down."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

T = TypeVar("T")

WEEKS = range(3, 8)
"""The lengths that an organiser may give a season."""
_TWO_MOVE_FROM = 7
"""Between divisions of at least this size, two move up and two down. Otherwise it is one."""


def largest_division(weeks: int) -> int:
    """The most players who can all meet each other in these weeks.

    A table is only fair if everyone had the same opponents. So a shorter season has smaller
    divisions, and never a part of a round robin.
    """
    return weeks + weeks % 2


def division_sizes(players: int, weeks: int) -> list[int]:
    """Fill the divisions from the top, and share what is left evenly between the last two.

    So the upper divisions have no byes, and do not change size when somebody joins.
    """
    most = largest_division(weeks)
    if players <= most:
        return [players]
    full = (players - 1) // most - 1
    rest = players - full * most
    return [most] * full + [(rest + 1) // 2, rest // 2]


def divided(ladder: Sequence[T], weeks: int) -> list[Sequence[T]]:
    """Cut the players, who are listed from the top, into divisions."""
    cuts = accumulate(division_sizes(len(ladder), weeks), initial=0)
    return [ladder[first:last] for first, last in pairwise(cuts)]


def weeks_played(size: int, weeks: int) -> int:
    """How many of the weeks a division uses. It repeats its round robin while a whole one fits."""
    once = size - 1 + size % 2
    return weeks - weeks % once


def pairings(players: Sequence[T], weeks: int) -> Iterator[tuple[int, T, T]]:
    """Yield each week's pairs, by the circle method. In an odd division, one rests each week.

    The two who are listed first meet in the last week.
    """
    fixed, *circle = [*players, None] if len(players) % 2 else players
    for week in range(1, weeks_played(len(players), weeks) + 1):
        turn = week % len(circle)
        seats = [fixed, *circle[turn:], *circle[:turn]]
        # The fixed player meets the head of the circle, and the rest of it folds in half.
        folded = ((seats[1 + at], seats[-at]) for at in range(1, len(seats) // 2))
        for home, away in ((seats[0], seats[1]), *folded):
            if home is not None and away is not None:
                yield week, home, away


def movers(sizes: Sequence[int], division: int) -> tuple[int, int]:
    """How many move up from this division, and how many down. Divisions count from 1."""

    def between(upper: int) -> int:
        if not 1 <= upper < len(sizes):
            return 0
        return 2 if min(sizes[upper - 1 : upper + 1]) >= _TWO_MOVE_FROM else 1

    return between(division - 1), between(division)


def next_ladder(tables: Sequence[Sequence[T]], sizes: Sequence[int]) -> list[T]:
    """Everyone from the top, once the best and the worst of each final table have moved.

    Those who come down stand first in their new division, and those who come up in its middle.
    So when people leave or join, a relegation may be undone, but a promotion seldom is.
    """
    going_up, staying, going_down = [], [], []
    for division, table in enumerate(tables, 1):
        up, down = movers(sizes, division)
        # A person who was erased is missing from the table, and counts as its last.
        drop_from = max(sizes[division - 1] - down, up)
        going_up.append(table[:up])
        staying.append(table[up:drop_from])
        going_down.append(table[drop_from:])
    ladder: list[T] = []
    for from_above, stay, from_below in zip(
        [[], *going_down], staying, [*going_up[1:], []], strict=False
    ):
        half = (len(stay) + 1) // 2
        ladder += [*from_above, *stay[:half], *from_below, *stay[half:]]
    return ladder
