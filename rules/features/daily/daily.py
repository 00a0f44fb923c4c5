"""The daily puzzles: each person's one try, their streak, and a server's post."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.engine.downtime import DAY, Downtime
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.store import Conflict, ErasableStore, Shards, retried
from rules.features.daily import puzzles
from rules.match.parts import NO_SERVER, Person
from rules.refusal import Refusal

GRACE_SECONDS = 60 * 60
"""For so long after midnight, a panel of the day before can still be finished."""
RETRY_SECONDS = 30
REFUSED_SECONDS = 60 * 60
"""The wait after Discord has refused a post."""
MOST_NAMED = 10
MISSES_FORGIVEN = 1
"""A streak outlasts this many missed days in a row. Midnight UTC is mid-day for many people, so
playing on each of their own days can skip one of the bot's."""


class Attempt(NamedTuple):
    """A person's answers of one day. A streak is of days on which they answered every puzzle."""

    day: int = 0
    answers: tuple[str, ...] = ()
    last_finished: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(puzzles.GRADES)

    @property
    def marks(self) -> tuple[bool, ...]:
        return puzzles.marks(self.day, self.answers)

    def on(self, day: int) -> "Attempt":
        return self if day == self.day else self._replace(day=day, answers=())

    def answered(self, step: str) -> "Attempt":
        after = self._replace(answers=(*self.answers, step))
        if not after.finished:
            return after
        # A later day can only have been finished by a wrong clock, and it stands in for this one.
        streak = self.streak + 1 if self.last_finished < self.day else self.streak
        best = max(streak, self.best_streak)
        return after._replace(last_finished=self.day, streak=streak, best_streak=best)


class Post(NamedTuple):
    """A server's daily post, which is off while it has no channel."""

    guild_id: int
    channel_id: int = 0
    due_at: float = 0
    last_posted: int = 0
    tried_at: float = 0
    """Since when a try may have arrived unconfirmed; else 0."""
    refused: bool = False

    def has_gone_out(self, today: int) -> bool:
        """One that a wrong clock sent under a later date stands in for that of the day on which
        the mistake is found."""
        misdated = self.last_posted > today and self.due_at > (today + 1) * DAY
        return self.last_posted == today or misdated


class Result(NamedTuple):
    guild_id: int
    day: int
    user_id: int
    name: str
    score: int
    finished_at: float


class Scores(NamedTuple):
    """One day on one server."""

    scores: dict[int, int]
    """How many people had each."""
    first: list[str]
    """The names of those with the top score, the earliest first."""


class DailyStore(ErasableStore, Protocol):
    async def progress(self, user_id: int) -> Attempt: ...

    async def swap_progress(self, user_id: int, old: Attempt, new: Attempt) -> None:
        """Raises `Conflict` unless it is still `old`."""

    async def post(self, guild_id: int) -> Post: ...

    async def swap_post(self, old: Post, new: Post) -> None:
        """Raises `Conflict` unless it is still `old`."""

    async def posts_due(self, now: float, latest: float, shards: Shards, most: int) -> list[Post]:
        """Those due by `now`, and those that a wrong clock has put off beyond `latest`."""

    async def add_result(self, result: Result) -> None:
        """Unless it is there already."""

    async def tally(self, guild_id: int, day: int, most_named: int) -> Scores: ...

    async def results_of(self, user_id: int) -> list[Result]: ...

    async def forget_results(self, before_day: int) -> None: ...


@dataclass
class Daily(PersonalData):
    _store: DailyStore
    _clock: Clock
    _downtime: Downtime

    async def attempt(self, user_id: int, day: int | None = None) -> Attempt:
        """On that day if it is still open to this person, and otherwise today."""
        return await self._open(await self._store.progress(user_id), day)

    async def answer(self, user_id: int, day: int, number: int, step: str) -> Attempt:
        """Only the first answer to the next puzzle of an open day changes anything."""

        async def store() -> Attempt:
            stored = await self._store.progress(user_id)
            before = await self._open(stored, day)
            if before.finished or (before.day, len(before.answers)) != (day, number):
                return before
            if step not in puzzles.of_day(day)[number].chances:
                raise Refusal("old-button")
            await self._store.swap_progress(user_id, stored, after := before.answered(step))
            return after

        return await retried(store)

    async def enter(self, guild_id: int, person: Person, progress: Attempt) -> bool:
        """Count a finished day in a server's next post. False if it has none."""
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


@dataclass
class DailyPosts:
    _store: DailyStore
    _clock: Clock
    _downtime: Downtime

    @property
    def today(self) -> int:
        return int(self._clock() // DAY)

    async def of_server(self, guild_id: int) -> Post:
        return await self._store.post(guild_id)

    async def set_channel(self, guild_id: int, channel_id: int) -> Post:
        """0 turns it off. Today's post is sent at once, unless it has been."""

        def moved(post: Post) -> Post:
            due_at = (self.today + 1) * DAY if post.last_posted == self.today else self._clock()
            return post._replace(channel_id=channel_id, due_at=due_at, refused=False)

        return await self._change(guild_id, moved)

    async def due(self, shards: Shards, most: int) -> list[Post]:
        """None are while the date is in doubt, since a post cannot be taken back."""
        now, today = self._clock(), self.today
        if now - await self._downtime.trusted_time() > DAY:
            return []
        while page := await self._store.posts_due(now, (today + 2) * DAY, shards, most):
            done = [post for post in page if post.has_gone_out(today)]
            if not done:
                return page
            for post in done:
                with suppress(Conflict):
                    await self._store.swap_post(post, post._replace(due_at=(today + 1) * DAY))
        return []

    async def claim(self, post: Post, day: int) -> Post | None:
        """The right to one try. Unless its outcome is told, the post is soon due again."""
        now = self._clock()
        tried_at = post.tried_at if post.tried_at // DAY == day else now
        claimed = post._replace(due_at=now + RETRY_SECONDS, tried_at=tried_at)
        with suppress(Conflict):
            await self._store.swap_post(post, claimed)
            return claimed
        return None

    async def sent(self, guild_id: int, day: int) -> None:
        await self._change(
            guild_id, lambda post: Post(guild_id, post.channel_id, (day + 1) * DAY, day)
        )

    async def refused(self, post: Post, claimed: Post, *, for_good: bool = False) -> None:
        """This try did not arrive, so only what was in doubt before it still is."""
        due_at = min(self._clock() + REFUSED_SECONDS, (self.today + 1) * DAY)
        after = post._replace(due_at=due_at, refused=True)
        with suppress(Conflict):  # A manager has just chosen anew.
            await self._store.swap_post(
                claimed, after._replace(channel_id=0) if for_good else after
            )

    async def tally(self, guild_id: int, day: int) -> Scores:
        return await self._store.tally(guild_id, day, MOST_NAMED)

    async def forget_old_results(self) -> None:
        today = int(await self._downtime.trusted_time() // DAY)
        await self._store.forget_results(before_day=today - 1)

    async def _change(self, guild_id: int, change: Callable[[Post], Post]) -> Post:
        async def store() -> Post:
            post = await self._store.post(guild_id)
            await self._store.swap_post(post, after := change(post))
            return after

        return await retried(store)
