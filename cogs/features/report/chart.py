"""Draws the report's chart, in a worker process."""

import io
from collections.abc import Sequence

from cogs.features.report.screens import short_date
from cogs.ui.words import Words
from rules.features.report import Week

_SIZE, _DPI = (3.0, 3.3), 260  # A phone shows it about 280 pixels wide.
_WEEKS_A_LABEL = 5


def draw_chart(weeks: Sequence[Week], language: str) -> bytes:
    # Matplotlib is imported here, so that the bot's own process never loads it.
    from matplotlib.figure import Figure
    from matplotlib.ticker import EngFormatter, MaxNLocator

    words, at = Words(language), range(len(weeks))
    figure = Figure(_SIZE, layout="constrained")
    players, games = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    returning, new = [week.returning for week in weeks], [week.new for week in weeks]
    players.bar(at, returning, color="#0072b2", label=words("report-returning"))
    # The hatching tells the two apart without colour.
    players.bar(at, new, bottom=returning, color="#f0b44c", hatch="////", label=words("report-new"))
    games.bar(at, [week.games for week in weeks], color="#666666")
    for axes, title in (players, words("report-players")), (games, words("report-games")):
        axes.set_title(title, loc="left", fontsize=11, fontweight="bold")
        axes.set_ylim(0, max(axes.get_ylim()[1], 1))
        axes.yaxis.set_major_locator(MaxNLocator(3, integer=True, steps=(1, 2, 5, 10)))
        axes.yaxis.set_major_formatter(EngFormatter(sep=""))
        axes.grid(axis="y", alpha=0.3)
        axes.set_axisbelow(True)
        axes.spines[["top", "right"]].set_visible(False)
    labelled = at[::-_WEEKS_A_LABEL]
    games.set_xticks(labelled, [short_date(weeks[n].monday, words) for n in labelled])
    figure.legend(
        loc="outside upper center", ncols=2, frameon=False, columnspacing=1, handlelength=1.2
    )
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=_DPI)
    return file.getvalue()
