"""What people may do to a tournament: open it, join and pause, and organise it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from rules.contests.entrants import Presence
from rules.engine.lobby import new_id
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.settings import StoredSettings
from rules.engine.store import Conflict, Write, retried
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.state import (
    AWAKE_SECONDS,
    EMPTY_WEEKS,
    LENGTH_MINUTES,
    MOST_DAYS_AHEAD,
    MOST_ENTRANTS,
    MOST_IN_A_SERVER,
    TURN_SECONDS,
    Order,
    Phase,
    PingedRole,
    Plan,
    Snapshot,
    Tournament,
    TournamentStore,
)
from rules.features.tournament.weekly import next_night
from rules.frozen import replace
from rules.match.parts import Origin, Person
from rules.refusal import Refusal

_OPEN = Phase.WAITING, Phase.RUNNING, Phase.CLOSING
_POSTING_SECONDS = 10
"""The command has this long to post the message. After that, the bot posts it in the channel."""
_SLACK_SECONDS = 60
"""A start that passed so lately, as while the organiser was typing, still counts as now."""


class Tournaments(PersonalData):
    _store: TournamentStore

    def __init__(self, store: TournamentStore, clock: Clock, settings: StoredSettings) -> None:
        self.find, self.due = store.open_in_channel, store.due
        self.threads, self.in_server = store.threads, store.open_in_server
        self._store, self._clock, self._settings = store, clock, settings
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, tournament_id: int) -> asyncio.Lock:
        """A lock that saves retries within one process.

        The revisions are what keep the data right.
        """
        return self._locks.setdefault(tournament_id, asyncio.Lock())

    async def snapshot(self, tournament_id: int) -> Snapshot:
        tournament = await self._store.get(tournament_id)
        if tournament is None:
            raise Refusal("tournament-gone")
        entrants = await self._store.entrants(tournament_id)
        return Snapshot(
            tournament,
            entrants,
            await self.threads.in_channel(tournament.channel_id),
            self._clock(),
        )

    async def open(
        self, where: Origin, plan: Plan, starts_at: float, zone: str | None = None
    ) -> Snapshot:
        if plan.minutes not in LENGTH_MINUTES:
            raise Refusal("tournament-length", least=LENGTH_MINUTES[0], most=LENGTH_MINUTES[-1])
        now, settings = self._clock(), await self._settings.of_server(where.guild_id)
        (starts_at,), seconds = possible_starts([starts_at], now), 60 * plan.minutes
        tournament = Tournament(
            id=new_id(now),
            guild_id=where.guild_id,
            channel_id=where.channel_id,
            game=plan.game,
            language=where.language,
            turn_seconds=min(TURN_SECONDS, settings.live_seconds),
            planned_at=starts_at,
            seconds=seconds,
            starts_at=starts_at,
            ends_at=starts_at + seconds,
            weeks_left=EMPTY_WEEKS if plan.weekly else 0,
            wake_at=now + _POSTING_SECONDS,
            zone=zone or "",
            first_at=starts_at,
            role_id=plan.role.id,
            role_is_guarded=int(plan.role.is_guarded),
        )
        try:
            await self._store.commit(self._store.added(tournament))
        except Conflict:
            if await self.find(where.channel_id):
                raise Refusal("tournament-here") from None
            others = await self.in_server(where.guild_id)
            channels = ", ".join(f"<#{each.channel_id}>" for each in others)
            raise Refusal("tournament-too-many", most=MOST_IN_A_SERVER, channels=channels) from None
        return Snapshot(tournament, [], [], now)

    async def join(self, tournament_id: int, person: Person) -> Snapshot:
        """Join the tournament, or come back from a pause. If it is full, they wait for a place."""

        def joined(snapshot: Snapshot) -> Entrant:
            _require(snapshot, Phase.WAITING, Phase.RUNNING)
            entrant = snapshot.entrant(person.id)
            if entrant is None:
                if len(snapshot.entrants) >= MOST_ENTRANTS:
                    raise Refusal("tournament-full")
                number = _unused_number(snapshot)
                entrant = Entrant(tournament_id, person.id, number, presence=Presence.PAUSED)
            if _require_entrant(entrant).presence is Presence.PAUSED and not entrant.queued:
                if snapshot.is_full and not entrant.has_place:
                    last = max((each.queued for each in snapshot.entrants), default=0)
                    entrant = replace(entrant, queued=last + 1)
                else:
                    entrant = entrant.let_in(snapshot.now)
            return replace(entrant, name=person.name, language=person.language)

        return await self._change(tournament_id, joined)

    async def pause(self, tournament_id: int, user_id: int) -> Snapshot:
        """Give this person no new games. A game that is under way goes on."""

        def paused(snapshot: Snapshot) -> Entrant:
            _require(snapshot, Phase.WAITING, Phase.RUNNING)
            entrant = _require_entrant(snapshot.entrant(user_id))
            return replace(entrant, presence=Presence.PAUSED, queued=0)

        return await self._change(tournament_id, paused)

    async def remove(self, tournament_id: int, user_id: int) -> Snapshot:
        def removed(snapshot: Snapshot) -> Entrant:
            _require(snapshot, *_OPEN)
            if (entrant := snapshot.entrant(user_id)) is None:
                raise Refusal("old-button")
            return replace(entrant, presence=Presence.REMOVED, queued=0)

        return await self._change(tournament_id, removed)

    async def order(self, tournament_id: int, order: Order) -> Snapshot:
        def ordered(snapshot: Snapshot) -> Tournament:
            tournament, now = snapshot.tournament, snapshot.now
            _require(snapshot, *_OPEN)
            match order, snapshot.phase:
                case Order.START, Phase.WAITING:
                    return replace(
                        tournament, starts_at=now, ends_at=now + tournament.seconds, moved_at=0
                    )
                case Order.END, Phase.RUNNING:
                    return replace(tournament, ends_at=now, ended_early=1, moved_at=0)
                case Order.SKIP, Phase.WAITING if tournament.weeks_left:
                    return replace(tournament, outcome=Phase.CANCELLED, ends_at=now)
                case Order.SKIP, _:
                    raise Refusal("old-button")
                case Order.CANCEL, _:
                    return replace(tournament, outcome=Phase.CANCELLED, ends_at=now, weeks_left=0)
            return tournament  # It has been done already, as after a double click.

        return await self._change(tournament_id, ordered)

    async def move(
        self, tournament_id: int, starts_at: float, zone: str | None, *, for_good: bool
    ) -> Snapshot:
        """Give it a new start. `for_good` moves the later weeks too, and puts them in `zone`."""

        def moved(snapshot: Snapshot) -> Tournament:
            if snapshot.phase is not Phase.WAITING:
                raise Refusal("tournament-begun")
            tournament, (at,) = snapshot.tournament, possible_starts([starts_at], snapshot.now)
            if for_good:
                tournament = replace(tournament, planned_at=at, first_at=at, zone=zone or "")
            return replace(tournament, starts_at=at, ends_at=at + tournament.seconds, moved_at=0)

        return await self._change(tournament_id, moved)

    async def choose_role(self, tournament_id: int, role: PingedRole) -> Snapshot:
        def chosen(snapshot: Snapshot) -> Tournament:
            tournament = _require(snapshot, *_OPEN)
            return replace(tournament, role_id=role.id, role_is_guarded=int(role.is_guarded))

        return await self._change(tournament_id, chosen)

    async def follow_language(self, guild_id: int, language: str) -> None:
        for each in await self.in_server(guild_id):
            await self._change(each.id, lambda s: replace(s.tournament, language=language))

    def sequel(self, over: Tournament, now: float) -> list[Write]:
        """The writes that follow a night's end: the next night, or the end of the reminders."""
        if over.weeks_left:
            return self._store.added(next_night(over, now))
        return self._store.reminders.ended(over.channel_id)

    async def abandon(self, tournament: Tournament) -> None:
        """Cancel a tournament whose channel is gone, or whose server has removed the bot."""
        with suppress(Refusal):  # It is over already.
            await self.order(tournament.id, Order.CANCEL)
        await self.threads.drop_all(tournament.channel_id)

    async def repeat(self, tournament_id: int, *, weekly: bool) -> Snapshot:
        def repeated(snapshot: Snapshot) -> Tournament:
            _require(snapshot, *_OPEN)
            return replace(snapshot.tournament, weeks_left=EMPTY_WEEKS if weekly else 0)

        return await self._change(tournament_id, repeated)

    async def posted(self, tournament_id: int, message_id: int) -> Snapshot:
        """Store the ID of the tournament's message. 0 means that one is yet to be posted."""
        return await self._change(
            tournament_id, lambda s: replace(s.tournament, message_id=message_id, posted_at=s.now)
        )

    async def reminded(self, tournament_id: int) -> None:
        await self._change(tournament_id, lambda s: replace(s.tournament, reminded_at=s.now))

    async def event_shown(self, tournament_id: int, event_id: int, starts_at: float) -> Snapshot:
        return await self._change(
            tournament_id, lambda s: replace(s.tournament, event_id=event_id, event_at=starts_at)
        )

    async def wake(self, tournament_id: int) -> None:
        """Have the tournament's message checked and redrawn, unless the tournament is over."""
        with suppress(Refusal):
            await self._change(tournament_id, lambda snapshot: _require(snapshot, *_OPEN))

    async def rest(self, shown: Snapshot) -> None:
        """Stop watching the tournament until it is due, unless it has changed meanwhile."""
        tournament = shown.tournament
        wake_at = None if tournament.outcome else tournament.starts_at - AWAKE_SECONDS
        if not shown.match_ids and (wake_at is None or wake_at > shown.now):
            with suppress(Conflict):
                await self._store.commit(self._store.saved(replace(tournament, wake_at=wake_at)))

    async def keeps(self, thread_id: int) -> bool:
        """Whether this thread is a table of an open tournament."""
        parent = await self.threads.parent(thread_id)
        return bool(parent and await self.find(parent))

    async def export(self, user_id: int) -> dict[str, Any]:
        own = ("name", "language", "presence", "points", "wins", "games", "streak", "place")
        return {
            "tournaments": [
                {
                    "guild_id": str(tournament.guild_id),
                    "channel_id": str(tournament.channel_id),
                    "game": tournament.game,
                    "starts_at": tournament.starts_at,
                    "number": entrant.number,
                    "on_waiting_list": bool(entrant.queued),
                    "opponents": list(entrant.opponents),
                    **{name: getattr(entrant, name) for name in own},
                }
                for entrant in await self._store.entries_of(user_id)
                if (tournament := await self._store.get(entrant.contest_id))
            ]
        }

    async def before_erasure(self, user_id: int) -> None:
        """Withdraw the person from their tournaments before the erasure takes them out of games.

        Otherwise a tournament could seat them in a new game as soon as they had left the last one.
        """
        for entrant in await self._store.entries_of(user_id):
            await self._store.commit([self._store.withdrawn(entrant)])
            await self.wake(entrant.contest_id)

    async def _change(
        self, tournament_id: int, decide: Callable[[Snapshot], Tournament | Entrant]
    ) -> Snapshot:
        """Store what `decide` makes of the newest snapshot.

        Every change also saves the tournament, so two people who join at once cannot overfill it.
        """

        async def attempt() -> Snapshot:
            snapshot = await self.snapshot(tournament_id)
            after = decide(snapshot)
            if after in snapshot.entrants:
                return snapshot
            tournament = after if isinstance(after, Tournament) else snapshot.tournament
            entrants = [after] if isinstance(after, Entrant) else []
            wake_at = tournament.wake_at and min(tournament.wake_at, snapshot.now)
            writes = self._store.saved(replace(tournament, wake_at=wake_at), *entrants)
            if tournament.outcome and not snapshot.tournament.outcome:
                writes += self.sequel(tournament, snapshot.now)
            await self._store.commit(writes)
            return await self.snapshot(tournament_id)

        async with self.lock(tournament_id):
            return await retried(attempt)


def possible_starts(moments: Sequence[float], now: float) -> list[float]:
    """Those of the moments at which a tournament could start. Refuses if there are none."""
    ahead = [moment for moment in moments if moment > now - _SLACK_SECONDS]
    if not ahead:
        raise Refusal("tournament-past")
    near = [moment for moment in ahead if moment <= now + MOST_DAYS_AHEAD * 24 * 60 * 60]
    if not near:
        raise Refusal("tournament-too-far", most=MOST_DAYS_AHEAD)
    return near


def _require(snapshot: Snapshot, *phases: Phase) -> Tournament:
    if snapshot.phase not in phases:
        raise Refusal("tournament-over")
    return snapshot.tournament


def _unused_number(snapshot: Snapshot) -> int:
    """A number for a new entrant. An erased person's is not reused, as others still list it."""
    used = (n for each in snapshot.entrants for n in (each.number, *each.opponents))
    return max(used, default=0) + 1


def _require_entrant(entrant: Entrant | None) -> Entrant:
    if entrant is None:
        raise Refusal("tournament-not-joined")
    if entrant.presence is Presence.REMOVED:
        raise Refusal("tournament-removed")
    return entrant
