"""Solves Migration: finds the win chance of every position when both sides play their best.

The method is value iteration. Every position starts with a chance of one half. A sweep replaces
each chance by the average, over the cards, of the best move's chance. Pieces can move back, so
positions depend on each other in circles, and sweeps are repeated until no chance changes by more
than `_TOLERANCE`.

No wildebeest returns over a river. So the positions fall into blocks, one for each pair of
stretches, and the blocks are solved one at a time from the Finish backward. Each sweep works on
whole NumPy arrays, and `_extrapolate` cuts down the number of sweeps.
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
"""The most states of one wildebeest that are solved. 400 of them make 480,000 positions."""
MOST_WORK = 100_000_000
"""The most positions that one solve may sweep, which is about twice what the long board takes.

Counting work instead of seconds means that a busy host gives the same answers.
"""
_SWEEP_WORK = 5000
"""The fixed cost of a sweep, counted as this many positions."""
_TOLERANCE = 1e-11
_MEMORY = 12
"""How many sweeps are made between one extrapolation and the next."""


class Solution(NamedTuple):
    pieces: tuple[Wildebeest, ...]
    values: Floats
    """The mover's chance before the draw, indexed by turns owed, its wildebeest and the other."""


BEYOND_BUDGET = Solution((), np.zeros((len(OWED), 0, 0)))


def solve(start: Migration) -> Solution:
    """Solve the game that begins at `start`. Return `BEYOND_BUDGET` if it is too much work."""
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
    """The moves of consecutive wildebeest states, laid out as arrays for NumPy.

    Each distinct `Landing` gets a number. `walks` and `pushes` hold that number for each direction,
    card, count of turns owed and wildebeest state.
    """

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
        # Landing 0 stands for an illegal move. Its value is NaN, which fmax and fmin ignore.
        self.base[0] = np.nan

    def landings(self, own: Floats, theirs: Floats, others: slice) -> Floats:
        """Return the moved wildebeest's chance after each landing, against each of `others`.

        `own` holds the chances for when it moves next, and `theirs` for when its opponent does.
        """
        sides = np.stack([theirs[:, others, :].transpose(0, 2, 1), own[:, :, others]])
        worth: Floats = np.einsum("nl,nlo->lo", self.weights, sides[tuple(self.next)])
        return worth + self.base[:, None]


def _solve_block(values: Floats, one: Moves, two: Moves, budget: int) -> int | None:
    """Fill in `values` for the positions with one wildebeest in each of two stretches.

    Return the work that it took, or None if the budget ran out.
    """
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
    """Return the mover's chance with the best move for each card, averaged over the cards."""
    total = np.zeros((len(OWED), pushed.shape[1], walked.shape[1]))
    # This works on one slice at a time, because arrays of many megabytes take longer to allocate
    # than to fill.
    for card, owed in product(range(len(CARDS)), OWED):
        walk = np.fmax(*walked[mine.walks[:, card, owed]])
        push = 1 - np.fmin(*pushed[theirs.pushes[:, card, owed]])
        best = np.fmax(walk, push.T)
        if mine.can_pass:
            best = np.where(np.isnan(best), walked[mine.passes[owed]], best)
        total[owed] += best
    return total / len(CARDS)


def _extrapolate(results: Floats, errors: Floats) -> Floats:
    """Return the blend of `results` whose `errors` most nearly cancel (Anderson acceleration).

    Good players can hold each other back for hundreds of turns, so plain sweeps settle slowly.
    Extrapolating from the last few removes the slowest errors at once.
    """
    overlap = errors @ errors.T
    # The tiny addition to the diagonal keeps the matrix from being singular.
    overlap += 1e-12 * np.trace(overlap) * np.eye(len(errors))
    shares = np.linalg.solve(overlap, np.ones(len(errors)))
    blend: Floats = np.clip(shares / shares.sum() @ results, 0, 1)
    return blend
