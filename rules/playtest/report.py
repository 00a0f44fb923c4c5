"""The lab's findings, laid out as `stampede playtest --json` prints them."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from rules.playtest.intervals import Estimate, mean, quantile, share
from rules.playtest.plan import Plan
from rules.playtest.tally import Tally


@dataclass(frozen=True)
class Spread:
    mean: Estimate
    p10: int
    median: int
    p90: int
    games: dict[int, int]
    """How many games had each number."""


@dataclass(frozen=True)
class Effect:
    per_game: float
    players: int
    """The players whom it befell at least once."""
    win_rate: Estimate
    """How often those players won."""


@dataclass(frozen=True)
class Report:
    """Every figure but `games` and `unfinished` is of the games that were won."""

    game: str
    levels: tuple[str, ...]
    house_rules: dict[str, Any]
    seed: int
    games: int
    unfinished: int
    turns: Spread
    lead_changes: Spread
    wins_by_order: list[Estimate]
    wins_by_level: dict[str, Estimate]
    """The share of games won by any seat of that level."""
    happenings: dict[str, Estimate]
    effects: dict[str, dict[str, Effect]]


def report(plan: Plan, tally: Tally) -> Report:
    won = tally.turns.total()
    effects: dict[str, dict[str, Effect]] = {}
    for feature, players in sorted(tally.players.items()):
        topic, name = feature
        effect = Effect(tally.times[feature] / won, players, share(tally.winners[feature], players))
        effects.setdefault(topic, {})[name.strip()] = effect
    places = range(1, len(plan.levels) + 1)
    return Report(
        game=plan.game,
        levels=plan.levels,
        house_rules=dict(plan.house_rules),
        seed=plan.seed,
        games=plan.games,
        unfinished=plan.games - won,
        turns=_spread(tally.turns),
        lead_changes=_spread(tally.lead_changes),
        wins_by_order=[share(tally.wins_by_order[place], won) for place in places],
        wins_by_level={level: share(tally.wins_by_level[level], won) for level in plan.levels},
        happenings={name: share(games, won) for name, games in sorted(tally.happenings.items())},
        effects=effects,
    )


def _spread(counts: Counter[int]) -> Spread:
    p10, median, p90 = (quantile(counts, part) for part in (0.1, 0.5, 0.9))
    return Spread(mean(counts), p10, median, p90, dict(sorted(counts.items())))
