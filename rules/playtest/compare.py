"""How two reports differ, laid out as `stampede playtest --against --json` prints it."""

from dataclasses import dataclass
from math import hypot

from rules.playtest.report import Estimate, Report, share

ENOUGH_GAMES = 30
"""Of those won. With fewer, the intervals of means are too narrow."""


@dataclass(frozen=True)
class Differences:
    """One report's figures less the other's. `turns` and `lead_changes` are of the means."""

    unfinished: Estimate
    turns: Estimate
    lead_changes: Estimate | None
    first_edge: Estimate
    wins_by_order: list[Estimate]
    wins_by_level: dict[str, Estimate]
    happenings: dict[str, Estimate]


def compare(a: Report, b: Report) -> Differences | None:
    """None if either has no game that was won."""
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
    """By Newcombe's method, which keeps the lean of Wilson's intervals."""
    value = a.value - b.value
    below, above = (
        hypot(a.value - a.low, b.high - b.value),
        hypot(a.high - a.value, b.value - b.low),
    )
    return Estimate(value, value - below, value + above)


def is_noise(change: Estimate) -> bool:
    return change.low <= 0 <= change.high
