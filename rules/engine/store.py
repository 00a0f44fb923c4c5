"""What the engine needs of storage. Every write is atomic and durable once it returns."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, NewType, Protocol, TypeVar

from rules.engine.preferences import Preferences, ServerSettings
from rules.match import Match

Write = NewType("Write", object)
"""A change that a store has prepared but not made, so that it can be committed with others."""
T = TypeVar("T")
_TRIES = 20


class StoreError(Exception):
    """The database did not answer, or stayed locked."""


class StoreFull(StoreError):
    """The disk is full, and nothing was written."""


class Conflict(Exception):
    """Someone else wrote first, and nothing was written."""


class Unreadable(Exception):
    """A stored match cannot be read. It has been marked as damaged, and its channel is free."""


async def retried(attempt: Callable[[], Awaitable[T]]) -> T:
    """Run `attempt`, which reads, decides and writes. Run it again if someone else wrote first."""
    for _ in range(_TRIES):
        with suppress(Conflict):
            return await attempt()
    raise StoreError("other writers kept getting in first")


class Shards(NamedTuple):
    """The shards that one process serves, out of `total`. Each server is on exactly one shard."""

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


class Meeting(NamedTuple):
    """Who played which game together, on which server and day."""

    guild_id: int
    game: str
    day: int
    user_ids: Sequence[int]


class MatchStore(Protocol):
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
        """The match that holds this channel. A match that is put aside holds none."""

    async def open_in_server(self, guild_id: int) -> list[Match]: ...

    async def open_after(self, channel_id: int, shards: Shards, most: int) -> list[Match]:
        """A page of the matches that hold a channel, ordered by channel and after `channel_id`."""

    async def aside_after(self, match_id: int, shards: Shards, most: int) -> list[Match]:
        """A page of the open matches that hold no channel, ordered by ID and after `match_id`."""

    async def finished_in_server(self, guild_id: int, most: int) -> list[Match]:
        """The server's latest finished matches, the newest first."""

    async def of_person(
        self,
        user_id: int,
        *,
        is_open: bool,
        most: int,
        before: int | None = None,
        only_in_series: bool = False,
    ) -> list[Match]:
        """A page of the matches that name this person, newest first, with IDs below `before`.

        With `only_in_series`, it gives instead those that have them just in a queue or a score.
        """

    async def games(self) -> set[str]:
        """The names of the games of which matches are stored."""

    async def due(
        self, now: float, shards: Shards, most: int, finished_by: float | None = None
    ) -> list[int]:
        """With `finished_by`, a finished game is listed only if it was already due at that time."""

    async def snooze(self, match_id: int, until: float) -> None:
        """Put off a wake-up without reading the match."""

    async def unshown(self, before: float, shards: Shards, most: int) -> list[int]: ...

    async def mark_shown(self, revisions: Sequence[tuple[int, int]]) -> None:
        """Note that each (match ID, revision) is on its board, and delete cancelled lobbies."""


class SettingsStore(Protocol):
    async def settings(self, guild_id: int) -> ServerSettings: ...

    async def save_settings(self, guild_id: int, settings: ServerSettings) -> None: ...

    async def preferences(self, user_id: int) -> Preferences: ...

    async def save_preferences(self, user_id: int, preferences: Preferences) -> None: ...


class ErasableStore(Protocol):
    """A feature's store has these if its tables hold anything about people or servers."""

    def erase(self, user_id: int) -> list[Write]:
        """The writes that delete this person's ID and name from each of the feature's tables."""

    def erase_server(self, guild_id: int) -> list[Write]:
        """The writes that delete all that the feature has stored about this server."""

    async def people(self) -> set[int]:
        """Everyone in those tables. After a restore, erased people are looked for among them."""


class MeetingStore(ErasableStore, Protocol):
    async def times_met(self, meeting: Meeting, user_id: int) -> dict[int, int]:
        """How many noted games `user_id` has played that day with each other person."""

    def note_meeting(self, meeting: Meeting, match_id: int) -> list[Write]:
        """Note a game for the daily limit, and forget these people's games of other days."""

    async def export(self, user_id: int) -> list[dict[str, Any]]: ...


class PrivacyStore(Protocol):
    """It erases the engine's own rows, and commits the features' `writes` along with that."""

    async def people(self) -> set[int]:
        """Everyone who is in a match or has saved preferences."""

    async def erase(self, user_id: int, writes: Sequence[Write]) -> None:
        """Delete the person's preferences, and any damaged match that names them."""

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        """Each server that has data, and when the bot was removed from it, if it was."""

    async def set_removed(self, guild_id: int, at: float | None) -> None: ...

    async def removed_servers(self, before: float) -> set[int]: ...

    async def erase_server(
        self, guild_id: int, removed_before: float, writes: Sequence[Write]
    ) -> None:
        """Delete the server's matches and settings. It stops if the bot is invited back."""


class HostingStore(Protocol):
    """What the bot's processes remember across restarts, and share with one another."""

    async def last_heartbeat(self, shard_count: int, shard_id: int) -> float | None:
        """When this shard last ran. Any heartbeat from another count of shards counts too."""

    async def heartbeat(self, shards: Shards, now: float, outages: Sequence[Outage]) -> None: ...

    async def outages(self, since: float) -> list[Outage]: ...

    async def logins(self, since: float) -> list[Login]:
        """The logins to Discord's gateway since that time, the oldest first."""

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
    privacy: PrivacyStore
    hosting: HostingStore
    meetings: MeetingStore
