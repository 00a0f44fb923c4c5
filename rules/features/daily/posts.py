"""When each server's daily post is due, and what became of it.

The puzzles change at midnight UTC, so that is where a day begins here. A day's post goes out when
the server's clocks show its hour. Summer time can make them show it twice in one such day, or not
at all, but the server still gets one post on each of its own days.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from rules.engine.downtime import DAY, Downtime
from rules.engine.local_time import UTC, days_later, local_time, moment_of
from rules.engine.matches import Clock
from rules.engine.settings import StoredSettings
from rules.engine.store import Conflict, Shards, retried
from rules.features.daily.store import DailyStore, Post, Scores

RETRY_SECONDS = 30
REFUSED_SECONDS = 60 * 60
"""How long a post waits for its next try after Discord has refused it."""
MOST_NAMED = 10
_CLOCKS_GO_BACK = 2 * 60 * 60
"""The end of summer time can put a post off by this much, even into the day after tomorrow."""


def time_of_post(day: int, hour: int | None, zone: str) -> float:
    if hour is None:
        return day * DAY
    local = local_time(day * DAY, zone).replace(hour=hour, minute=0)
    moment = moment_of(local, zone)
    return moment if moment >= day * DAY else moment_of(local + timedelta(days=1), zone)


@dataclass
class DailyPosts:
    _store: DailyStore
    _settings: StoredSettings
    _clock: Clock
    _downtime: Downtime

    @property
    def today(self) -> int:
        return int(self._clock() // DAY)

    async def of_server(self, guild_id: int) -> Post:
        return await self._store.post(guild_id)

    async def zone(self, post: Post) -> str:
        return (await self._settings.of_server(post.guild_id)).zone or UTC

    async def set_channel(self, guild_id: int, channel_id: int) -> Post:
        """Choose the post's channel, or 0 for none."""
        return await self._reschedule(guild_id, channel_id=channel_id, refused=False)

    async def set_hour(self, guild_id: int, hour: int | None) -> Post:
        return await self._reschedule(guild_id, hour=hour)

    async def follow_zone(self, guild_id: int) -> None:
        """Move the next post to its hour in the server's new time zone."""
        if (await self.of_server(guild_id)).hour is not None:
            await self._reschedule(guild_id)

    async def due(self, shards: Shards, most: int) -> list[Post]:
        """The posts to send now. While the date is in doubt there are none, as a post is final."""
        now, today = self._clock(), self.today
        if now - await self._downtime.trusted_time() > DAY:
            return []
        latest = (today + 2) * DAY + _CLOCKS_GO_BACK
        while page := await self._store.posts_due(now, latest, shards, most):
            # After an outage, a post that was due yesterday waits for today's hour.
            early = {}
            for post in page:
                time = await self._next_time(post, today, has_gone_out=post.has_gone_out(today))
                if time > now:
                    early[post] = time
            if not early:
                return page
            for post, time in early.items():
                with suppress(Conflict):
                    await self._store.swap_post(post, post._replace(due_at=time))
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
        async def done(post: Post) -> Post:
            due_at = await self._next_time(post, day, has_gone_out=True, after=self._clock())
            return post._replace(due_at=due_at, last_posted=day, tried_at=0, refused=False)

        await self._change(guild_id, done)

    async def refused(self, post: Post, claimed: Post, *, for_good: bool = False) -> None:
        """Record that Discord refused this try. An earlier try that was in doubt still is."""
        due_at = min(self._clock() + REFUSED_SECONDS, await self._time(post, self.today + 1))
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

    async def _time(self, post: Post, day: int) -> float:
        return time_of_post(day, post.hour, await self.zone(post))

    async def _next_time(
        self, post: Post, day: int, *, has_gone_out: bool, after: float = 0
    ) -> float:
        """A second time in the same day counts only if it is later than `after`."""
        first = await self._time(post, day)
        if not has_gone_out:
            return first
        following = await self._time(post, day + 1)
        second = days_later(first, 1, await self.zone(post))
        return second if post.hour is not None and after < second < (day + 1) * DAY else following

    async def _reschedule(self, guild_id: int, **changes: Any) -> Post:
        """If today's hour has passed and today's post has not been sent, it is due at once."""

        async def moved(post: Post) -> Post:
            post = post._replace(**changes)
            now, is_out = self._clock(), post.last_posted == self.today
            time = await self._next_time(post, self.today, has_gone_out=is_out, after=now)
            return post._replace(due_at=max(now, time))

        return await self._change(guild_id, moved)

    async def _change(self, guild_id: int, change: Callable[[Post], Awaitable[Post]]) -> Post:
        async def store() -> Post:
            post = await self._store.post(guild_id)
            await self._store.swap_post(post, after := await change(post))
            return after

        return await retried(store)
