"""Formats a playtest's report, or a comparison of two, for the terminal."""

import json
from collections.abc import Iterator

from rules.games import GAMES
from rules.playtest.compare import ENOUGH_GAMES, Differences, is_noise
from rules.playtest.notes import lab_of
from rules.playtest.report import Estimate, Report, Spread, share

_NAME_WIDTH = 36


def heading(report: Report) -> str:
    seats = ", ".join(report.levels)
    if len(set(report.levels)) == 1:
        seats = f"{len(report.levels)} x {report.levels[0]}"
    games = "1 game" if report.games == 1 else f"{report.games:,} games"
    return f"{report.game}: {games}, {seats}, seed {report.seed}"


def as_text(report: Report) -> str:
    return "\n".join(line.rstrip(" ") for line in _lines(report))


def variant(report: Report) -> str:
    which = GAMES[report.game].format_of(report.house_rules)
    return which.name if which else json.dumps(report.house_rules)


def comparison_as_text(a: Report, b: Report, differences: Differences | None) -> str:
    lines = [heading(a)]
    for side, report in (("A", a), ("B", b)):
        lines.append(f"{side}: {variant(report)}, code {report.code}")
        if report.unfinished:
            lines.append(f"   Given up unfinished, and left out below: {report.unfinished:,}")
    lines += _compared(a, b, differences) if differences else ["One side has no finished game."]
    return "\n".join(line.rstrip(" ") for line in lines)


def _compared(a: Report, b: Report, differences: Differences) -> Iterator[str]:
    lab = lab_of(a.game)
    yield "Brackets hold 95% intervals. A star marks a difference beyond the noise."
    if min(a.won, b.won) < ENOUGH_GAMES:
        yield f"With fewer than {ENOUGH_GAMES} finished games, they are not to be trusted."
    yield f"\n{'':{_NAME_WIDTH}}{'A':>8}{'B':>8}{'A - B':>8}"
    yield _pair(f"{lab.length}, mean", a.turns.mean, b.turns.mean, differences.turns, ".1f")
    for name, field in (("median", "median"), ("9 games in 10 within", "p90")):
        yield f"  {name:{_NAME_WIDTH - 2}}{getattr(a.turns, field):8}{getattr(b.turns, field):8}"
    if a.lead_changes and b.lead_changes and differences.lead_changes:
        means = a.lead_changes.mean, b.lead_changes.mean
        yield _pair("Lead changes, mean", *means, differences.lead_changes, ".2f")
    if a.unfinished or b.unfinished:
        shares = share(a.unfinished, a.games), share(b.unfinished, b.games)
        yield _pair("Unfinished", *shares, differences.unfinished)
    yield "\nWins by turn order"
    for at, change in enumerate(differences.wins_by_order):
        yield _pair(f"  {at + 1}", a.wins_by_order[at], b.wins_by_order[at], change)
    yield _pair("  first less last", a.first_edge, b.first_edge, differences.first_edge)
    if len(a.wins_by_level) > 1:
        yield "\nWins by level, seats rotated"
        for level, change in differences.wins_by_level.items():
            yield _pair(f"  {level}", a.wins_by_level[level], b.wins_by_level[level], change)
    if differences.happenings:
        yield "\nGames in which"
        for name, change in differences.happenings.items():
            yield _pair(f"  {lab.happenings[name]}", a.happening(name), b.happening(name), change)


def _pair(name: str, a: Estimate, b: Estimate, change: Estimate, form: str = ".1%") -> str:
    figures = f"{a.value:8{form}}{b.value:8{form}}{change.value:+8{form}}"
    interval = f"[{change.low:+{form}}, {change.high:+{form}}]"
    return f"{name:{_NAME_WIDTH}}{figures} {interval} {'' if is_noise(change) else '*'}"


def _lines(report: Report) -> Iterator[str]:
    lab = lab_of(report.game)
    yield heading(report)
    if report.house_rules:
        yield f"House rules: {json.dumps(report.house_rules)}"
        yield f"Code: {report.code}"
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
        yield f"\n{lab.topics[topic]:{_NAME_WIDTH + 3}}{'Those players won':22}{'Times a game':>13}"
        for name, effect in effects.items():
            yield f"{_row(name, effect.win_rate)}{effect.per_game:13.2f}"


def _spread(name: str, spread: Spread) -> str:
    mean = spread.mean
    return (
        f"{name}: mean {mean.value:.1f} [{mean.low:.1f}, {mean.high:.1f}], "
        f"median {spread.median}, 8 games in 10 from {spread.p10} to {spread.p90}"
    )


def _row(name: str, rate: Estimate) -> str:
    interval = f"[{rate.low:.1%}, {rate.high:.1%}]"
    return f"  {name:{_NAME_WIDTH}}{rate.value:6.1%} {interval:16}"
