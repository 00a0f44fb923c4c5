"""The bot's entry point to analysis. Worker processes do the work, so no game waits for it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from cachetools import LRUCache

from rules.analysis import questions
from rules.analysis.results import Accuracy, ChartWords, Hint, Odds, Review
from rules.analysis.workers import Asker, Lane, Limits
from rules.games import GAMES
from rules.games.game import State
from rules.games.house_rules import HouseRules
from rules.games.record import Record
from rules.games.rivals import Rival
from rules.refusal import Refusal

__all__ = ["Analyst", "Asker"]

log = logging.getLogger(__name__)
T = TypeVar("T")

# At a niceness of 10, a worker gets a tenth of a core that something else wants too. So clicks come
# first, and yet a busy host still gets its reviews.
QUESTIONS = Limits(
    1, niceness=5, seconds=10, per_person=16, per_server=64, in_all=256, interrupt=False
)
REVIEWS = Limits(1, niceness=10, seconds=60, per_person=2, per_server=8, in_all=32)
SOLVES = Limits(2, niceness=10, seconds=60, per_person=2, per_server=4, in_all=16)
TRIALS = Limits(1, niceness=10, seconds=60, per_person=1, per_server=3, in_all=8)
LINGER_SECONDS = 15
"""How long a solve continues after its question has timed out, in case it is asked again."""
PATIENCE_SECONDS = 180
"""The longest wait for a hint, a review or a trial, including the time in the queue."""
_SOLUTION_BYTES = 32_000_000


@dataclass
class _Solve:
    """A solve in progress. It is cancelled once nobody has waited for it for `linger` seconds."""

    task: asyncio.Task[bytes]
    waiters: int = 0

    async def wait(self, linger: float) -> bytes:
        self.waiters += 1
        try:
            return await asyncio.shield(self.task)
        finally:
            timer = asyncio.get_running_loop().call_later(linger, self._release)
            self.task.add_done_callback(lambda _: timer.cancel())

    def _release(self) -> None:
        self.waiters -= 1
        if not self.waiters:
            self.task.cancel()


class Analyst:
    """Sends each question to a worker, and first has the board solved if that is needed."""

    def __init__(self, cache_dir: Path) -> None:
        self.cache_dir = cache_dir
        self._quick, self._reviews, self._solver = Lane(QUESTIONS), Lane(REVIEWS), Lane(SOLVES)
        self.lab = Lane(TRIALS)
        """Workers for long jobs that may wait, such as playtests."""
        self._preparing: dict[int, tuple[State, asyncio.Task[None]]] = {}
        self._prepared: LRUCache[State, bool] = LRUCache(256)
        self._solving: dict[Path, _Solve] = {}
        # Workers read solutions from the disk. These are the ones that could not be written there.
        self._solved: LRUCache[Path, bytes] = LRUCache(
            _SOLUTION_BYTES, getsizeof=lambda solution: max(len(solution), 4096)
        )

    def prepare(self, match_id: int, asker: Asker, game: str, house_rules: HouseRules) -> None:
        """Start to solve a match's board in advance, replacing its earlier request if any."""
        start = GAMES[game].start(GAMES[game].seats[0], house_rules)
        if match_id in self._preparing and self._preparing[match_id][0] == start:
            return
        self.forget(match_id)
        if start not in self._prepared or not self._quick.has_worker:
            work = self._prepare(match_id, asker, game, start)
            self._preparing[match_id] = start, asyncio.create_task(work)

    def forget(self, match_id: int) -> None:
        """Cancel what `prepare` started for this match."""
        if request := self._preparing.pop(match_id, None):
            request[1].cancel()

    async def choose(self, asker: Asker, game: str, view: State, seconds: float) -> str | None:
        """Return the hard level's step, or None if it is not ready within `seconds`."""
        with suppress(Refusal):
            return await self._ask(self._quick, asker, questions.choose, game, view, seconds)
        return None

    async def rival_step(
        self, asker: Asker, game: str, view: State, rival: Rival, rng: Random, seconds: float
    ) -> str | None:
        """Return a rival's step, or None if it needs analysis that is not ready in `seconds`."""
        habit = GAMES[game].rival_players[rival](view, rng)
        if not rival.uses_analysis:
            return habit
        question = partial(questions.rival_step, rival, habit)
        with suppress(Refusal):
            return await self._ask(self._quick, asker, question, game, view, seconds)
        return None

    async def odds(self, asker: Asker, game: str, view: State, seconds: float) -> Odds | None:
        with suppress(Refusal):
            return await self._ask(self._quick, asker, questions.odds, game, view, seconds)
        return None

    async def hint(self, asker: Asker, game: str, view: State) -> Hint:
        return await self._ask(self._quick, asker, questions.hint, game, view)

    async def review(self, asker: Asker, record: Record, words: ChartWords) -> tuple[Review, bytes]:
        """Return the review, and its chart as a PNG."""
        question = partial(questions.charted_review, record, words)
        return await self._ask(
            self._reviews,
            asker,
            question,
            record.game,
            record.start(),
            meanwhile=questions.load_chart,
        )

    async def figures(self, asker: Asker, record: Record) -> Review:
        """Return the review without its chart."""
        question = partial(questions.figures, record)
        return await self._ask(self._reviews, asker, question, record.game, record.start())

    async def accuracy(self, asker: Asker, record: Record, seat: int) -> Accuracy:
        question = partial(questions.accuracy_of, record, seat)
        return await self._ask(self._reviews, asker, question, record.game, record.start())

    def close(self) -> None:
        """Stop the workers. Anyone who is waiting, or asks later, is told that they are busy."""
        for lane in (self._quick, self._reviews, self._solver, self.lab):
            lane.close()

    async def _prepare(self, match_id: int, asker: Asker, game: str, start: State) -> None:
        with suppress(Refusal):
            await self._ask(self._quick, asker, questions.odds, game, start, linger=0)
            self._prepared[start] = True
        del self._preparing[match_id]

    async def _ask(
        self,
        lane: Lane,
        asker: Asker,
        question: questions.Question[T],
        game: str,
        state: State,
        seconds: float = PATIENCE_SECONDS,
        linger: float | None = None,
        meanwhile: Callable[[], None] | None = None,
    ) -> T:
        """Ask a worker. If the board is not solved yet, have it solved and ask again.

        While another worker solves the board, this lane's worker runs `meanwhile`.
        """
        questions.require_analysis(game)
        job = partial(questions.without_solving, question, self.cache_dir, game, state)
        linger = LINGER_SECONDS if linger is None else linger
        async with answering(seconds):
            try:
                return await lane.run(asker, partial(job, None))
            except questions.Unsolved as unsolved:
                [path] = unsolved.args
            if not (solution := self._solved.get(path)):
                solving = self._solve(asker, path, game, state).wait(linger)
                others = [lane.run(asker, meanwhile)] if meanwhile else []
                solution, *_ = await asyncio.gather(solving, *others)
            return await lane.run(asker, partial(job, solution))

    def _solve(self, asker: Asker, path: Path, game: str, state: State) -> _Solve:
        """Return this board's running solve, or start one that counts towards `asker`'s limit."""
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
    """Limit the block to `seconds`, and turn a timeout or any other error into a `Refusal`."""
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
