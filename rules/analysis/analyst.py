"""The bot's way to analysis: every answer is awaited from a worker process.

Any await may be cancelled. A solve that it began goes on, and serves whoever asks next.
"""

import asyncio
from functools import partial
from pathlib import Path
from typing import Any, cast

from cachetools import LRUCache

from rules.analysis import jobs
from rules.analysis.results import ChartWords, Hint, Odds, Review
from rules.analysis.workers import Lane
from rules.game import HouseRules, State
from rules.games import GAMES
from rules.migration.state import Migration
from rules.record import Record

MOST_QUESTIONS, MOST_REVIEWS, MOST_SOLVES = 256, 16, 8
_SOLUTION_BYTES = 32_000_000


class Analyst:
    def __init__(self, cache_dir: Path) -> None:
        self._cache_dir = cache_dir
        self._quick = Lane(workers=1, niceness=5, most_jobs=MOST_QUESTIONS)
        self._reviews = Lane(workers=1, niceness=10, most_jobs=MOST_REVIEWS)
        self._solver = Lane(workers=2, niceness=10, most_jobs=MOST_SOLVES)
        self._solving: dict[Migration, asyncio.Task[bytes]] = {}
        # Workers read solutions from disk; these serve them where the disk cannot be written.
        self._solved: LRUCache[Migration, bytes] = LRUCache(
            _SOLUTION_BYTES, getsizeof=lambda packed: max(len(packed), 4096)
        )

    async def prepare(self, game: str, house_rules: HouseRules) -> None:
        """Solve ahead, so that the game's first question is answered at once."""
        start = GAMES[game].start(GAMES[game].seats[0], house_rules)
        if isinstance(start, Migration):
            await self._solution(start)
            await self.odds(start)

    async def choose(self, view: State) -> str:
        """The hard level's step."""
        return cast(str, await self._ask(self._quick, "choose", view))

    async def odds(self, view: State) -> Odds:
        return cast(Odds, await self._ask(self._quick, "odds", view))

    async def hint(self, view: State) -> Hint:
        return cast(Hint, await self._ask(self._quick, "hint", view))

    async def review(self, record: Record) -> Review:
        return cast(Review, await self._ask(self._reviews, "review", record))

    async def chart(self, review: Review, words: ChartWords) -> bytes:
        """The review's curve as a PNG."""
        return await self._reviews.run(jobs.chart, review, words)

    def close(self) -> None:
        """End the workers. Whoever still waits, or asks later, is told that analysis is busy."""
        for lane in (self._quick, self._reviews, self._solver):
            lane.close()

    async def _ask(self, lane: Lane, question: jobs.Question, subject: State | Record) -> Any:
        try:
            return await lane.run(jobs.ask, self._cache_dir, question, subject)
        except jobs.Unsolved as unsolved:
            start = unsolved.start
        solved = start, await self._solution(start)
        return await lane.run(jobs.ask, self._cache_dir, question, subject, solved)

    async def _solution(self, start: Migration) -> bytes:
        if start in self._solved:
            return self._solved[start]
        if start not in self._solving:
            task = asyncio.create_task(self._solver.run(jobs.solve, self._cache_dir, start))
            task.add_done_callback(partial(self._keep, start))
            self._solving[start] = task
        return await asyncio.shield(self._solving[start])

    def _keep(self, start: Migration, task: asyncio.Task[bytes]) -> None:
        del self._solving[start]
        if not task.cancelled() and not task.exception():
            self._solved[start] = task.result()
