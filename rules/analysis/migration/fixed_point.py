"""Value iteration with Anderson acceleration.

Good players can hold each other back for hundreds of turns, so plain sweeps settle slowly.
Extrapolating from the last few sweeps removes the slowest errors in one go.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

TOLERANCE = 1e-11
MOST_SWEEPS = 5000
_MEMORY = 12


def fixed_point(sweep: Callable[[Floats], Floats], guess: Floats) -> Floats | None:
    """Chances that `sweep` leaves as they are, or None if MOST_SWEEPS do not find them."""
    results, errors = np.empty((2, _MEMORY, guess.size))
    for count in range(MOST_SWEEPS):
        result = sweep(guess)
        error = result - guess
        if np.abs(error).max() < TOLERANCE:
            return result
        nth = count % _MEMORY
        results[nth], errors[nth] = result, error
        guess = result if nth < _MEMORY - 1 else _extrapolate(results, errors)
    return None


def _extrapolate(results: Floats, errors: Floats) -> Floats:
    """The blend of `results` whose `errors` most nearly cancel."""
    overlap = errors @ errors.T
    overlap += 1e-12 * np.trace(overlap) * np.eye(len(errors))  # Keeps it from being singular.
    shares = np.linalg.solve(overlap, np.ones(len(errors)))
    blend: Floats = np.clip(shares / shares.sum() @ results, 0, 1)
    return blend
