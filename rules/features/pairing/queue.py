"""The people who are waiting for a game, and starting games for them.

A game is committed together with the deletion of its players' searches, and each deletion names the
revision that was read. So of two processes that choose the same person, only one succeeds.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

from rules.engine import Engine
from rules.engine.lobby import WAITED_SECONDS, new_id
from rules.engine.privacy import PersonalData
from rules.engine.store import Conflict, ErasableStore, Write, retried
from rules.features.pairing.people import People
from rules.features.pairing.ratings import BotRatings
from rules.features.pairing.search import (
    ANSWER_SECONDS,
    LAST_SEAT_SECONDS,
    SEARCH_SECONDS,
    Search,
    Wish,
    best_table,
    table_sizes,
    terms_of,
)
from rules.match import Match
from rules.match.parts import NO_SERVER, Pace, Person, Status
from rules.refusal import Refusal

MOST_GAMES = 10
"""Someone who is in this many paired games cannot search for another."""
_NEAREST = 6
"""This many people above a rating, and as many below it, are considered for a table."""
_LOOK_AGAIN_SECONDS = {Pace.LIVE: 60, Pace.SLOW: 6 * 60 * 60}
"""Whoever arrives looks for the others. Later looks catch the rest, such as a lifted block."""


class Outcome(NamedTuple):
    """What came of looking for someone's opponents."""

    match: Match | None = None
    to_ask: Sequence[Search] = ()
    """The people who must now be asked whether they are still there."""


class SearchStore(ErasableStore, Protocol):
    async def get(self, user_id: int) -> Search | None: ...

    async def put(self, search: Search) -> None:
        """Store it in place of any other search of that person."""

    async def cancel(self, user_id: int) -> None:
        """Raises `Conflict` if the person has no search."""

    def taken(self, search: Search) -> Write:
        """Delete the search. The commit raises `Conflict` if it has been revised, or is gone."""

    def revised(self, search: Search) -> Write:
        """Store its new times under the next revision, on the same condition as `taken`."""

    async def commit(self, writes: Sequence[Write]) -> None: ...

    async def rename(self, user_id: int, name: str) -> None:
        """Revise the person's search, if it is for anyone."""

    async def look_later(self, search: Search, at: float) -> None: ...

    async def nearest(self, search: Search, now: float, most: int, *, anyone: bool) -> list[Search]:
        """Other running searches for the same game and pace, `most` on each side of its rating.

        They are those for `anyone`, or else those from its server. None is of a person who has
        blocked its person, or whom they have blocked.
        """

    async def to_look_at(self, now: float, most: int) -> list[Search]: ...

    async def to_end(self, now: float, most: int) -> list[Search]: ...

    async def games(self) -> set[str]: ...

    async def keep_to_server(self, guild_id: int) -> None:
        """Narrow the searches from this server to its own people."""


