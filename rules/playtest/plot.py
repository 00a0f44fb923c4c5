"""Draws a playtest's report, or a comparison of two, as a picture."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from rules.playtest.compare import Differences
from rules.playtest.notes import lab_of
from rules.playtest.report import Estimate, Report
from rules.playtest.text import heading, variant

_BLUE, _ORANGE = "#0072b2", "#d55e00"


def save_plot(report: Report, path: Path) -> None:
    """Save the picture in the format that the file's suffix names."""
    lab = lab_of(report.game)
    order = {str(place): wins for place, wins in enumerate(report.wins_by_order, 1)}
    panels = {"Turn order": order}
    for topic, effects in report.effects.items():
        panels[lab.topics[topic]] = {name: effect.win_rate for name, effect in effects.items()}
    heights = [1.6, *(0.3 + 0.2 * len(rates) for rates in panels.values())]
    figure = Figure((7, sum(heights) + 0.7 * len(heights)), layout="constrained")
    figure.suptitle(heading(report), wrap=True)
    lengths, *others = figure.subplots(len(heights), height_ratios=heights)
    lengths.bar(list(report.turns.games), list(report.turns.games.values()), 1, color=_BLUE)
    lengths.set(title="Game length", xlabel=lab.length, ylabel="Games")
    for axes, (title, rates) in zip(others, panels.items(), strict=True):
        _win_rates(axes, rates, fair=1 / len(report.levels))
        axes.set_title(f"{title}: win rate")
    figure.savefig(path, dpi=110)


def save_comparison(a: Report, b: Report, differences: Differences, path: Path) -> None:
    lab = lab_of(a.game)
    rates = {f"wins in turn order {n}": d for n, d in enumerate(differences.wins_by_order, 1)}
    if len(a.wins_by_level) > 1:
        rates |= {f"wins by {level}": d for level, d in differences.wins_by_level.items()}
    rates |= {lab.happenings[name]: d for name, d in differences.happenings.items()}
    heights = [2, 0.3 + 0.2 * len(rates)]
    figure = Figure((7, sum(heights) + 2), layout="constrained")
    figure.suptitle(f"{heading(a)}\nA: {variant(a)}\nB: {variant(b)}", wrap=True, fontsize=10)
    lengths, changes = figure.subplots(2, height_ratios=heights)
    for side, report, colour in (("A", a, _BLUE), ("B", b, _ORANGE)):
        games = report.turns.games
        lengths.bar(list(games), list(games.values()), 1, color=colour, alpha=0.5, label=side)
    lengths.set(title="Game length", xlabel=lab.length, ylabel="Games")
    lengths.legend()
    _win_rates(changes, rates, fair=0)
    changes.set_title("A less B, with 95% intervals")
    figure.savefig(path, dpi=110)


def _win_rates(axes: Axes, rates: Mapping[str, Estimate], fair: float) -> None:
    rows = range(len(rates))
    axes.axvline(fair, color="grey", linestyle="--")
    axes.hlines(rows, [r.low for r in rates.values()], [r.high for r in rates.values()], _BLUE)
    axes.plot([rate.value for rate in rates.values()], rows, "o", color=_BLUE, markersize=4)
    axes.set_yticks(rows, list(rates))
    axes.set_ylim(len(rates) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", alpha=0.3)
