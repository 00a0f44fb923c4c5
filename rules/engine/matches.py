"""Reading and changing matches.

Every change goes through `Matches.change`, which locks the match, decides and commits. A commit
names the revision that it replaces, so an outdated match in the cache can overwrite nothing.
"""

import asyncio
import functools
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from cachetools import FIFOCache

from rules.analysis.workers import Asker
from rules.engine.store import Conflict, MatchStore, Shards, Write, retried
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import NO_SERVER, Status
from rules.refusal import Refusal

Clock = Callable[[], float]
"""A function that returns the time, in seconds since 1970."""
Listener = Callable[[Match], Awaitable[tuple[Match, Sequence[Write]]]]
"""A function that is given a match which is about to end. What it returns is committed together
with the ending. After a conflict it is called again, so it must write nothing by itself."""

CACHED_MATCHES = 500
_MOST_LISTED = 100


class Matches:
    def __init__(self, store: MatchStore, clock: Clock, listeners: Sequence[Listener]) -> None:
        self.clock = clock
        self.listeners = list(listeners)
        self.turn_listeners: list[Callable[[Match, Match], Awaitable[Match]]] = []
        """When a turn's clock ends, each of these is given the match as it was and as it will be.

        It may add to the second, and must write nothing by itself.
        """
        self.after_ending: list[Callable[[], Awaitable[None]]] = []
        """Each of these is awaited once an ending is committed, and before anyone is shown it."""
        self.latest_change = 0.0
        """The time of the latest change. If the clock shows an earlier one, it was set back."""
        self._store = store
        self._cache: FIFOCache[int, Match] = FIFOCache(CACHED_MATCHES)
        """When it is full, the match that was stored or read longest ago is dropped."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, match_id: int) -> Match:
        match = await self._store.get(match_id)
        if match is None:
            self._cache.pop(match_id, None)
            raise Refusal("match-gone")
        return self._remember(match)

    async def finished(self, asker: Asker, match_id: int) -> Match:
        """A finished game that this person may look at. Any other is refused."""
        match = await self.get(match_id)
        of_this_server = asker.guild_id == match.origin.guild_id != NO_SERVER
        # Without a channel of its own, the bot cannot tell who was able to watch the game.
        for_anyone = not (match.origin.traits.holds_channel or match.origin.own_boards)
        if not (of_this_server or for_anyone or match.seat_of(asker.user_id)):
            raise Refusal("match-gone")
        if match.status is not Status.FINISHED:
            raise Refusal("not-finished")
        return match

    async def last_read(self, match_id: int) -> Match:
        """The match as this process last saw it. Another process may have changed it since."""
        return self._cache.get(match_id) or await self.get(match_id)

    async def find(self, channel_id: int) -> Match | None:
        match = await self._store.open_in_channel(channel_id)
        return match and self._remember(match)

    async def in_server(self, guild_id: int) -> list[Match]:
        return await self._store.open_in_server(guild_id)

    async def after_channel(self, channel_id: int, shards: Shards, most: int) -> list[Match]:
        """A page of the matches that hold a channel, in the order of their channels."""
        return await self._store.open_after(channel_id, shards, most)

    async def of_person(self, user_id: int) -> list[Match]:
        """The open matches in which a person takes part, or to which they are invited."""
        matches = await self._store.of_person(user_id, is_open=True, most=_MOST_LISTED)
        return [match for match in matches if user_id in match.people + match.awaited_ids]

    def newest(self, match: Match) -> Match:
        """`match`, or a later revision if this process has seen one."""
        cached = self._cache.get(match.id)
        return cached if cached is not None and cached.revision > match.revision else match

    async def add(self, match: Match, writes: Sequence[Write] = ()) -> Match:
        self.latest_change = max(self.latest_change, match.changed_at)
        try:
            await self._store.add(match, writes)
        except Conflict:
            raise Refusal("channel-taken") from None
        return self._remember(match)

    async def change(
        self, match_id: int, decide: Callable[[Match], Awaitable[Match]], *, show: bool = True
    ) -> Match:
        """Commit the match that `decide` returns. After a conflict it is called again.

        With `show` off, the change does not count as a reason to draw the board again.
        """

        async def attempt() -> Match:
            cached = self._cache.get(match_id)
            before = cached or await self.get(match_id)
            try:
                if (after := await decide(before)) is not before:
                    return await self._commit(before, after, show)
            except Conflict:
                await self.get(match_id)
                raise
            except Refusal:
                await self._require_fresh(cached)
                raise
            await self._require_fresh(cached)
            return before

        async with self._locks.setdefault(match_id, asyncio.Lock()):
            return await retried(attempt)

    async def change_open(
        self, shards: Shards, decide: Callable[[Match], Awaitable[Match]]
    ) -> None:
        """Apply `decide` to every open match. The boards of those that change are drawn later."""

        async def change_one(match: Match) -> None:
            with suppress(Refusal):  # The match has been deleted meanwhile.
                if await decide(match) is not match:
                    await self.change(match.id, decide)

        channel_id = 0
        while page := await self._store.open_after(channel_id, shards, _MOST_LISTED):
            await asyncio.gather(*map(change_one, page))
            channel_id = page[-1].origin.channel_id
        match_id = 0
        while page := await self._store.aside_after(match_id, shards, _MOST_LISTED):
            await asyncio.gather(*map(change_one, page))
            match_id = page[-1].id

    async def _require_fresh(self, cached: Match | None) -> None:
        """Raise `Conflict` if the cache was outdated. Without a commit, nothing else would tell."""
        if cached and (await self.get(cached.id)).revision != cached.revision:
            raise Conflict

    async def _commit(self, before: Match, after: Match, show: bool) -> Match:
        moved = before.origin.channel_id != after.origin.channel_id
        if (moved or before.timing.aside) and after.is_open and not after.timing.aside:
            # This is checked here and not only on resuming, because a move that arrives just as
            # the game is put aside also takes the channel back.
            taken = await self._store.open_in_channel(after.origin.channel_id)
            if taken and taken.id != after.id:
                raise Refusal("resume-taken")
        if after.premoves is not before.premoves and after.progress is before.progress:
            show = False  # A premove is secret, so the board does not change.
        if before.turn != after.turn or before.terms.pace is not after.terms.pace:
            for turn_listener in self.turn_listeners:
                after = await turn_listener(before, after)
        writes: list[Write] = []
        has_ended = before.is_open and not after.is_open
        if has_ended:
            for listener in self.listeners:
                after, its_writes = await listener(after)
                writes += its_writes
        after = replace(after, revision=before.revision + 1, changed_at=self.clock())
        self.latest_change = max(self.latest_change, after.changed_at)
        await self._store.save(before, after, writes, show=show)
        if has_ended:
            for hook in self.after_ending:
                await hook()
        return self._remember(after)

    def _remember(self, match: Match) -> Match:
        match = self._cache[match.id] = self.newest(match)
        return match


class _Part(Protocol):
    @property
    def matches(self) -> Matches: ...


Part = TypeVar("Part", bound=_Part)
P = ParamSpec("P")


def change(
    decide: Callable[Concatenate[Part, Match, P], Awaitable[Match]],
) -> Callable[Concatenate[Part, int, P], Coroutine[Any, Any, Match]]:
    """Turn a method from match to match into one that takes a match's ID, and commits."""

    @functools.wraps(decide)
    async def committed(part: Part, match_id: int, /, *args: P.args, **kwargs: P.kwargs) -> Match:
        return await part.matches.change(match_id, lambda m: decide(part, m, *args, **kwargs))

    return committed
