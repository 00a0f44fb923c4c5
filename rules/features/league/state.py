"""The data of a league's season, and what it needs from storage."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Protocol

from msgspec import Struct

from rules.contests.results import contest_of
from rules.contests.threads import Thread, ThreadStore, free
from rules.engine.podiums import PLACES, Winner
from rules.engine.store import ErasableStore, Shards, Write
from rules.features.league.fixtures import Fixture
from rules.features.league.table import Entrant, Row, table
from rules.match.parts import Origin

SOURCE = "league"
"""The kind of source that a league's matches have. Its ID is the season's."""
DAY = 24 * 60 * 60
MOST_PLAYERS = 256
FEWEST_PLAYERS = 2
USUAL_WEEKS = 5
SIGN_UP_DAYS = range(1, 15)
USUAL_SIGN_UP_DAYS = 3


class Outcome(StrEnum):
    FINISHED = auto()
    CANCELLED = auto()


class Season(Struct, frozen=True):
    """A league is a chain of seasons, of which only the last is open."""

    id: int
    guild_id: int
    channel_id: int
    game: str
    format: str
    language: str
    weeks: int
    """The most weeks that it may take, as the organiser chose."""
    first_start: float
    """Every week of the league ends on this weekday, and at this local hour."""
    ends_at: float
    """When the sign-up or the present week ends. Once the season is over, when that was."""
    since: float
    """Downtime before this moment is already allowed for in `ends_at`."""
    number: int = 1
    week: int = 0
    """The present week, or 0 during the sign-up."""
    outcome: Outcome | None = None
    message_id: int = 0
    wake_at: float | None = 0.0
    """When it next needs work. It is in the past while there is any, and None once all is done."""
    revision: int = 0

    @property
    def where(self) -> Origin:
        return Origin(self.guild_id, self.channel_id, self.language)

    @property
    def is_running(self) -> bool:
        return bool(self.week) and not self.outcome


@dataclass(frozen=True)
class Snapshot:
    """A season as it stands at one moment. None of it is secret."""

    season: Season
    entrants: list[Entrant]
    fixtures: list[Fixture]
    threads: list[Thread]
    now: float

    @cached_property
    def by_number(self) -> dict[int, Entrant]:
        """An entrant who was erased is missing here, although fixtures have their number."""
        return {each.number: each for each in self.entrants}

    @cached_property
    def sizes(self) -> list[int]:
        """How many started in each division, from the top."""
        players: dict[int, set[int]] = {}
        for fixture in self.fixtures:
            players.setdefault(fixture.division, set()).update(fixture.players)
        return [len(players[division]) for division in sorted(players)]

    @property
    def last_week(self) -> int:
        return max((each.week for each in self.fixtures), default=0)

    @property
    def this_week(self) -> list[Fixture]:
        return [each for each in self.fixtures if each.week == self.season.week]

    @property
    def under_way(self) -> list[Fixture]:
        return [each for each in self.fixtures if each.match_id]

    @property
    def staying(self) -> list[Entrant]:
        """Those who will play when a season next starts."""
        return [each for each in self.entrants if each.stays]

    @property
    def is_full(self) -> bool:
        return len(self.staying) >= MOST_PLAYERS

    @property
    def threads_lacking(self) -> int:
        """How many more threads must be made, for each of this week's games to have one."""
        if not self.season.is_running:
            return 0
        usable = {thread.id for thread in self.threads}
        undecided = (each for each in self.this_week if not each.result)
        wanted = sum(each.thread_id not in usable for each in undecided)
        return max(wanted - len(free(self.threads)), 0)

    @property
    def has_work(self) -> bool:
        """Whether a game must still be begun, moved or stopped."""
        usable = {thread.id for thread in self.threads}
        if not self.season.is_running:
            return bool(self.under_way)
        return any(each.waits_to_begin for each in self.this_week) or any(
            each.result or each.thread_id not in usable or any(map(self.is_out, each.players))
            for each in self.under_way
        )

    @property
    def leaders(self) -> list[Winner]:
        """The first three of the top division, who are its podium once the season is finished."""
        rows = (row for row in self.table(1) if row.points and not row.entrant.withdrawn)
        return [self._winner(row) for row in rows if row.place <= PLACES]

    def _winner(self, row: Row) -> Winner:
        entrant = row.entrant
        wins = sum(each.winner == entrant.number for each in self.fixtures)
        return Winner(row.place, entrant.user_id, entrant.name, row.points, wins, row.played)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def is_out(self, number: int) -> bool:
        """Whether this player has been withdrawn or erased."""
        return number not in self.by_number or bool(self.by_number[number].withdrawn)

    def table(self, division: int) -> list[Row]:
        return table(
            [each for each in self.entrants if each.division == division],
            (each for each in self.fixtures if each.division == division),
        )

    def fixture(self, week: int, number: int) -> Fixture | None:
        """This player's fixture in that week. They have none if they rest."""
        return next((f for f in self.fixtures if f.week == week and number in f.players), None)


def season_of(origin: Origin) -> int | None:
    """The ID of the season that began this match, if one did."""
    return contest_of(origin, SOURCE)


class LeagueStore(ErasableStore, Protocol):
    @property
    def threads(self) -> ThreadStore: ...

    async def games(self) -> set[str]:
        """The names of the games in which seasons are stored."""

    async def get(self, season_id: int) -> Season | None: ...

    async def open_in_channel(self, channel_id: int) -> Season | None: ...

    async def open_in_server(self, guild_id: int) -> list[Season]: ...

    async def due(self, now: float, shards: Shards) -> list[int]:
        """The seasons whose `wake_at` has come."""

    async def open_ids(self, shards: Shards) -> list[int]: ...

    async def entrants(self, season_id: int) -> list[Entrant]: ...

    async def fixtures(self, season_id: int) -> list[Fixture]: ...

    async def fixture_of(self, season_id: int, match_id: int) -> Fixture | None: ...

    async def entries_of(self, user_id: int) -> list[Entrant]: ...

    async def commit(self, writes: Sequence[Write]) -> None:
        """Write all or nothing. Raises `Conflict` if something has changed since it was read."""

    def added(self, season: Season) -> list[Write]:
        """They conflict if the channel has an open season, or the server has one of this game."""

    def saved(self, *changed: Season | Entrant | Fixture) -> list[Write]:
        """The writes that save these. Each has the revision that was read, or 0 if it is new."""

    def woken(self, season_id: int) -> Write:
        """A write that never conflicts, and makes the season due and every snapshot of it old."""
