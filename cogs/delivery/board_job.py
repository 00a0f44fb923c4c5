"""What the publisher remembers about one board, and the lock that keeps its edits in order."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from cogs.delivery.board_life import BoardEvent, BoardLife
from cogs.platform.failures import NO_ACCESS, NO_PERMISSION, code_of, may_pass
from rules.match import Match
from rules.match.parts import Board, Origin

_QUEUE_SECONDS = 1.0
"""How long a click waits for an earlier edit of its board before it is answered anyway."""


class Failure(Enum):
    """Why a board could not be shown."""

    TEMPORARY = auto()
    SHUT_OUT = auto()
    """The bot lacks access to the channel, or a permission in it."""
    REFUSED = auto()
    """Discord refused for another reason that will not pass by itself, such as a locked thread."""

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        if code_of(error) in (NO_ACCESS, NO_PERMISSION):
            return cls.SHUT_OUT
        return cls.TEMPORARY if may_pass(error) else cls.REFUSED


@dataclass(slots=True)
class BoardJob(BoardLife):
    """The work on one board's messages. It lasts until all the match's boards are up to date."""

    match: Match = field(kw_only=True)
    owner_id: int = field(kw_only=True)
    got_through: bool = False
    """Whether the latest try at drawing it has left no reason to hold the match."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    drawing_since: float = 0.0
    restarted_turn: int | None = None
    """The last turn whose clock this job restarted."""
    just_deleted: int | None = None
    """A board whose deletion was reported a moment ago. Replacing it does not restart the clock."""
    drawn: Match | None = None
    """The match as this job last drew it. `match` may have been read again since."""

    @property
    def is_behind(self) -> bool:
        """Whether the game has changed since it was drawn, in a way that the board must show."""
        return self.drawn is not None and _on_the_board(self.drawn) != _on_the_board(self.match)

    @property
    def board(self) -> Board:
        return self.match.board_of(self.owner_id)

    @property
    def origin(self) -> Origin:
        return self.match.origin_of(self.board)

    @property
    def is_own(self) -> bool:
        """Whether this is one player's own board."""
        return self.match.origin.own_boards

    @property
    def is_awaited(self) -> bool:
        """Whether the clock is running for someone who plays on this board."""
        return not self.is_own or self.owner_id in self.match.awaited_ids


def _on_the_board(match: Match) -> tuple[object, ...]:
    return match.status, match.turn, match.seats, match.lobby, match.terms, match.ending


@dataclass(slots=True)
class Answering:
    """Takes a board's lock for an answer to a click.

    A click must be answered within three seconds, so this waits only briefly. If it goes on without
    the lock, the board is drawn again afterwards.
    """

    job: BoardJob
    advance: Callable[[BoardJob], None]
    has_lock: bool = False

    async def __aenter__(self) -> BoardJob:
        job = self.job
        job.busy += 1
        try:
            if not job.lock.locked():
                self.has_lock = await job.lock.acquire()
            else:
                async with asyncio.timeout(_QUEUE_SECONDS):
                    self.has_lock = await job.lock.acquire()
        except TimeoutError:
            pass
        except BaseException as error:
            await self.__aexit__(type(error))
            raise
        return job

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self.has_lock:
            self.job.lock.release()
        if failure or not self.has_lock:
            self.job.handle(BoardEvent.CHANGED)
        self.job.busy -= 1
        self.advance(self.job)
