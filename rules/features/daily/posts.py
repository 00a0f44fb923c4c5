"""When each server's daily post is due, and what became of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from rules.engine.downtime import DAY, Downtime
from rules.engine.matches import Clock
from rules.engine.store import Conflict, Shards, retried
from rules.features.daily.store import DailyStore, Post, Scores

RETRY_SECONDS = 30
REFUSED_SECONDS = 60 * 60
"""How long a post waits for its next try after Discord has refused it."""
MOST_NAMED = 10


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
        """Choose the post's channel, or 0 for none. Today's post is sent if it has not been yet."""

        def moved(post: Post) -> Post:
            due_at = (self.today + 1) * DAY if post.last_posted == self.today else self._clock()
            return post._replace(channel_id=channel_id, due_at=due_at, refused=False)

        return await self._change(guild_id, moved)

    async def due(self, shards: Shards, most: int) -> list[Post]:
        """The posts to send now. While the date is in doubt there are none, as a post is final."""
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
        """Reserve one try at sending the post, or return None if another process was first.

        The post is soon due again, unless the caller reports it as sent or refused.
        """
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
        """Record that Discord refused this try. An earlier try that was in doubt still is."""
        due_at = min(self._clock() + REFUSED_SECONDS, (self.today + 1) * DAY)
        after = post._replace(due_at=due_at, refused=True)
        with suppress(Conflict):  # A manager has just chosen another channel.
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
