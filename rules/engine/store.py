"""What the engine needs of storage. Every write is atomic and durable once it returns."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, NewType, Protocol, TypeVar

from rules.engine.preferences import Preferences, ServerSettings
from rules.match import Match

Write = NewType("Write", object)
"""A change that the store has made ready, to be committed along with a match."""
T = TypeVar("T")
_TRIES = 20


class StoreError(Exception):
    """The database did not answer, or stayed locked."""


class StoreFull(StoreError):
    """The disk is full, and nothing was written."""


class Conflict(Exception):
    """Someone else wrote first, and nothing was written."""


class Unreadable(Exception):
    """A stored match is damaged. It has been set aside, and its channel is free."""


async def retried(attempt: Callable[[], Awaitable[T]]) -> T:
    """Read, decide and write, and start again whenever someone else has written first."""
    for _ in range(_TRIES):
        with suppress(Conflict):
            return await attempt()
    raise StoreError("other writers kept getting in first")


class Shards(NamedTuple):
    """Some of Discord's shards, which between them serve every server once."""

    total: int = 1
    ids: tuple[int, ...] = (0,)


class Outage(NamedTuple):
    shard_count: int
    shard_id: int
    began: float
    ended: float


class Login(NamedTuple):
    bucket: int
    number: int
    at: float


class MatchStore(Protocol):
    """A match of a game that this release lacks is left alone: lists skip it, and asking for it by
    its ID or its channel is refused."""

    async def add(self, match: Match, writes: Sequence[Write] = ()) -> None:
        """Raises `Conflict` if the channel has an open match, or `writes` are out of date."""

    async def save(
        self, before: Match, after: Match, writes: Sequence[Write] = (), *, show: bool = True
    ) -> None:
        """Replace `before`, and unless `show` is off, mark the match as not yet shown.

        Raises `Conflict` if the match, or what `writes` rest on, has changed since it was read,
        or if it was put aside and another has the channel that it is to be resumed in.
        """

    async def delete(self, match_id: int) -> None: ...

    async def get(self, match_id: int) -> Match | None: ...

    async def open_in_channel(self, channel_id: int) -> Match | None:
        """Never one that is put aside."""

    async def open_in_server(self, guild_id: int) -> list[Match]: ...

    async def open_after(self, channel_id: int, shards: Shards, most: int) -> list[Match]:
        """The matches that hold a channel, in the order of those, from beyond this one."""

    async def aside_after(self, match_id: int, shards: Shards, most: int) -> list[Match]:
        """The other open matches, in the order of their IDs, from beyond this one."""

    async def finished_in_server(self, guild_id: int, most: int) -> list[Match]:
        """The newest first."""

    async def of_person(
        self, user_id: int, *, is_open: bool, most: int, before: int | None = None
    ) -> list[Match]:
        """The matches that hold this person's ID, the newest first, from below the ID `before`."""

    async def unknown_of(self, user_id: int) -> list[Match]:
        """The person's matches of such games that lists have skipped. They have no position."""

    async def due(
        self, now: float, shards: Shards, most: int, finished_by: float | None = None
    ) -> list[int]:
        """With `finished_by`, a finished game is listed only if it was already due at that time."""

    async def snooze(self, match_id: int, until: float) -> None:
        """Put off a wake-up without reading the match."""

    async def unshown(self, before: float, shards: Shards, most: int) -> list[int]: ...

    async def mark_shown(self, revisions: Sequence[tuple[int, int]]) -> None:
        """Each (ID, revision) has been shown. A cancelled lobby is then deleted."""


class SettingsStore(Protocol):
    async def settings(self, guild_id: int) -> ServerSettings: ...

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None: ...

    async def preferences(self, user_id: int) -> Preferences: ...

    async def save_preferences(self, user_id: int, preferences: Preferences) -> None: ...

    async def forget_person(self, user_id: int) -> None:
        """Delete every row with this `user_id`, and any damaged match that names them."""

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        """Each server with data, and when the bot was removed from it, if it was."""

    async def set_removed(self, guild_id: int, at: float | None) -> None: ...

    async def forget_servers(self, removed_before: float) -> None: ...


class HostingStore(Protocol):
    async def last_heartbeat(self, shard_count: int, shard_id: int) -> float | None:
        """This shard's latest, or that of any shard from when the count was another."""

    async def heartbeat(self, shards: Shards, now: float, outages: Sequence[Outage]) -> None: ...

    async def outages(self, since: float) -> list[Outage]: ...

    async def logins(self, since: float) -> list[Login]:
        """Oldest first."""

    async def add_login(self, login: Login, forget_before: float) -> None:
        """Raises `Conflict` if another process has taken that number in that bucket."""

    async def note(self, key: str) -> str | None: ...

    async def drop_note(self, key: str) -> None: ...

    async def save_note(self, key: str, value: str) -> None: ...

    async def swap_note(self, key: str, old: str | None, new: str) -> None:
        """Raises `Conflict` unless the note is still `old`."""


class Store(NamedTuple):
    matches: MatchStore
    settings: SettingsStore
    hosting: HostingStore