class Queue(PersonalData):
    _store: SearchStore

    def __init__(
        self,
        store: SearchStore,
        engine: Engine,
        people: People,
        ratings: BotRatings,
        *,
        strangers: bool,
    ) -> None:
        self._store = store
        self._engine = engine
        self._people = people
        self._ratings = ratings
        self.strangers = strangers
        """Whether the host lets people from different servers meet."""
        self._lock = asyncio.Lock()
        """Looks that overlapped would all choose the same opponent, and all but one would fail."""

    async def of_person(self, user_id: int) -> Search | None:
        search = await self._store.get(user_id)
        return search if search and search.ends_at > self._engine.clock() else None

    async def games(self) -> set[str]:
        """The names of the games that people are waiting for."""
        return await self._store.games()

    async def allows_anyone(self, guild_id: int) -> bool:
        return self.strangers and (await self._engine.settings.of_server(guild_id)).strangers

    async def set_anyone(self, guild_id: int, on: bool) -> None:
        await self._engine.settings.change_server(guild_id, strangers=on)
        if not on:
            await self._store.keep_to_server(guild_id)

    async def check(self, user_id: int, wish: Wish) -> None:
        """Refuse a search that this person may not begin."""
        if wish.anyone and not await self.allows_anyone(wish.guild_id):
            raise Refusal("anyone-off")
        if not wish.anyone and wish.guild_id == NO_SERVER:
            raise Refusal("old-button")
        playing = [
            match
            for match in await self._engine.matches.of_person(user_id)
            if match.origin.own_boards and match.status is Status.PLAYING
        ]
        if wish.pace is Pace.LIVE and any(match.terms.pace is Pace.LIVE for match in playing):
            raise Refusal("in-live-game")
        if len(playing) >= MOST_GAMES:
            raise Refusal("too-many-paired-games", most=MOST_GAMES)

    async def begin(self, person: Person, channel_id: int, wish: Wish) -> Search:
        """Store a search. Call `look` next, so that of two who arrive at once, one sees the other.

        `person` has the name that their opponents may see, and `channel_id` is their DM.
        """
        await self.check(person.id, wish)
        now = self._engine.clock()
        starts_at = now + (await self._people.player(person.id)).wait_seconds
        search = Search(
            user_id=person.id,
            name=person.name,
            language=person.language,
            channel_id=channel_id,
            **wish._asdict(),
            rating=(await self._ratings.in_game(person.id, wish.game)).rating.rating,
            starts_at=starts_at,
            ends_at=starts_at + SEARCH_SECONDS[wish.pace],
            seen_at=now,
            asked=False,
            look_at=starts_at,
            # No revision of the person's earlier searches can be mistaken for this one.
            revision=new_id(now),
        )
        await self._store.put(search)
        return search

    async def cancel(self, user_id: int) -> None:
        try:
            await self._store.cancel(user_id)
        except Conflict:
            raise Refusal("no-search") from None

    async def rename(self, user_id: int, name: str) -> None:
        """Change the name that strangers will see, since a search can last for days."""
        await self._store.rename(user_id, name)

    async def confirm(self, user_id: int) -> Search:
        """Note that the person is still there. Call `look` next."""

        async def attempt() -> Search:
            now = self._engine.clock()
            if (search := await self.of_person(user_id)) is None:
                raise Refusal("no-search")
            ends_at = max(search.starts_at + SEARCH_SECONDS[search.pace], now + WAITED_SECONDS)
            search = search._replace(seen_at=now, asked=False, ends_at=ends_at)
            await self._store.commit([self._store.revised(search)])
            return search

        return await retried(attempt)

    async def look(self, user_id: int) -> Outcome:
        """Start this person's game, if enough people are waiting and all of them are ready."""
        async with self._lock:
            return await retried(partial(self._look, user_id))

    async def to_look_at(self, most: int) -> list[Search]:
        return await self._store.to_look_at(self._engine.clock(), most)

    async def end_next(self) -> Search | None:
        """End one search whose time is up, and return it, so that its person can be told."""
        while due := await self._store.to_end(self._engine.clock(), 1):
            with suppress(Conflict):
                await self._store.commit([self._store.taken(due[0])])
                return due[0]
        return None

    async def before_erasure(self, user_id: int) -> None:
        """Otherwise the person could be seated in a new game while their old ones are erased."""
        with suppress(Conflict):
            await self._store.cancel(user_id)

    async def export(self, user_id: int) -> dict[str, Any]:
        if (search := await self._store.get(user_id)) is None:
            return {"search": None}
        ids = {name: str(getattr(search, name)) for name in ("guild_id", "channel_id", "user_id")}
        return {"search": search._asdict() | ids | {"revision": str(search.revision)}}

    async def _look(self, user_id: int) -> Outcome:
        now, search = self._engine.clock(), await self.of_person(user_id)
        if search is None or search.starts_at > now:
            return Outcome()
        table, sizes = await self._table_for(search, now), table_sizes(search.game)
        start_at = min(each.starts_at for each in table) + LAST_SEAT_SECONDS[search.pace]
        to_ask: list[Search] = []
        if len(table) < sizes[0]:
            look_at = now + _LOOK_AGAIN_SECONDS[search.pace]
        elif len(table) < sizes[-1] and now < start_at:
            look_at = start_at
        elif all(each.is_ready(now) for each in table):
            return Outcome(await self._start(table))
        else:
            look_at = now + ANSWER_SECONDS
            to_ask = [
                each._replace(asked=True, ends_at=look_at)
                for each in sorted(table)
                if not (each.asked or each.is_ready(now))
            ]
        if to_ask:
            await self._store.commit([*map(self._store.revised, to_ask)])
        await self._store.look_later(search, look_at)
        return Outcome(to_ask=to_ask)

    async def _table_for(self, search: Search, now: float) -> list[Search]:
        """All at a table asked for anyone, or else all of them asked on the same server."""
        for_anyone = [True] if search.anyone and self.strangers else []
        on_server = [False] if search.guild_id != NO_SERVER else []
        tables = [[search]]
        for anyone in (*for_anyone, *on_server):
            if others := await self._store.nearest(search, now, _NEAREST, anyone=anyone):
                blocks = await self._people.blocks_among([each.user_id for each in others])
                tables.append(best_table(search, others, blocks, now))

        def merit(table: list[Search]) -> tuple[int, int, int]:
            distance = sum(abs(each.rating - search.rating) for each in table)
            return len(table), sum(each.is_ready(now) for each in table), -distance

        return max(tables, key=merit)

    async def _start(self, table: Sequence[Search]) -> Match:
        game, pace = table[0].game, table[0].pace
        boards = {each.person: each.channel_id for each in table}
        match = await self._engine.lobby.on_own_boards(game, boards, terms_of(game, pace))
        # The rows are sorted, so that two processes cannot deadlock on them.
        taken = [self._store.taken(each) for each in sorted(table)]
        try:
            return await self._engine.matches.add(match, taken)
        except Refusal:  # The match takes no channel, so one of the searches was out of date.
            raise Conflict from None
