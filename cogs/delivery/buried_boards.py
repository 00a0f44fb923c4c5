"""Finds the live boards that chat has pushed out of sight, so that they can be posted again.

It only counts messages, and knows nothing of who said what.
"""

from collections import OrderedDict
from dataclasses import dataclass

from rules.engine.matches import Clock
from rules.match import Match
from rules.match.parts import Pace, Status

BURIED_UNDER = 8
"""This many messages push a board off a phone's screen."""
REST_SECONDS = 90
"""The same board is posted again at most once in this time."""
_STILL_SECONDS = 4
"""A board that was used within this time is in somebody's sight, so it is left where it is."""
_MOST_BOARDS = 4096


@dataclass(slots=True)
class _Board:
    match_id: int
    message_id: int = 0
    below: int = 0
    turn: int = 0
    used_at: float = 0.0
    reposted_at: float = 0.0
    reposted_on: int | None = None
    """The turn on which it was last posted again. That is done at most once in a turn."""


def is_being_played(match: Match) -> bool:
    """Whether this is a live game that somebody is playing."""
    return (
        match.status is Status.PLAYING
        and match.terms.pace is Pace.LIVE
        and match.origin.traits.holds_channel
        and not (match.timing.aside or match.timing.held)
        and any(seat.user_id and not (seat.left or seat.missed) for seat in match.seats)
    )


class BuriedBoards:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._boards: OrderedDict[int, _Board] = OrderedDict()
        """Each channel's board. The one that has gone unused for longest comes first."""
        self._buried: dict[int, _Board] = {}

    def shown(self, match: Match) -> None:
        channel_id, message_id = match.origin.channel_id, match.delivery.message_id
        board = self._boards.get(channel_id)
        if board and board.match_id != match.id:
            board = None
        if not (message_id and is_being_played(match)):
            if board:
                self._forget(channel_id)
            return
        board = self._boards[channel_id] = board or _Board(match.id)
        board.turn, board.used_at = match.turn, self._clock()
        if board.message_id != message_id:
            board.message_id, board.below = message_id, 0
            self._buried.pop(channel_id, None)
        self._boards.move_to_end(channel_id)
        if len(self._boards) > _MOST_BOARDS:
            self._forget(next(iter(self._boards)))

    def count(self, channel_id: int, message_id: int, change: int = 1) -> None:
        """Count a new message in the channel. For a deleted message, `change` is -1."""
        board = self._boards.get(channel_id)
        if board is None or message_id <= board.message_id:
            return
        board.below = max(board.below + change, 0)
        if board.below >= BURIED_UNDER:
            self._buried[channel_id] = board
        else:
            self._buried.pop(channel_id, None)

    def take_buried(self) -> tuple[int, int] | None:
        """Return the match ID and the message ID of one board that should be posted again now."""
        now = self._clock()
        for board in self._buried.values():
            if (
                board.turn != board.reposted_on
                and abs(now - board.used_at) >= _STILL_SECONDS
                and abs(now - board.reposted_at) >= REST_SECONDS
            ):
                board.reposted_at, board.reposted_on = now, board.turn
                return board.match_id, board.message_id
        return None

    def _forget(self, channel_id: int) -> None:
        del self._boards[channel_id]
        self._buried.pop(channel_id, None)
