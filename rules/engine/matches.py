"""The one road by which a match changes: lock, judge, commit. The database is the truth."""

import asyncio
import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from rules.engine.match import FINISHED, Match
from rules.engine.ratings import score
from rules.engine.store import Conflict, Store, StoreError
from rules.refusal import Refusal

Clock = Callable[[], float]
"""Seconds since 1970."""

CACHED_MATCHES = 500
_TRIES = 20


class Matches:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self._cache: LRUCache[int, Match] = LRUCache(CACHED_MATCHES)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._shown: dict[int, int] = {}

    async def get(self, match_id: int) -> Match:
        match = await self.store.matches.get(match_id)
        if match is None:
            self._cache.pop(match_id, None)
            raise Refusal("match-gone")
        return self._remember(match)

    async def in_channel(self, channel_id: int) -> Match:
        match = await self.store.matches.open_in_channel(channel_id)
        if match is None:
            raise Refusal("no-game-here")
        return self._remember(match)

    def newest(self, match: Match) -> Match:
        """`match`, or a later revision if this process has seen one."""
        cached = self._cache.get(match.id)
        return cached if cached is not None and cached.revision > match.revision else match

    async def add(self, match: Match) -> Match:
        try:
            await self.store.matches.add(match)
        except Conflict:
            raise Refusal("channel-taken") from None
        return self._remember(match)

    async def change(
        self, match_id: int, judge: Callable[[Match], Awaitable[Match]], *, show: bool = True
    ) -> Match:
        """Commit what `judge` makes of the match. It is asked again if another process got in."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            cached = self._cache.get(match_id)
            before = cached or await self.get(match_id)
            for _ in range(_TRIES):
                try:
                    after = await judge(before)
                    if after is not before:
                        return await self._commit(before, after, show)
                except Conflict:
                    before = await self.get(match_id)
                    continue
                except Refusal:
                    if (stored := await self._if_stale(before, cached)) is None:
                        raise
                else:
                    if (stored := await self._if_stale(before, cached)) is None:
                        return before
                before = stored
            raise StoreError("other writers kept getting in first")

    def shown(self, match: Match) -> None:
        """Note that players have seen this revision. Losing the note only costs a redraw."""
        self._shown[match.id] = match.revision

    def showing(self, match_id: int) -> None:
        """Take back that note: a crash in the middle of this edit must leave the match marked."""
        self._shown.pop(match_id, None)

    def noted(self, match_id: int) -> bool:
        """Whether the match has been shown since the last flush."""
        return match_id in self._shown

    async def flush(self) -> None:
        """Store those notes together, so that no click pays for a second commit."""
        shown, self._shown = self._shown, {}
        if shown:
            await self.store.matches.mark_shown(list(shown.items()))

    async def _if_stale(self, judged: Match, cached: Match | None) -> Match | None:
        """The stored match, if `judged` came from the cache and has fallen behind it."""
        if judged is not cached:
            return None
        stored = await self.get(judged.id)
        return stored if stored.revision != judged.revision else None

    async def _commit(self, before: Match, after: Match, show: bool) -> Match:
        tally = None
        if after.status == FINISHED and before.status != FINISHED:
            after, tally = await score(after, self.store.community)
        after = after._replace(revision=before.revision + 1, changed_at=self.clock())
        await self.store.matches.save(before, after, tally, show=show)
        return self._remember(after)

    def _remember(self, match: Match) -> Match:
        match = self._cache[match.id] = self.newest(match)
        return match


class _Part(Protocol):
    matches: Matches


Part = TypeVar("Part", bound=_Part)
P = ParamSpec("P")


def change(
    judge: Callable[Concatenate[Part, Match, P], Awaitable[Match]],
) -> Callable[Concatenate[Part, int, P], Coroutine[Any, Any, Match]]:
    """Turn a method from match to match into one that takes a match's ID, and commits."""

    @functools.wraps(judge)
    async def committed(part: Part, match_id: int, /, *args: P.args, **kwargs: P.kwargs) -> Match:
        return await part.matches.change(match_id, lambda m: judge(part, m, *args, **kwargs))

    return committed
