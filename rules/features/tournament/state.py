"""The data of a tournament, and what it needs from storage."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from msgspec import Struct

from rules.contests.results import contest_of
from rules.contests.threads import Thread, ThreadStore, free
from rules.engine.local_time import UTC, next_repeat
from rules.engine.store import ErasableStore, Shards, Write
from rules.features.tournament.entrants import Entrant, table_sizes
from rules.features.tournament.seating import split
from rules.games import GAMES
from rules.match.parts import Origin

SOURCE = "tournament"
"""The kind of source that a tournament's matches have."""
MOST_PLAYERS = 64
"""How many can play at a time. Someone who pauses gives their place to the waiting list."""
MOST_ENTRANTS = 125
"""How many can join in all, with those who have paused and those on the waiting list."""
MOST_IN_A_SERVER = 3
MOST_DAYS_AHEAD = 60
TURN_SECONDS = 30
LEAD_MINUTES = range(7 * 24 * 60 + 1)
LENGTH_MINUTES = range(5, 241)
EMPTY_WEEKS = 3
"""A weekly tournament stops after this many weeks in a row in which nobody won a game."""
AWAKE_SECONDS = 60 * 60
"""From this long before its start, a tournament is checked constantly."""
REMINDER_SECONDS = 15 * 60
"""The reminder is sent this long before the start."""
THREADS_AHEAD_SECONDS = 5 * 60
"""Threads are made this long before the start, so that Discord's limit on them has reset by then.
"""


class Phase(StrEnum):
    """Only the last two are stored. While it is open, the phase follows from the time."""

    WAITING = auto()
    RUNNING = auto()
    CLOSING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Order(StrEnum):
    """What an organiser may do to the tournament as a whole."""

    START = auto()
    END = auto()
    CANCEL = auto()
    SKIP = auto()
    """Cancel this night of a weekly tournament, and announce the next."""


class PingedRole(NamedTuple):
    id: int = 0
    is_guarded: bool = False
    """Whether it took a special right to ping it, which the organiser had."""


class Plan(NamedTuple):
    """What an organiser has chosen for a new tournament, apart from its time."""

    game: str
    minutes: int = 45
    weekly: bool = False
    role: PingedRole = PingedRole()


