"""What is stored for the daily puzzles, and what they need from storage."""

from typing import NamedTuple, Protocol

from rules.engine.downtime import DAY
from rules.engine.store import ErasableStore, Shards
from rules.features.daily.puzzles import GRADES, NEWEST_BOOK, Puzzle, of_day


class Attempt(NamedTuple):
    """A person's answers on one day, and their streak of days with every puzzle answered."""

    day: int = 0
    answers: tuple[str, ...] = ()
    last_finished: int = 0
    streak: int = 0
    best_streak: int = 0
    newest_book: int = NEWEST_BOOK
    """The bot's newest book when the day was begun. An upgrade then cannot change its puzzles."""

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return of_day(self.day, self.newest_book)

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(GRADES)

    @property
    def marks(self) -> tuple[bool, ...]:
        """Whether each answer so far was the best."""
        return tuple(
            step == each.best for step, each in zip(self.answers, self.puzzles, strict=False)
        )

    def on(self, day: int) -> "Attempt":
        begun = self._replace(day=day, answers=(), newest_book=NEWEST_BOOK)
        return self if day == self.day else begun

    def answered(self, step: str) -> "Attempt":
        after = self._replace(answers=(*self.answers, step))
        if not after.finished:
            return after
        # If a later day is already finished, the clock was wrong then. It counts in place of this
        # day, so the streak does not grow twice.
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
    """The time of the first try whose outcome is unknown, or 0 if there is none."""
    refused: bool = False
    hour: int | None = None
    """The hour on the server's clock. Without one, it goes out with the puzzles at midnight UTC."""

    def has_gone_out(self, today: int) -> bool:
        """Whether today's post has been sent.

        A post that a wrong clock sent under a later date counts for the day on which that is found.
        """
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
    """The results of one day on one server."""

    scores: dict[int, int]
    """How many people had each score."""
    first: list[str]
    """The names of those with the top score, the earliest first."""


class DailyStore(ErasableStore, Protocol):
    async def progress(self, user_id: int) -> Attempt: ...

    async def swap_progress(self, user_id: int, old: Attempt, new: Attempt) -> None:
        """Store `new`. Raises `Conflict` if what is stored is no longer `old`."""

    async def post(self, guild_id: int) -> Post: ...

    async def swap_post(self, old: Post, new: Post) -> None:
        """Store `new`. Raises `Conflict` if what is stored is no longer `old`."""

    async def posts_due(self, now: float, latest: float, shards: Shards, most: int) -> list[Post]:
        """The posts due by `now`, and those that a wrong clock has put off beyond `latest`."""

    async def add_result(self, result: Result) -> None:
        """Store a result, unless that person already has one for that server and day."""

    async def tally(self, guild_id: int, day: int, most_named: int) -> Scores: ...

    async def results_of(self, user_id: int) -> list[Result]: ...

    async def forget_results(self, before_day: int) -> None: ...
