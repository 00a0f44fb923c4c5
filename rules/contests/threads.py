"""The threads in which contests play their games.

Discord limits new threads. So they belong to the channel, and serve one game after another, of
whichever contest is held there.
"""

from collections.abc import Collection, Iterable
from itertools import count, islice
from typing import NamedTuple, Protocol

from rules.engine.aside import Aside
from rules.engine.store import Write
from rules.match import Match


class Thread(NamedTuple):
    id: int
    number: int
    taken: bool = False
    """Whether a game is under way in it."""


class ThreadStore(Protocol):
    async def in_channel(self, channel_id: int) -> list[Thread]: ...

    async def parent(self, thread_id: int) -> int | None:
        """The channel that a table's thread belongs to, or None if this is no such thread."""

    async def add(self, guild_id: int, channel_id: int, thread: Thread) -> None: ...

    async def drop(self, thread_id: int) -> None:
        """Forget a thread that was deleted or locked. Any other ID changes nothing."""

    async def drop_all(self, channel_id: int) -> None: ...

    def dropped(self, thread_id: int) -> Write:
        """Like `drop`, but to be committed with other writes."""


def free(threads: Iterable[Thread]) -> list[Thread]:
    return [thread for thread in threads if not thread.taken]


def unused_numbers(threads: Iterable[Thread], wanted: int) -> list[int]:
    used = {thread.number for thread in threads}
    return [*islice((number for number in count(1) if number not in used), wanted)]


def has_thread(match: Match, threads: Iterable[Thread]) -> bool:
    """Whether the game's thread is still one of these, and so was not deleted or locked."""
    return any(thread.id == match.origin.channel_id for thread in threads)


async def rehoused(match: Match, threads: Collection[Thread], aside: Aside) -> Match | None:
    """Move a game that has lost its thread to a free one. Returns None if there is none yet.

    Calling the game off would let someone escape a loss by deleting or locking its thread.
    """
    if has_thread(match, threads):
        return match
    spare = free(threads)
    return await aside.move(match.id, spare[0].id) if spare else None
