"""What people may do to an arena: open it, join and pause, and organise it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from rules.arena import Entrant, Presence, ranked
from rules.engine.arena import (
    AWAKE_SECONDS,
    EMPTY_WEEKS,
    LEAD_MINUTES,
    LENGTH_MINUTES,
    MOST_IN_A_SERVER,
    MOST_PLAYERS,
    TURN_SECONDS,
    Arena,
    ArenaStore,
    Order,
    Phase,
    Sheet,
    Thread,
)
from rules.engine.lobby import new_id
from rules.engine.matches import Clock
from rules.engine.parts import Origin, Person
from rules.engine.privacy import Keeper
from rules.engine.settings import StoredSettings
from rules.engine.store import Conflict, retried
from rules.frozen import replace
from rules.games import GAMES
from rules.refusal import Refusal

_OPEN = Phase.WAITING, Phase.RUNNING, Phase.CLOSING
_POSTING_SECONDS = 10
"""The time that the command has to answer with the message, before it is posted another way."""


class Arenas(Keeper):
    def __init__(self, store: ArenaStore, clock: Clock, settings: StoredSettings) -> None:
        self.find, self.due, self.titles = store.open_in_channel, store.due, store.titles
        self.threads = store.threads
        self._store, self._clock, self._settings = store, clock, settings
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, arena_id: int) -> asyncio.Lock:
        """It only spares one process its own conflicts: the revisions keep the data right."""
        return self._locks.setdefault(arena_id, asyncio.Lock())

    async def sheet(self, arena_id: int) -> Sheet:
        arena = await self._store.get(arena_id)
        if arena is None:
            raise Refusal("arena-gone")
        if arena.game not in GAMES:
            raise Refusal("game-unknown")
        entrants = await self._store.entrants(arena_id)
        return Sheet(arena, entrants, await self.threads(arena.channel_id), self._clock())

    async def open(
        self, where: Origin, game: str, lead_minutes: int, minutes: int, *, weekly: bool
    ) -> Sheet:
        if lead_minutes not in LEAD_MINUTES:
            raise Refusal("arena-start", most=LEAD_MINUTES[-1])
        if minutes not in LENGTH_MINUTES:
            raise Refusal("arena-length", least=LENGTH_MINUTES[0], most=LENGTH_MINUTES[-1])
        now, settings = self._clock(), await self._settings.of_server(where.guild_id)
        starts_at, seconds = now + 60 * lead_minutes, 60 * minutes
        arena = Arena(
            id=new_id(now),
            guild_id=where.guild_id,
            channel_id=where.channel_id,
            game=game,
            language=where.language,
            turn_seconds=min(TURN_SECONDS, settings.live_seconds),
            planned_at=starts_at,
            seconds=seconds,
            starts_at=starts_at,
            ends_at=starts_at + seconds,
            weeks_left=EMPTY_WEEKS * weekly,
            wake_at=now + _POSTING_SECONDS,
        )
        try:
            await self._store.commit(self._store.added(arena))
        except Conflict:
            here = await self.find(where.channel_id)
            raise Refusal(
                "arena-here" if here else "arena-too-many", most=MOST_IN_A_SERVER
            ) from None
        return Sheet(arena, [], [], now)

    async def join(self, arena_id: int, person: Person) -> Sheet:
        """Or come back from a pause."""

        def joined(sheet: Sheet) -> Entrant:
            _require(sheet, Phase.WAITING, Phase.RUNNING)
            entrant = sheet.entrant(person.id)
            if entrant is None:
                if len(ranked(sheet.entrants)) >= MOST_PLAYERS:
                    raise Refusal("arena-full", most=MOST_PLAYERS)
                number = _unused_number(sheet)
                entrant = Entrant(arena_id, person.id, number, presence=Presence.PAUSED)
            if _admitted(entrant).presence is Presence.PAUSED:
                free_since = max(entrant.free_since, sheet.now)
                entrant = replace(entrant, presence=Presence.IN, free_since=free_since)
            return replace(entrant, name=person.name, language=person.language)

        return await self._change(arena_id, joined)

    async def pause(self, arena_id: int, user_id: int) -> Sheet:
        """A game that is under way goes on."""

        def paused(sheet: Sheet) -> Entrant:
            _require(sheet, Phase.WAITING, Phase.RUNNING)
            return replace(_admitted(sheet.entrant(user_id)), presence=Presence.PAUSED)

        return await self._change(arena_id, paused)

    async def remove(self, arena_id: int, user_id: int) -> Sheet:
        def removed(sheet: Sheet) -> Entrant:
            _require(sheet, *_OPEN)
            if (entrant := sheet.entrant(user_id)) is None:
                raise Refusal("old-button")
            return replace(entrant, presence=Presence.REMOVED)

        return await self._change(arena_id, removed)

    async def order(self, arena_id: int, order: Order) -> Sheet:
        def ordered(sheet: Sheet) -> Arena:
            arena, now = sheet.arena, sheet.now
            _require(sheet, *_OPEN)
            match order, sheet.phase:
                case Order.START, Phase.WAITING:
                    return replace(arena, starts_at=now, ends_at=now + arena.seconds, moved_at=0)
                case Order.END, Phase.RUNNING:
                    return replace(arena, ends_at=now, ended_early=1, moved_at=0)
                case Order.CANCEL, _:
                    return replace(arena, outcome=Phase.CANCELLED, ends_at=now, weeks_left=0)
            return arena  # A double click.

        return await self._change(arena_id, ordered)

    async def repeat(self, arena_id: int, *, weekly: bool) -> Sheet:
        def repeated(sheet: Sheet) -> Arena:
            _require(sheet, *_OPEN)
            return replace(sheet.arena, weeks_left=EMPTY_WEEKS * weekly)

        return await self._change(arena_id, repeated)

    async def posted(self, arena_id: int, message_id: int) -> Sheet:
        """Note where the arena's message is; 0, that one is to be posted."""
        return await self._change(arena_id, lambda s: replace(s.arena, message_id=message_id))

    async def wake(self, arena_id: int) -> None:
        """Have its message looked at, unless the arena is over."""
        with suppress(Refusal):
            await self._change(arena_id, lambda sheet: _require(sheet, *_OPEN))

    async def rest(self, shown: Sheet) -> None:
        """Look at the arena no more until there is reason to, unless it has changed meanwhile."""
        arena = shown.arena
        wake_at = None if arena.outcome else arena.starts_at - AWAKE_SECONDS
        if not shown.match_ids and (wake_at is None or wake_at > shown.now):
            with suppress(Conflict):
                await self._store.commit(self._store.saved(replace(arena, wake_at=wake_at)))

    async def add_thread(self, guild_id: int, channel_id: int, thread: Thread) -> None:
        await self._store.commit([self._store.thread_added(guild_id, channel_id, thread)])

    async def drop_thread(self, thread_id: int) -> None:
        if await self._store.thread_parent(thread_id):
            await self._store.commit([self._store.thread_dropped(thread_id)])

    async def keeps(self, thread_id: int) -> bool:
        """Whether this is a table of an open arena."""
        parent = await self._store.thread_parent(thread_id)
        return bool(parent and await self.find(parent))

    async def export(self, user_id: int) -> dict[str, Any]:
        own = ("name", "language", "presence", "points", "wins", "games", "streak", "place")
        return {
            "tournaments": [
                {
                    "guild_id": str(arena.guild_id),
                    "channel_id": str(arena.channel_id),
                    "game": arena.game,
                    "starts_at": arena.starts_at,
                    "number": entrant.number,
                    "opponents": list(entrant.opponents or entrant.met),
                    **{name: getattr(entrant, name) for name in own},
                }
                for entrant in await self._store.entries_of(user_id)
                if (arena := await self._store.get(entrant.arena_id))
            ]
        }

    async def release(self, user_id: int) -> None:
        """Ahead of the rest, or they could be seated again while they leave their games."""
        for entrant in await self._store.entries_of(user_id):
            await self._store.commit([self._store.withdrawn(entrant)])
            await self.wake(entrant.arena_id)

    async def _change(self, arena_id: int, decide: Callable[[Sheet], Arena | Entrant]) -> Sheet:
        """Every change wakes the arena, and so takes a revision of it: that guards its limit."""

        async def attempt() -> Sheet:
            sheet = await self.sheet(arena_id)
            after = decide(sheet)
            if after in sheet.entrants:
                return sheet
            arena = after if isinstance(after, Arena) else sheet.arena
            entrants = [after] if isinstance(after, Entrant) else []
            # A repeat that is changed before it has been posted still waits for its hour.
            due = sheet.now if arena.message_id else arena.starts_at - AWAKE_SECONDS
            woken = replace(arena, wake_at=arena.wake_at and min(arena.wake_at, due))
            await self._store.commit(self._store.saved(woken, *entrants))
            return await self.sheet(arena_id)

        async with self.lock(arena_id):
            return await retried(attempt)


def _require(sheet: Sheet, *phases: Phase) -> Arena:
    if sheet.phase not in phases:
        raise Refusal("arena-over")
    return sheet.arena


def _unused_number(sheet: Sheet) -> int:
    """An erased person's number is still among the others' opponents, and passes to nobody."""
    used = (n for each in sheet.entrants for n in (each.number, *each.met, *each.opponents))
    return max(used, default=0) + 1


def _admitted(entrant: Entrant | None) -> Entrant:
    if entrant is None:
        raise Refusal("arena-not-joined")
    if entrant.presence is Presence.REMOVED:
        raise Refusal("arena-removed")
    return entrant
