"""A playtest's plan and its report. `stampede playtest --json` prints the report's fields."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Any, NamedTuple

from rules.games import GAMES
from rules.games.house_rules import HouseRules
from rules.games.variant_code import code_of
from rules.playtest.notes import Tally

_Z = NormalDist().inv_cdf(0.975)
_USUAL_SEATS = 4


def usual_seats(game: str) -> int:
    return min(GAMES[game].seats, key=lambda seats: abs(seats - _USUAL_SEATS))


class Plan(NamedTuple):
    game: str
    levels: tuple[str, ...]
    """The level of each seat. They rotate by one seat each game, so that none gains by its seat."""
    house_rules: HouseRules
    games: int
    seed: int
    cache_dir: Path

    def seating(self, number: int) -> tuple[str, ...]:
        shift = number % len(self.levels)
        return self.levels[shift:] + self.levels[:shift]


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Spread:
    """How a number, such as the length of a game, varied over the games."""

    mean: Estimate
    p10: int
    median: int
    p90: int
    games: dict[int, int]
    """How many games had each number."""


@dataclass(frozen=True)
class Effect:
    """How often something happened to a player, and how those players did."""

    per_game: float
    players: int
    """How many players it happened to at least once."""
    win_rate: Estimate
    """How often those players won."""


@dataclass(frozen=True)
class Report:
    """A playtest's findings. All but `games` and `unfinished` count only finished games."""

    game: str
    levels: tuple[str, ...]
    house_rules: dict[str, Any]
    code: str
    seed: int
    games: int
    unfinished: int
    turns: Spread
    rounds: Spread | None
    shares: dict[str, float]
    lead_changes: Spread | None
    wins_by_order: list[Estimate]
    first_edge: Estimate
    """The share of games won by the first player to move, minus that won by the last."""
    wins_by_level: dict[str, Estimate]
    """The share of games won by any seat of that level."""
    happenings: dict[str, Estimate]
    effects: dict[str, dict[str, Effect]]

    @property
    def won(self) -> int:
        return self.games - self.unfinished

    def happening(self, name: str) -> Estimate:
        return self.happenings.get(name) or share(0, self.won)


def report(plan: Plan, tally: Tally) -> Report:
    won = tally.turns.total()
    effects: dict[str, dict[str, Effect]] = {}
    for mark, players in sorted(tally.players.items()):
        topic, name = mark
        effect = Effect(tally.times[mark] / won, players, share(tally.winners[mark], players))
        effects.setdefault(topic, {})[name.strip()] = effect
    places = range(1, len(plan.levels) + 1)
    first, last = tally.wins_by_order[1], tally.wins_by_order[places[-1]]
    return Report(
        game=plan.game,
        levels=plan.levels,
        house_rules=dict(plan.house_rules),
        code=code_of(plan.game, plan.house_rules),
        seed=plan.seed,
        games=plan.games,
        unfinished=plan.games - won,
        turns=_spread(tally.turns),
        rounds=_spread(tally.rounds) if tally.rounds else None,
        shares={name: tally.held[name] / cases for name, cases in tally.cases.items()},
        lead_changes=_spread(tally.lead_changes) if tally.lead_changes or not won else None,
        wins_by_order=[share(tally.wins_by_order[place], won) for place in places],
        first_edge=mean(Counter({1: first, -1: last, 0: won - first - last})),
        wins_by_level={level: share(tally.wins_by_level[level], won) for level in plan.levels},
        happenings={name: share(games, won) for name, games in sorted(tally.happenings.items())},
        effects=effects,
    )


def _spread(counts: Counter[int]) -> Spread:
    p10, median, p90 = (quantile(counts, part) for part in (0.1, 0.5, 0.9))
    return Spread(mean(counts), p10, median, p90, dict(sorted(counts.items())))


def share(hits: int, trials: int) -> Estimate:
    """Return a proportion with Wilson's interval, which stays accurate near 0 and 1."""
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
    """Return the smallest number that the fraction `part` of those counted do not exceed."""
    seen, wanted = 0, part * counts.total()
    for number, times in sorted(counts.items()):
        seen += times
        if seen >= wanted:
            return number
    return 0
