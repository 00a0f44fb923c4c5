"""What a game must offer for hard players, hints and reviews to be built on it.

Its package `analysis`, which the bot's own process never imports, has these functions:

- `problem(state)`: a text that names what must be solved before `state` can be valued, or None;
- `solve(state)`, if it has problems: the solution as bytes, which are kept under that name;
- `oracle(solution)`: an `Oracle`. Without a problem, the solution is empty.
"""

from collections.abc import Callable
from typing import Protocol, TypeVar

from rules.games.game import State

S_contra = TypeVar("S_contra", bound=State, contravariant=True)
S = TypeVar("S", bound=State)


class Oracle(Protocol[S_contra]):
    @property
    def exact(self) -> bool: ...

    def noise(self, view: S_contra) -> float:
        """The least that a move must cost here to be called a mistake."""

    def odds(self, state: S_contra) -> tuple[float, ...]:
        """Each seat's win chance, in any phase, from no more than `state` shows."""

    def moves(self, view: S_contra) -> dict[str, float]:
        """The mover's win chance after each legal step. Among equals, it prefers the first."""


def certain(winner: int, seats: int) -> tuple[float, ...]:
    return tuple(float(seat == winner) for seat in range(1, seats + 1))


def expected(state: S, value: Callable[[S], float]) -> float:
    """The mean of `value` over all that chance may do next."""
    chances = state.chances()
    total = sum(weight * value(state.apply(step)[0]) for step, weight in chances)
    return total / sum(weight for _, weight in chances)
