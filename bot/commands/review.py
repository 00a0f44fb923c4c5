"""Review a game: how the chances moved, each player's luck, and their mistakes."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from bot.commands import records
from bot.commands.records import WORDS, show
from bot.errors import HostError
from bot.places import cache_dir
from cogs.board.turns import turns_of
from cogs.features.review.screens.review import chart_words, review_lines
from cogs.games import title
from rules.analysis import questions
from rules.games.record import Record

_LEVELS = "▁▂▃▄▅▆▇█"
_WIDTH = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="also save the chart")


def run(args: argparse.Namespace) -> int:
    return records.for_each([args.file], lambda record: _review(record, args.plot))


def _review(record: Record, plot: Path | None) -> None:
    record.end()  # An illegal step is refused before any slow work.
    review, labels = questions.review(cache_dir(), record), records.labels_of_record(record)
    show(title(record.game, WORDS), WORDS("chart-chance"))
    chart = chart_words(turns_of(record), labels)
    for seat, odds in chart.lines(review).items():
        show(f"{_sparkline(odds)} {labels.name(seat)}")
    show("", *review_lines(record, review, labels))
    if plot:
        from rules.analysis.chart import draw_chart

        try:
            plot.write_bytes(draw_chart(review, chart))
        except OSError as error:
            raise HostError(f"The chart cannot be saved to {plot} ({error.strerror}).") from None


def _sparkline(odds: Sequence[float]) -> str:
    width = min(_WIDTH, len(odds))
    samples = (odds[round(at * (len(odds) - 1) / max(width - 1, 1))] for at in range(width))
    return "".join(_LEVELS[round(chance * (len(_LEVELS) - 1))] for chance in samples)
