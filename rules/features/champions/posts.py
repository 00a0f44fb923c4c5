"""When each podium's post is due, and what became of it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from rules.engine.downtime import DAY
from rules.engine.matches import Clock
from rules.engine.podiums import Podium
from rules.engine.store import Conflict, Shards

RETRY_SECONDS = 10
REFUSED_SECONDS = 10 * 60
"""How long a post waits for its next try after Discord has refused it."""
GIVE_UP_SECONDS = DAY


class Post(NamedTuple):
    podium: Podium
    """Its channel is the one in which it is to be posted, or 0 if there is none."""
    due_at: float = 0.0
    tried_at: float = 0.0
    """The time of the first try, or 0."""
    message_id: int = 0
    """If this is set, the post is due because someone whom it names has erased their data."""
    erasures: int = 0


class PostStore(Protocol):
    async def due(self, now: float, shards: Shards, most: int) -> list[Post]: ...

    async def swap(self, before: Post, after: Post) -> None:
        """Raises `Conflict` if another process has tried it, or somebody on it has been erased."""

    async def close(self, post: Post) -> None:
        """Store its message. It stays due only if somebody on it has been erased meanwhile."""


@dataclass
class PodiumPosts:
    _store: PostStore
    _clock: Clock

    async def due(self, shards: Shards, most: int) -> list[Post]:
        return await self._store.due(self._clock(), shards, most)

    async def claim(self, post: Post) -> Post | None:
        """Reserve one try, or return None if another process was first.

        The post is soon due again, unless the caller says what became of it.
        """
        now = self._clock()
        claimed = post._replace(due_at=now + RETRY_SECONDS, tried_at=post.tried_at or now)
        with suppress(Conflict):
            await self._store.swap(post, claimed)
            return claimed
        return None

    async def done(self, post: Post, message_id: int = 0) -> None:
        """Without a message, the podium has no post and will get none."""
        await self._store.close(post._replace(message_id=message_id))

    async def refused(self, claimed: Post) -> None:
        """Try again later, since a manager may give back a permission. After a day, give up."""
        now = self._clock()
        if now - claimed.tried_at >= GIVE_UP_SECONDS:
            await self._store.close(claimed)
            return
        with suppress(Conflict):
            await self._store.swap(claimed, claimed._replace(due_at=now + REFUSED_SECONDS))
