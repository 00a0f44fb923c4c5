"""A league's entrants, and the table of a division."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from rules.contests.entrants import BaseEntrant, Presence
from rules.features.league.fixtures import Fixture

ABSENCES_ALLOWED = 2
"""Someone who is absent this often in one season is withdrawn."""


class Entrant(BaseEntrant, frozen=True):
    """One person in one season. Their `presence` says whether they stay for the next."""

    division: int = 0
    """It counts from 1. It is 0 until the season starts, and for those who join after that."""
    seed: int = 0
    """Their place among all the players at the start. A newcomer has 0 until then."""
    withdrawn: int = 0
    """1 once they have dropped out of this season. Joining again does not undo it."""
    place: int = 0
    """Their final place in the division. It is stored, so that an erasure moves nobody up."""
    points: int = 0
    """Their final points."""
    revision: int = 0

    @property
    def stays(self) -> bool:
        return self.presence is Presence.IN


class Row(NamedTuple):
    place: int
    entrant: Entrant
    points: int
    played: int


def table(entrants: Collection[Entrant], fixtures: Iterable[Fixture]) -> list[Row]:
    """Order one division. Those who have withdrawn come last.

    Equal points are settled by the games between those players, then by the points of the
    opponents whom each took points from, and then by the seeding.
    """
    own: dict[int, list[Fixture]] = {}
    for fixture in fixtures:
        for number in fixture.players if fixture.result else ():
            own.setdefault(number, []).append(fixture)
    points = {number: sum(each.points(number) for each in games) for number, games in own.items()}

    def standing(entrant: Entrant) -> tuple[int, ...]:
        number, total = entrant.number, points.get(entrant.number, 0)
        taken = [
            (each.points(number), points[each.opponent(number)]) for each in own.get(number, ())
        ]
        among_equals = sum(won for won, theirs in taken if theirs == total)
        strength = sum(won * theirs for won, theirs in taken)
        return entrant.place, entrant.withdrawn, -total, -among_equals, -strength, entrant.seed

    return [
        Row(each.place or at, each, points.get(each.number, 0), len(own.get(each.number, ())))
        for at, each in enumerate(sorted(entrants, key=standing), 1)
    ]
