"""What people may do to a league: open it, join and leave, and organise it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from rules.contests.entrants import Presence
from rules.engine.lobby import new_id
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.store import Conflict, retried
from rules.features.league.divisions import WEEKS
from rules.features.league.fixtures import Reason, Result
from rules.features.league.formats import formats_of, usual_format
from rules.features.league.seasons import Changes, with_season
from rules.features.league.state import (
    DAY,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    SIGN_UP_DAYS,
    USUAL_SIGN_UP_DAYS,
    USUAL_WEEKS,
    LeagueStore,
    Outcome,
    Season,
    Snapshot,
)
from rules.features.league.table import Entrant
from rules.frozen import replace
from rules.match.parts import Origin, Person
from rules.refusal import Refusal

POSTING_SECONDS = 10
"""A new season's message is posted after this long, unless a command has posted it by then."""


class Leagues(PersonalData):
    _store: LeagueStore

    def __init__(self, store: LeagueStore, clock: Clock) -> None:
        self.find, self.in_server = store.open_in_channel, store.open_in_server
        self.due, self.open_ids = store.due, store.open_ids
        self.threads = store.threads
        self._store, self._clock = store, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """They save retries within one process. The revisions are what keep the data right."""

    async def snapshot(self, season_id: int) -> Snapshot:
        # The season is read first. Every change raises its revision, so a write that includes
        # the season conflicts if any part of the snapshot is out of date.
        season = await self._store.get(season_id)
        if season is None:
            raise Refusal("league-gone")
        return Snapshot(
            season,
            await self._store.entrants(season_id),
            await self._store.fixtures(season_id),
            await self.threads.in_channel(season.channel_id),
            self._clock(),
        )

    async def open(
        self,
        where: Origin,
        game: str,
        format_name: str | None = None,
        weeks: int | None = None,
        days: int | None = None,
    ) -> Snapshot:
        """Open the first season, which starts after a sign-up of `days`."""
        now = self._clock()
        starts_at = now + USUAL_SIGN_UP_DAYS * DAY
        usual = Season(
            id=new_id(now),
            guild_id=where.guild_id,
            channel_id=where.channel_id,
            game=game,
            format=usual_format(game),
            language=where.language,
            weeks=USUAL_WEEKS,
            first_start=starts_at,
            ends_at=starts_at,
            since=now,
            wake_at=now + POSTING_SECONDS,
        )
        try:
            await self._store.commit(self._store.added(_set(usual, format_name, weeks, days, now)))
        except Conflict:
            for other in await self.in_server(where.guild_id):
                if other.game == game:
                    raise Refusal("league-exists", channels=f"<#{other.channel_id}>") from None
            raise Refusal("league-here") from None
        return await self.snapshot(usual.id)

    async def amend(
        self, season_id: int, format_name: str | None, weeks: int | None, days: int | None
    ) -> Snapshot:
        """Change what is not None, for this season and those that follow it."""

        def amended(snapshot: Snapshot) -> Changes:
            return [_set(_signing_up(snapshot), format_name, weeks, days, snapshot.now)]

        return await self._change(season_id, amended)

    async def start_now(self, season_id: int) -> Snapshot:
        def hurried(snapshot: Snapshot) -> Changes:
            season = _signing_up(snapshot)
            if len(snapshot.staying) < FEWEST_PLAYERS:
                raise Refusal("league-too-few", least=FEWEST_PLAYERS)
            return [replace(season, first_start=snapshot.now, ends_at=snapshot.now)]

        return await self._change(season_id, hurried)

    async def join(self, season_id: int, person: Person) -> Snapshot:
        """Join the league. Once a season has started, that is for the next one."""

        def joined(snapshot: Snapshot) -> Changes:
            _open(snapshot)
            entrant = snapshot.entrant(person.id)
            if entrant and entrant.presence is Presence.REMOVED:
                raise Refusal("league-removed")
            if snapshot.is_full and not (entrant and entrant.stays):
                raise Refusal("league-full", most=MOST_PLAYERS)
            entrant = entrant or Entrant(season_id, person.id, _unused_number(snapshot))
            named = replace(entrant, name=person.name, language=person.language)
            return [replace(named, presence=Presence.IN)]

        return await self._change(season_id, joined)

    async def leave(self, season_id: int, user_id: int, *, at_once: bool) -> Snapshot:
        """Leave after this season, or drop out of it too."""

        def left(snapshot: Snapshot) -> Changes:
            entrant = _entrant(snapshot, user_id)
            if entrant.presence is Presence.REMOVED:
                raise Refusal("league-removed")
            entrant = replace(entrant, presence=Presence.PAUSED)
            return [_withdrawn(entrant) if at_once else entrant]

        return await self._change(season_id, left)

    async def remove(self, season_id: int, user_id: int) -> Snapshot:
        def removed(snapshot: Snapshot) -> Changes:
            return [replace(_withdrawn(_entrant(snapshot, user_id)), presence=Presence.REMOVED)]

        return await self._change(season_id, removed)

    async def correct(self, season_id: int, week: int, home: int, result: Result) -> Snapshot:
        """Set the result of a fixture of this week or an earlier one. Its game is stopped."""

        def corrected(snapshot: Snapshot) -> Changes:
            fixture = snapshot.fixture(week, home)
            if week > _open(snapshot).week or fixture is None:
                raise Refusal("old-button")
            return [fixture.decided(result, Reason.CORRECTED)]

        return await self._change(season_id, corrected)

    async def cancel(self, season_id: int) -> Snapshot:
        """End the league. Nobody wins this season, and none follows it."""

        def cancelled(snapshot: Snapshot) -> Changes:
            return [replace(_open(snapshot), outcome=Outcome.CANCELLED, ends_at=snapshot.now)]

        return await self._change(season_id, cancelled)

    async def follow_language(self, guild_id: int, language: str) -> None:
        for each in await self.in_server(guild_id):
            await self._change(each.id, lambda s: [replace(s.season, language=language)])

    async def abandon(self, season: Season) -> None:
        """End a league whose channel is gone, or whose server has removed the bot."""
        with suppress(Refusal):  # It is over already.
            await self.cancel(season.id)
        await self.threads.drop_all(season.channel_id)

    async def posted(self, season_id: int, message_id: int) -> Snapshot:
        """Store the ID of the season's message. 0 means that one is yet to be posted."""
        return await self._change(season_id, lambda s: [replace(s.season, message_id=message_id)])

    async def wake(self, season_id: int) -> None:
        """Have the season checked, and its message redrawn."""
        await self._store.commit([self._store.woken(season_id)])

    async def rest(self, shown: Snapshot) -> None:
        """Stop watching the season until its week ends, unless it has changed meanwhile."""
        season = shown.season
        if not shown.has_work:
            resting = replace(season, wake_at=None if season.outcome else season.ends_at)
            with suppress(Conflict):
                await self._store.commit(self._store.saved(resting))

    async def keeps(self, thread_id: int) -> bool:
        """Whether this thread is a table of an open league."""
        parent = await self.threads.parent(thread_id)
        return bool(parent and await self.find(parent))

    async def export(self, user_id: int) -> dict[str, Any]:
        entries = await self._store.entries_of(user_id)
        return {"leagues": [_exported(await self.snapshot(e.contest_id), e) for e in entries]}

    async def before_erasure(self, user_id: int) -> None:
        """Take the person out of their seasons first, so that none begins a new game for them."""
        entries = await self._store.entries_of(user_id)
        seasons = [await self._store.get(each.contest_id) for each in entries]
        woken = [self._store.woken(each.id) for each in seasons if each and not each.outcome]
        if entries:
            await self._store.commit(woken + self._store.erase(user_id))

    async def _change(self, season_id: int, decide: Callable[[Snapshot], Changes]) -> Snapshot:
        """Store what `decide` makes of the newest snapshot, and make the season due."""

        async def attempt() -> Snapshot:
            snapshot = await self.snapshot(season_id)
            await self._store.commit(self._store.saved(*with_season(snapshot, decide(snapshot))))
            return await self.snapshot(season_id)

        async with self._locks.setdefault(season_id, asyncio.Lock()):
            return await retried(attempt)


