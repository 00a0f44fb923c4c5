"""The results of analysis. Chances run from 0 to 1, and tuples are in the order of the seats."""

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
    """The least win chance that a move must lose to count as a mistake."""


class TurningPoint(NamedTuple):
    """A mistake, or a player leaving, with the win chance that it cost."""

    number: int
    """The number of the step in the record, from 1."""
    seat: int
    step: str
    better: str
    """The best step. It is empty if the player left the game."""
    chance: float
    """The player's chance with the best step, judging by what they could see."""
    cost: float

    @property
    def chance_after(self) -> float:
        return self.chance - self.cost


class Review(NamedTuple):
    """A game's result, split into luck and choices.

    For each seat, the chance at the start + luck - cost + gifts is the result, which is 1 for the
    winner and 0 for the others.
    """

    curve: tuple[tuple[float, ...], ...]
    """The seats' chances at the start and after every step."""
    luck: tuple[float, ...]
    cost: tuple[float, ...]
    """The chance that the seat's own choices gave away."""
    gifts: tuple[float, ...]
    """The chance that the seat gained from the other players' choices."""
    turning_points: tuple[TurningPoint, ...]
    """Every mistake and every time that a player left, in the order of play."""
    choices: tuple[int, ...]
    """How many of the seat's choices mattered, meaning that a mistake was possible."""
    exact: bool


class Accuracy(NamedTuple):
    good: int
    """How many of the choices that mattered were not mistakes."""
    choices: int


class ChartWords(NamedTuple):
    """The chart's labels, already in the reader's language, and the points to plot."""

    title: str
    x_axis: str
    players: Mapping[int, str]
    """The seats to draw, with their names."""
    pieces: Mapping[int, str]
    """The name of each seat's piece, which stands in for a name that the font cannot draw."""
    ends: Sequence[int]
    """How many steps have been taken at the end of each turn, beginning with turn 0."""

    def lines(self, review: Review) -> dict[int, list[float]]:
        """Return the chance after each turn, for each seat that is drawn."""
        return {seat: [review.curve[end][seat - 1] for end in self.ends] for seat in self.players}
