"""What analysis hands back. Chances run from 0 to 1, and per-seat tuples follow the seats."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct


class Odds(Struct, frozen=True):
    by_seat: tuple[float, ...]
    exact: bool


class Hint(NamedTuple):
    moves: tuple[tuple[str, float], ...]
    """Each legal step with the mover's win chance after it, the best first."""
    exact: bool
    noise: float = 0.0
    """As the oracle's."""


class TurningPoint(NamedTuple):
    number: int
    """The step's place in the record, from 1."""
    seat: int
    step: str
    better: str
    """Empty where the step is a leaving."""
    cost: float


class Review(NamedTuple):
    """For each seat, start + luck - cost + gifts is the result: 1 for the winner, else 0."""

    curve: tuple[tuple[float, ...], ...]
    """The seats' chances at the start and after every step."""
    luck: tuple[float, ...]
    cost: tuple[float, ...]
    """The chance that the seat's own choices gave away."""
    gifts: tuple[float, ...]
    """The chance that the others' choices handed to it."""
    turning_points: tuple[TurningPoint, ...]
    """Every move that cost more than the oracle's noise, and every leaving, in order of play."""
    choices: tuple[int, ...]
    """How many of the seat's own choices mattered, because some move would have been a mistake."""
    exact: bool


class Accuracy(NamedTuple):
    good: int
    """Of the choices that mattered, those that were no mistake."""
    choices: int


class ChartWords(NamedTuple):
    title: str
    x_axis: str
    y_axis: str
    players: Mapping[int, str]
    """The seats to draw, with their names."""
    ends: Sequence[int]
    """For each turn from 0, the steps that have been taken when it is over."""

    def lines(self, review: Review) -> dict[int, list[float]]:
        """Each drawn seat's chance after each turn."""
        return {seat: [review.curve[end][seat - 1] for end in self.ends] for seat in self.players}
