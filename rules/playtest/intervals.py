"""Figures with their 95% intervals."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def share(hits: int, trials: int) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1."""
    if not trials:
        return Estimate(0, 0, 1)
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    value = hits / trials
    return Estimate(value, min(value, max(0, middle - margin)), max(value, min(1, middle + margin)))


def mean(counts: Counter[int]) -> Estimate:
    total = counts.total()
    value = sum(number * times for number, times in counts.items()) / max(1, total)
    squares = sum((number - value) ** 2 * times for number, times in sorted(counts.items()))
    margin = _Z * sqrt(squares / (total - 1) / total) if total > 1 else 0
    return Estimate(value, value - margin, value + margin)


def quantile(counts: Counter[int], part: float) -> int:
    """The least number that `part` of the counted ones do not exceed."""
    seen, wanted = 0, part * counts.total()
    for number, times in sorted(counts.items()):
        seen += times
        if seen >= wanted:
            return number
    return 0
