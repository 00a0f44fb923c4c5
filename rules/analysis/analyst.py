"""The bot's way to analysis: every answer is awaited from a worker, and none holds up a game."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from cachetools import LRUCache

from rules.analysis import questions
from rules.analysis.results import Accuracy, ChartWords, Hint, Odds, Review
from rules.analysis.workers import SPARE_TIME, Asker, Lane, Limits
from rules.games import GAMES
from rules.games.game import State
from rules.games.house_rules import HouseRules
from rules.games.record import Record
from rules.refusal import Refusal

__all__ = ["Analyst", "Asker"]

log = logging.getLogger(__name__)
T = TypeVar("T")

QUESTIONS = Limits(1, niceness=5, seconds=10, a_person=16, a_server=64, in_all=256, interrupt=False)
REVIEWS = Limits(1, niceness=SPARE_TIME, seconds=60, a_person=2, a_server=8, in_all=32)
SOLVES = Limits(2, niceness=10, seconds=60, a_person=2, a_server=4, in_all=16)
TRIALS = Limits(1, niceness=SPARE_TIME, seconds=60, a_person=1, a_server=3, in_all=8)
LINGER_SECONDS = 15
"""How long a solve goes on for a question that has given up, and may be asked again."""
PATIENCE_SECONDS = 180
"""The longest wait for a hint, a review or a trial, the queue included."""
_SOLUTION_BYTES = 32_000_000


@dataclass
class _Solve:
    task: asyncio.Task[bytes]
    wanted: int = 0

    async def wait(self, linger: float) -> bytes:
        self.wanted += 1
        try:
            return await asyncio.shield(self.task)
        finally:
            timer = asyncio.get_running_loop().call_later(linger, self._release)
            self.task.add_done_callback(lambda _: timer.cancel())

    def _release(self) -> None:
        self.wanted -= 1
        if not self.wanted:
            self.task.cancel()


class Analyst:
    def __init__(self, cache_dir: Path) -> None:
        self.cache_dir = cache_dir
        self._quick, self._reviews, self._solver = Lane(QUESTIONS), Lane(REVIEWS), Lane(SOLVES)
        self.lab = Lane(TRIALS)
        """Workers for long jobs that may wait, such as playtests."""
        self._wishes: dict[int, tuple[State, asyncio.Task[None]]] = {}
        self._prepared: LRUCache[State, bool] = LRUCache(256)
        self._solving: dict[Path, _Solve] = {}
        # Workers read solutions from disk; these serve them where the disk cannot be written.
        self._solved: LRUCache[Path, bytes] = LRUCache(
            _SOLUTION_BYTES, getsizeof=lambda solution: max(len(solution), 4096)
        )

    def prepare(self, match_id: int, asker: Asker, game: str, house_rules: HouseRules) -> None:
        """Solve ahead, in place of whatever this match wished for before."""
        start = GAMES[game].start(GAMES[game].seats[0], house_rules)
        if match_id in self._wishes and self._wishes[match_id][0] == start:
            return
        self.forget(match_id)
        if start not in self._prepared or not self._quick.has_worker:
            work = self._prepare(match_id, asker, game, start)
            self._wishes[match_id] = start, asyncio.create_task(work)

    def forget(self, match_id: int) -> None:
        if wish := self._wishes.pop(match_id, None):
            wish[1].cancel()

    async def choose(self, asker: Asker, game: str, view: State, seconds: float) -> str | None:
        """The hard level's step, or None if it cannot be had in time."""
        with suppress(Refusal):
            return await self._ask(self._quick, asker, questions.choose, game, view, seconds)
        return None

    async def odds(self, asker: Asker, game: str, view: State, seconds: float) -> Odds | None:
        with suppress(Refusal):
            return await self._ask(self._quick, asker, questions.odds, game, view, seconds)
        return None

    async def hint(self, asker: Asker, game: str, view: State) -> Hint:
        return await self._ask(self._quick, asker, questions.hint, game, view)

    async def review(self, asker: Asker, record: Record, words: ChartWords) -> tuple[Review, bytes]:
        """The review, and its curve as a PNG."""
        question = partial(questions.charted_review, record, words)
        return await self._ask(self._reviews, asker, question, record.game, record.start())

    async def figures(self, asker: Asker, record: Record) -> Review:
        """The review without its chart."""
        question = partial(questions.figures, record)
        return await self._ask(self._reviews, asker, question, record.game, record.start())

    async def accuracy(self, asker: Asker, record: Record, seat: int) -> Accuracy:
        question = partial(questions.accuracy_of, record, seat)
        return await self._ask(self._reviews, asker, question, record.game, record.start())

    def close(self) -> None:
        """End the workers. Whoever still waits, or asks later, is told that analysis is busy."""
        for lane in (self._quick, self._reviews, self._solver, self.lab):
            lane.close()

    async def _prepare(self, match_id: int, asker: Asker, game: str, start: State) -> None:
        with suppress(Refusal):
            await self._ask(self._quick, asker, questions.odds, game, start, linger=0)
            self._prepared[start] = True
        del self._wishes[match_id]

    async def _ask(
        self,
        lane: Lane,
        asker: Asker,
        question: questions.Question[T],
        game: str,
        state: State,
        seconds: float = PATIENCE_SECONDS,
        linger: float | None = None,
    ) -> T:
        """The answer, after a solve if that is needed."""
        questions.require_analysis(game)
        job = partial(questions.without_solving, question, self.cache_dir, game, state)
        linger = LINGER_SECONDS if linger is None else linger
        async with answering(seconds):
            try:
                return await lane.run(asker, partial(job, None))
            except questions.Unsolved as unsolved:
                [path] = unsolved.args
            solution = self._solved.get(path)
            solution = solution or await self._solve(asker, path, game, state).wait(linger)
            return await lane.run(asker, partial(job, solution))

    def _solve(self, asker: Asker, path: Path, game: str, state: State) -> _Solve:
        """The one that is under way, or a new one at the asker's charge."""
        solve = self._solving.get(path)
        if solve is None or solve.task.cancelling():
            work = partial(questions.solve, path, game, state)
            solve = self._solving[path] = _Solve(asyncio.create_task(self._solver.run(asker, work)))
            solve.task.add_done_callback(partial(self._keep, path))
        return solve

    def _keep(self, path: Path, task: asyncio.Task[bytes]) -> None:
        if path in self._solving and self._solving[path].task is task:
            del self._solving[path]
        if not task.cancelled() and not task.exception() and not _on_disk(path):
            self._solved[path] = task.result()


def _on_disk(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file()
    return False


@asynccontextmanager
async def answering(seconds: float) -> AsyncIterator[None]:
    """Whatever goes wrong is a `Refusal`."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise Refusal("analysis-busy") from None
    except Refusal:
        raise
    except Exception:
        log.exception("Analysis failed; the game goes on without it")
        raise Refusal("analysis-failed") from None
