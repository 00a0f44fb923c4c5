"""Each person's one attempt at the day's puzzles, and their streak."""

from dataclasses import dataclass
from typing import Any

from rules.engine.downtime import DAY, Downtime
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.store import retried
from rules.features.daily import puzzles
from rules.features.daily.store import Attempt, DailyStore, Result
from rules.match.parts import NO_SERVER, Person
from rules.refusal import Refusal

GRACE_SECONDS = 60 * 60
"""For this long after midnight, a person can still finish the puzzles of the day before."""
MISSES_FORGIVEN = 1
"""A streak outlasts this many missed days in a row. Midnight UTC is mid-day for many people, so
playing on each of their own days can skip one of the bot's."""


@dataclass
class Daily(PersonalData):
    _store: DailyStore
    _clock: Clock
    _downtime: Downtime

    async def attempt(self, user_id: int, day: int | None = None) -> Attempt:
        """The person's attempt on `day` if they may still play that day, or else today's."""
        return await self._open(await self._store.progress(user_id), day)

    async def answer(
        self, user_id: int, day: int, number: int, step: str, newest_book: int = puzzles.NEWEST_BOOK
    ) -> Attempt:
        """Store an answer. Only the first answer to the next puzzle of an open day counts.

        `newest_book` tells which puzzle the person saw, as it may be from before an upgrade.
        """
        if newest_book not in puzzles.FIRST_DAYS:
            raise Refusal("old-button")

        async def store() -> Attempt:
            stored = await self._store.progress(user_id)
            before = await self._open(stored, day)
            if before.finished or (before.day, len(before.answers)) != (day, number):
                return before
            if not before.answers:
                before = before._replace(newest_book=newest_book)
            if before.puzzles != puzzles.of_day(day, newest_book):
                return before
            if step not in before.puzzles[number].chances:
                raise Refusal("old-button")
            await self._store.swap_progress(user_id, stored, after := before.answered(step))
            return after

        return await retried(store)

    async def enter(self, guild_id: int, person: Person, progress: Attempt) -> bool:
        """Count a finished day in a server's next post. Returns False if it has no daily post."""
        if guild_id == NO_SERVER or not (await self._store.post(guild_id)).channel_id:
            return False
        score, now = sum(progress.marks), self._clock()
        await self._store.add_result(
            Result(guild_id, progress.day, person.id, person.name, score, now)
        )
        return True

    async def export(self, user_id: int) -> dict[str, Any]:
        progress, kept = await self._store.progress(user_id), {}
        if progress.day:
            last = progress.last_finished
            kept = {
                "date": str(puzzles.date_of(progress.day)),
                "answers": progress.answers,
                "last_finished": str(puzzles.date_of(last)) if last else None,
                "streak": progress.streak,
                "best_streak": progress.best_streak,
            }
        results = [
            {
                "guild_id": str(result.guild_id),
                "date": str(puzzles.date_of(result.day)),
                "name": result.name,
                "score": result.score,
                "finished_at": result.finished_at,
            }
            for result in await self._store.results_of(user_id)
        ]
        return {"daily": kept or None, "daily_results": results}

    async def _open(self, stored: Attempt, asked: int | None) -> Attempt:
        now = self._clock()
        today, lately = int(now // DAY), int((now - GRACE_SECONDS) // DAY)
        if stored.day == today + 1:  # Another clock is ahead. Going back would give a second try.
            return stored
        attempt = stored.on(lately if asked == lately >= stored.day else today)
        return attempt._replace(streak=0) if await self._has_lapsed(attempt) else attempt

    async def _has_lapsed(self, attempt: Attempt) -> bool:
        """Whether they have missed too many days on which they could have played."""
        missed = range(attempt.last_finished + 1, attempt.day)
        if not attempt.streak or len(missed) <= MISSES_FORGIVEN:
            return False
        return len(missed) - await self._downtime.days_down(missed) > MISSES_FORGIVEN
