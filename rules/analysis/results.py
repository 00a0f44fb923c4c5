"""What analysis hands back. Chances run from 0 to 1, and per-seat tuples follow the seats."""

from typing import NamedTuple

from msgspec import Struct


class Odds(Struct, frozen=True):
    by_seat: tuple[float, ...]
    exact: bool


class Hint(NamedTuple):
    moves: tuple[tuple[str, float], ...]
    """Each legal step with the mover's win chance after it, the best first."""
    exact: bool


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
    """Up to three moves that cost most, and every leaving, in the order of play."""
    exact: bool


class ChartWords(NamedTuple):
    title: str
    x_axis: str
    y_axis: str
    players: tuple[str, ...]
