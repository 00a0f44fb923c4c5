"""Best play for every position of a board.

No wildebeest returns over a river, so the positions fall into blocks, one for each pair of
stretches, that can be solved one at a time from the Finish backward.
"""

from itertools import combinations_with_replacement, groupby, islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.games.migration.analysis.moves import (
    CARDS,
    OWED,
    PUSHES,
    WALKS,
    Landing,
    landing,
    passing,
    reachable,
)
from rules.games.migration.state import Migration, Wildebeest

Floats = NDArray[np.float64]

MOST_PIECES = 400
"""400 states of one wildebeest make 480,000 positions."""
MOST_WORK = 100_000_000
"""Positions swept, in all. Counting them, and not seconds, gives a busy host the same answers."""
_SWEEP_WORK = 5000
"""What a sweep costs before its first position."""
_TOLERANCE = 1e-11
_MEMORY = 12


class Solution(NamedTuple):
    pieces: tuple[Wildebeest, ...]
    values: Floats
    """The mover's chance before the draw, by turns owed, its wildebeest, and the other."""


BEYOND_BUDGET = Solution((), np.zeros((len(OWED), 0, 0)))


def solve(start: Migration) -> Solution:
    """The solution of the game that begins at `start`, or BEYOND_BUDGET."""
    pieces = sorted(islice(reachable(start), MOST_PIECES + 1))
    if len(pieces) > MOST_PIECES:
        return BEYOND_BUDGET
    index = {piece: at for at, piece in enumerate(pieces)}
    stretches = [
        Moves(start, list(group), index)
        for _, group in groupby(pieces, lambda piece: start.board.stretch_at[piece.square])
    ]
    values = np.full((len(OWED), len(pieces), len(pieces)), 0.5)
    budget = MOST_WORK
    for ahead, behind in combinations_with_replacement(reversed(stretches), 2):
        if (work := _solve_block(values, ahead, behind, budget)) is None:
            return BEYOND_BUDGET
        budget -= work
    return Solution(tuple(pieces), values)


class Moves:
    """The moves of a run of wildebeest states, as arrays of landings' numbers."""

    def __init__(
        self, start: Migration, pieces: list[Wildebeest], index: dict[Wildebeest, int]
    ) -> None:
        self.span = slice(index[pieces[0]], index[pieces[-1]] + 1)
        numbers: dict[Landing | None, int] = {None: 0}

        def table(moves: tuple[str, ...]) -> NDArray[np.intp]:
            found = [
                numbers.setdefault(landing(start, piece, owed, card, move), len(numbers))
                for move, card, owed, piece in product(moves, CARDS, OWED, pieces)
            ]
            return np.reshape(found, (len(moves), len(CARDS), len(OWED), len(pieces)))

        self.walks, self.pushes = table(WALKS), table(PUSHES)
        self.passes = np.array(
            [
                [numbers.setdefault(passing(start, piece, owed), len(numbers)) for piece in pieces]
                for owed in OWED
            ]
        )
        self.can_pass = bool(self.passes.any())

        # A landing is worth `base`, plus or minus the values of the positions that it leads to.
        self.base = np.zeros(len(numbers))
        self.weights = np.zeros((len(CARDS), len(numbers)))
        self.next = np.zeros((3, len(CARDS), len(numbers)), dtype=np.intp)
        for outcomes, number in numbers.items():
            for nth, ((piece, won, moves_next, owed), odds) in enumerate(outcomes or ()):
                self.base[number] += odds if won or not moves_next else 0
                if not won:
                    self.weights[nth, number] = odds if moves_next else -odds
                    self.next[:, nth, number] = moves_next, owed, index[piece]
        self.base[0] = np.nan  # Number 0 is an illegal move, which fmax and fmin pass over.

    def landings(self, own: Floats, theirs: Floats, others: slice) -> Floats:
        """The moved wildebeest's chance after each landing, against each of `others`.

        `own` holds the values for when it is to move, and `theirs` for when the other is.
        """
        sides = np.stack([theirs[:, others, :].transpose(0, 2, 1), own[:, :, others]])
        worth: Floats = np.einsum("nl,nlo->lo", self.weights, sides[tuple(self.next)])
        return worth + self.base[:, None]


def _solve_block(values: Floats, one: Moves, two: Moves, budget: int) -> int | None:
    """Fill in the positions with a wildebeest in each stretch; return the work, if in budget."""
    sides = [(one, two)] if one is two else [(one, two), (two, one)]
    blocks = [values[:, mine.span, theirs.span] for mine, theirs in sides]

    def store(guess: Floats) -> None:
        for block, part in zip(blocks, np.split(guess, len(blocks)), strict=True):
            block[...] = part.reshape(block.shape)

    def sweep(guess: Floats) -> Floats:
        store(guess)
        after = {mine: mine.landings(values, values, theirs.span) for mine, theirs in sides}
        return np.concatenate([best_turn(a, b, after[a], after[b]).ravel() for a, b in sides])

    size = sum(block.size for block in blocks)
    cost, guess = size + _SWEEP_WORK, np.full(size, 0.5)
    results, errors = np.empty((2, _MEMORY, size))
    for count in range(budget // cost):
        nth = count % _MEMORY
        results[nth] = result = sweep(guess)
        errors[nth] = result - guess
        if np.abs(errors[nth]).max() < _TOLERANCE:
            store(result)
            return (count + 1) * cost
        guess = result if nth < _MEMORY - 1 else _extrapolate(results, errors)
    return None


def best_turn(mine: Moves, theirs: Moves, walked: Floats, pushed: Floats) -> Floats:
    """The mover's chance with the best move for each card, averaged over the cards."""
    total = np.zeros((len(OWED), pushed.shape[1], walked.shape[1]))
    # In slices: fresh arrays of many megabytes cost more to allocate than to fill.
    for card, owed in product(range(len(CARDS)), OWED):
        walk = np.fmax(*walked[mine.walks[:, card, owed]])
        push = 1 - np.fmin(*pushed[theirs.pushes[:, card, owed]])
        best = np.fmax(walk, push.T)
        if mine.can_pass:
            best = np.where(np.isnan(best), walked[mine.passes[owed]], best)
        total[owed] += best
    return total / len(CARDS)


def _extrapolate(results: Floats, errors: Floats) -> Floats:
    """The blend of `results` whose `errors` most nearly cancel (Anderson acceleration).

    Good players can hold each other back for hundreds of turns, so plain sweeps settle slowly.
    Extrapolating from the last few removes the slowest errors in one go.
    """
    overlap = errors @ errors.T
    overlap += 1e-12 * np.trace(overlap) * np.eye(len(errors))  # Keeps it from being singular.
    shares = np.linalg.solve(overlap, np.ones(len(errors)))
    blend: Floats = np.clip(shares / shares.sum() @ results, 0, 1)
    return blend