def _set(
    season: Season, format_name: str | None, weeks: int | None, days: int | None, now: float
) -> Season:
    """The season with each of the organiser's choices that is not None."""
    if format_name and format_name not in formats_of(season.game):
        raise Refusal("league-format", game=season.game)
    if weeks is not None and weeks not in WEEKS:
        raise Refusal("league-weeks", least=WEEKS[0], most=WEEKS[-1])
    if days is not None:
        if days not in SIGN_UP_DAYS:
            raise Refusal("league-days", least=SIGN_UP_DAYS[0], most=SIGN_UP_DAYS[-1])
        season = replace(season, first_start=now + days * DAY, ends_at=now + days * DAY)
    return replace(season, format=format_name or season.format, weeks=weeks or season.weeks)


def _open(snapshot: Snapshot) -> Season:
    if snapshot.season.outcome:
        raise Refusal("league-over")
    return snapshot.season


def _signing_up(snapshot: Snapshot) -> Season:
    if _open(snapshot).week:
        raise Refusal("league-started")
    return snapshot.season


def _entrant(snapshot: Snapshot, user_id: int) -> Entrant:
    _open(snapshot)
    if (entrant := snapshot.entrant(user_id)) is None:
        raise Refusal("league-not-joined")
    return entrant


def _withdrawn(entrant: Entrant) -> Entrant:
    """Someone who has no division yet has nothing to be withdrawn from."""
    return replace(entrant, withdrawn=int(entrant.division > 0))


def _unused_number(snapshot: Snapshot) -> int:
    """A number for a new entrant. An erased person's is not reused, as fixtures still have it."""
    in_fixtures = (number for each in snapshot.fixtures for number in each.players)
    return max([0, *snapshot.by_number, *in_fixtures]) + 1


def _exported(snapshot: Snapshot, entrant: Entrant) -> dict[str, Any]:
    season, number = snapshot.season, entrant.number
    own = ("number", "name", "language", "presence", "division", "seed", "withdrawn", "place")
    return {
        "guild_id": str(season.guild_id),
        "channel_id": str(season.channel_id),
        "game": season.game,
        "season": season.number,
        **{name: getattr(entrant, name) for name in own},
        "fixtures": [
            {
                "week": each.week,
                "opponent": each.opponent(number),
                "points": each.points(number) if each.result else None,
                "reason": each.reason,
            }
            for each in snapshot.fixtures
            if number in each.players
        ],
    }
