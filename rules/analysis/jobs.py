"""What the analyst's workers run. The bot imports this too, so NumPy is imported only inside."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from rules.analysis.results import ChartWords, Review
from rules.migration.state import Migration

if TYPE_CHECKING:
    from rules.analysis.judge import Judge

Question = Literal["choose", "odds", "hint", "review"]


class Unsolved(Exception):
    """The answer needs the solution of the game that begins at `start`."""

    def __init__(self, start: Migration) -> None:
        super().__init__(start)
        self.start = start


def ask(
    cache_dir: Path,
    question: Question,
    subject: object,
    solved: tuple[Migration, bytes] | None = None,
) -> Any:
    judge = _judge(cache_dir)
    if solved:
        judge.learn(*solved)
    return getattr(judge, question)(subject)


def solve(cache_dir: Path, start: Migration) -> bytes:
    from rules.analysis.migration.cache import Cache

    return Cache(cache_dir).solved(start)


def chart(review: Review, words: ChartWords) -> bytes:
    from rules.analysis.chart import draw_chart

    return draw_chart(review, words)


@cache
def _judge(cache_dir: Path) -> "Judge":
    from rules.analysis.judge import Judge

    return Judge(cache_dir, solves=False)
