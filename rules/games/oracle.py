"""What a game must provide for the hard level, hints and reviews.

An oracle is an object that gives the win chances in a position. A game provides one through its
`analysis` package. That package uses NumPy, so only worker processes and the command line import
it. It has these functions:

- `problem(state)` names what must be solved before `state` can be judged, or returns None.
- `solve(state)` returns the solution as bytes, which are cached under that name. A game that has
  nothing to solve leaves it out.
- `oracle(solution)` returns an `Oracle`. If there was nothing to solve, `solution` is empty.
"""

from collections.abc import Callable
from typing import Protocol, TypeVar

from rules.games.game import State

S_contra = TypeVar("S_contra", bound=State, contravariant=True)
S = TypeVar("S", bound=State)


class Oracle(Protocol[S_contra]):
    @property
    def exact(self) -> bool:
        """Whether the chances are exact, and not estimates."""

    def noise(self, view: S_contra) -> float:
        """Return the least win chance that a move must lose here to count as a mistake."""

    def odds(self, state: S_contra) -> tuple[float, ...]:
        """Return each seat's win chance in any phase, using only what `state` shows."""

    def moves(self, view: S_contra) -> dict[str, float]:
        """Return the mover's win chance after each legal step.

        Among steps with equal chances, the one that the oracle prefers comes first.
        """


def certain(winner: int, seats: int) -> tuple[float, ...]:
    """Return the win chances of a finished game: 1 for the winner and 0 for the others."""
    return tuple(float(seat == winner) for seat in range(1, seats + 1))


def expected(state: S, value: Callable[[S], float]) -> float:
    """Return the weighted mean of `value` over the positions that chance may lead to."""
    chances = state.chances()
    total = sum(weight * value(state.apply(step)[0]) for step, weight in chances)
    return total / sum(weight for _, weight in chances)
