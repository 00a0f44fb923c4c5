"""A report for the terminal."""

import json
from collections.abc import Iterator

from rules.playtest.notes import lab_of
from rules.playtest.report import Estimate, Report, Spread

_NAME = 36


def heading(report: Report) -> str:
    seats = ", ".join(report.levels)
    if len(set(report.levels)) == 1:
        seats = f"{len(report.levels)} x {report.levels[0]}"
    games = "1 game" if report.games == 1 else f"{report.games:,} games"
    return f"{report.game}: {games}, {seats}, seed {report.seed}"


def as_text(report: Report) -> str:
    return "\n".join(line.rstrip(" ") for line in _lines(report))


def _lines(report: Report) -> Iterator[str]:
    lab = lab_of(report.game)
    yield heading(report)
    if report.house_rules:
        yield f"House rules: {json.dumps(report.house_rules)}"
    if report.unfinished:
        yield f"Given up unfinished, and left out below: {report.unfinished:,}"
    yield "Brackets hold 95% intervals.\n"
    yield _spread(lab.length, report.turns)
    if report.rounds:
        yield _spread("Rounds", report.rounds)
    yield from (f"{lab.shares[name]}: {value:.1%}" for name, value in report.shares.items())
    if report.lead_changes:
        yield _spread("Lead changes", report.lead_changes)
    yield "\nWins by turn order"
    for place, wins in enumerate(report.wins_by_order, 1):
        yield _row(str(place), wins)
    if len(report.wins_by_level) > 1:
        yield "\nWins by level, seats rotated"
        for level, wins in report.wins_by_level.items():
            fair = report.levels.count(level) / len(report.levels)
            yield f"{_row(level, wins)}  fair share {fair:.1%}"
    if report.happenings:
        yield "\nGames in which"
        for name, games in report.happenings.items():
            yield _row(lab.happenings[name], games)
    for topic, effects in report.effects.items():
        yield f"\n{lab.topics[topic]:{_NAME + 3}}{'Those players won':22}{'Times a game':>13}"
        for name, effect in effects.items():
            yield f"{_row(name, effect.win_rate)}{effect.per_game:13.2f}"


def _spread(name: str, spread: Spread) -> str:
    mean = spread.mean
    return (
        f"{name}: mean {mean.value:.1f} [{mean.low:.1f}, {mean.high:.1f}], "
        f"median {spread.median}, 8 games in 10 from {spread.p10} to {spread.p90}"
    )


def _row(name: str, share: Estimate) -> str:
    interval = f"[{share.low:.1%}, {share.high:.1%}]"
    return f"  {name:{_NAME}}{share.value:6.1%} {interval:16}"
