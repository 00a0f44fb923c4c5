"""The engine's dealings with analysis, which is never allowed to hold up a game."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import TypeVar

from rules.analysis.analyst import Analyst
from rules.analysis.results import ChartWords, Hint, Odds, Review
from rules.engine.match import HARD, Match
from rules.engine.matches import Matches
from rules.game import State
from rules.refusal import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")


class Coach:
    def __init__(self, matches: Matches, analyst: Analyst) -> None:
        self._matches = matches
        self._analyst = analyst
        self._preparing: dict[str, asyncio.Task[None]] = {}

    def prepare(self, match: Match) -> None:
        """Start solving while the lobby fills, if this match will need it."""
        key = f"{match.game} {match.options.house_rules}"
        needed = match.coaching or any(seat.level == HARD for seat in match.seats)
        if needed and key not in self._preparing:
            work = self._analyst.prepare(match.game, match.options.house_rules)
            task = self._preparing[key] = asyncio.create_task(_within(None, work))
            task.add_done_callback(lambda _: self._preparing.pop(key))

    async def choose(self, view: State, seconds: float) -> str | None:
        """The hard level's step, or None if it cannot be had in time."""
        return await _within(seconds, self._analyst.choose(view))

    async def odds(self, match: Match, seconds: float) -> Odds | None:
        return await _within(seconds, self._analyst.odds(match.position.view(None)))

    async def hint(self, match: Match, user_id: int) -> Hint:
        if not match.coaching:
            raise Refusal("no-coaching")
        return await self._analyst.hint(match.position.view(match.mover(user_id)))

    async def review(self, match: Match, words: ChartWords) -> tuple[Review, bytes]:
        review = await self._analyst.review(match.record())
        return review, await self._analyst.chart(review, words)


async def _within(seconds: float | None, work: Awaitable[T]) -> T | None:
    try:
        return await asyncio.wait_for(work, seconds)
    except (TimeoutError, Refusal):
        return None
    except Exception:
        log.exception("Analysis failed; the game goes on without it")
        return None