class Tournament(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    game: str
    language: str
    turn_seconds: int
    planned_at: float
    """Its time in the weekly series. It stays when only this night is moved, or started early."""
    seconds: int
    """The planned length."""
    starts_at: float
    ends_at: float
    weeks_left: int = 0
    """How many more weeks without a winner it may have. It is 0 if it does not repeat."""
    outcome: Phase | None = None
    message_id: int = 0
    wake_at: float | None = None
    """When it next needs work. It is in the past while there is any, and None once all is done."""
    places: int = 0
    """How many were in the standings at the end."""
    ended_early: int = 0
    """1 if an organiser has ended it. It is then never moved."""
    moved_at: float = 0.0
    """When its times were last moved because the bot was away, or 0."""
    old_starts_at: float = 0.0
    old_ends_at: float = 0.0
    """This and `old_starts_at` are the times that it had before that move."""
    zone: str = ""
    """The time zone on whose clocks it repeats, or "" if nobody has named one."""
    first_at: float = 0.0
    """The start from which its repeats in that zone are counted."""
    lapsed: int = 0
    """1 if the weekly series stopped with this night, for lack of games."""
    posted_at: float = 0.0
    role_id: int = 0
    role_is_guarded: int = 0
    """This and `role_id` are the `PingedRole`."""
    reminded_at: float = 0.0
    event_id: int = 0
    event_at: float = 0.0
    """The start for which its Discord event was last made or moved."""
    revision: int = 0

    @property
    def where(self) -> Origin:
        return Origin(self.guild_id, self.channel_id, self.language)

    def phase(self, now: float) -> Phase:
        if self.outcome:
            return self.outcome
        if now >= self.ends_at:
            return Phase.CLOSING
        return Phase.RUNNING if now >= self.starts_at else Phase.WAITING

    def next_week(self, now: float) -> float:
        """The first of its later weekly starts that comes after `now`."""
        first = self.first_at or self.planned_at
        # A local time is rounded, so this night's own start could come back a little later.
        return next_repeat(first, 7, self.zone or UTC, after=max(now, self.planned_at + 1))

    @property
    def following(self) -> float:
        """When the next night starts, if it repeats."""
        return self.next_week(self.starts_at + self.seconds)

    @property
    def is_last_chance(self) -> bool:
        """Whether the weekly series stops unless a game is won on this night."""
        return self.weeks_left == 1 and not self.outcome


class Snapshot(NamedTuple):
    """A tournament as it stands at one moment. None of it is secret."""

    tournament: Tournament
    entrants: list[Entrant]
    threads: list[Thread]
    now: float

    @property
    def phase(self) -> Phase:
        return self.tournament.phase(self.now)

    @property
    def sizes(self) -> list[int]:
        return table_sizes(GAMES[self.tournament.game])

    @property
    def free_places(self) -> int:
        return max(MOST_PLAYERS - sum(each.has_place for each in self.entrants), 0)

    @property
    def waiting_list(self) -> list[Entrant]:
        return sorted((each for each in self.entrants if each.queued), key=lambda e: e.queued)

    @property
    def is_full(self) -> bool:
        """Whether someone who joins now must wait for a place."""
        return self.free_places <= len(self.waiting_list)

    @property
    def reminder_is_due(self) -> bool:
        """A tournament that is put off by less than an hour gets no second reminder."""
        tournament = self.tournament
        is_near = self.now >= tournament.starts_at - REMINDER_SECONDS
        sent = tournament.reminded_at and (
            tournament.reminded_at >= tournament.starts_at - REMINDER_SECONDS - AWAKE_SECONDS
        )
        return is_near and not sent and self.phase in (Phase.WAITING, Phase.RUNNING)

    @property
    def match_ids(self) -> set[int]:
        return {each.match_id for each in self.entrants if each.match_id}

    @property
    def free_threads(self) -> list[Thread]:
        return free(self.threads)

    @property
    def matches_without_thread(self) -> set[int]:
        """The games whose thread was deleted or locked, and which must move to another."""
        usable = {thread.id for thread in self.threads}
        seated = (each for each in self.entrants if each.match_id)
        return {each.match_id for each in seated if each.thread_id not in usable}

    @property
    def threads_lacking(self) -> int:
        """How many more threads must be made now, for everyone to have a table."""
        if self.tournament.phase(self.now + THREADS_AHEAD_SECONDS) is Phase.WAITING:
            return 0
        if self.phase not in (Phase.WAITING, Phase.RUNNING, Phase.CLOSING):
            return 0
        wanted = len(self.matches_without_thread)
        if self.phase is not Phase.CLOSING:
            wanted += len(split(sum(each.waiting for each in self.entrants), self.sizes))
        return max(wanted - len(self.free_threads), 0)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)


def tournament_of(origin: Origin) -> int | None:
    """The ID of the tournament that began this match, if one did."""
    return contest_of(origin, SOURCE)


class ReminderStore(ErasableStore, Protocol):
    async def add(self, guild_id: int, channel_id: int, user_id: int) -> None: ...

    async def remove(self, channel_id: int, user_id: int) -> None: ...

    async def in_channel(self, channel_id: int) -> set[int]: ...

    async def of_person(self, user_id: int) -> dict[int, int]:
        """The channels of the person's reminders, each with its server."""

    def ended(self, channel_id: int) -> list[Write]:
        """The writes that delete all of a channel's reminders."""


class TournamentStore(ErasableStore, Protocol):
    @property
    def reminders(self) -> ReminderStore: ...

    @property
    def threads(self) -> ThreadStore: ...

    async def games(self) -> set[str]:
        """The names of the games in which tournaments are stored."""

    async def get(self, tournament_id: int) -> Tournament | None: ...

    async def open_in_channel(self, channel_id: int) -> Tournament | None: ...

    async def open_in_server(self, guild_id: int) -> list[Tournament]: ...

    async def due(self, now: float, shards: Shards) -> list[int]:
        """The tournaments whose `wake_at` has come, and open ones that a wrong clock has moved."""

    async def entrants(self, tournament_id: int) -> list[Entrant]: ...

    async def seated_elsewhere(self, tournament_id: int) -> set[int]:
        """The IDs of its entrants who are at a table of another tournament."""

    async def entries_of(self, user_id: int) -> list[Entrant]: ...

    async def commit(self, writes: Sequence[Write]) -> None:
        """Write all or nothing. Raises `Conflict` if something has changed since it was read."""

    def added(self, tournament: Tournament) -> list[Write]:
        """The writes for a new tournament.

        They conflict if the channel or the server has no room.
        """

    def saved(self, *changed: Tournament | Entrant) -> list[Write]:
        """The writes that save these.

        Each has the revision that was read, or 0 for a new entrant.
        """

    def unchanged(self, tournament: Tournament) -> Write:
        """A write that changes nothing, but conflicts if the tournament has changed."""

    def withdrawn(self, entrant: Entrant) -> Write: ...
