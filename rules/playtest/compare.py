"""Compares two reports. `stampede playtest --against --json` prints these fields by name."""

from dataclasses import dataclass
from math import hypot

from rules.playtest.report import Estimate, Report, share

ENOUGH_GAMES = 30
"""With fewer finished games than this, the intervals of the means come out too narrow."""


@dataclass(frozen=True)
class Differences:
    """The first report's figures minus the second's. `turns` and `lead_changes` compare means."""

    unfinished: Estimate
    turns: Estimate
    lead_changes: Estimate | None
    first_edge: Estimate
    wins_by_order: list[Estimate]
    wins_by_level: dict[str, Estimate]
    happenings: dict[str, Estimate]


def compare(a: Report, b: Report) -> Differences | None:
    """Return the differences, or None if either report has no finished game."""
    if not (a.won and b.won):
        return None
    leads = None
    if a.lead_changes and b.lead_changes:
        leads = difference(a.lead_changes.mean, b.lead_changes.mean)
    return Differences(
        unfinished=difference(share(a.unfinished, a.games), share(b.unfinished, b.games)),
        turns=difference(a.turns.mean, b.turns.mean),
        lead_changes=leads,
        first_edge=difference(a.first_edge, b.first_edge),
        wins_by_order=list(map(difference, a.wins_by_order, b.wins_by_order)),
        wins_by_level={
            level: difference(wins, b.wins_by_level[level])
            for level, wins in a.wins_by_level.items()
        },
        happenings={
            name: difference(a.happening(name), b.happening(name))
            for name in sorted(a.happenings | b.happenings)
        },
    )


def difference(a: Estimate, b: Estimate) -> Estimate:
    """Return `a` minus `b`. Newcombe's method is used, because the intervals are not symmetric."""
    value = a.value - b.value
    below, above = (
        hypot(a.value - a.low, b.high - b.value),
        hypot(a.high - a.value, b.value - b.low),
    )
    return Estimate(value, value - below, value + above)


def is_noise(change: Estimate) -> bool:
    """Return whether the difference could be due to chance alone."""
    return change.low <= 0 <= change.high
