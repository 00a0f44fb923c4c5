"""Records which of a match's messages were sent, so that a restart loses and repeats none."""

from dataclasses import dataclass

from rules.engine.matches import Matches, change
from rules.engine.store import MatchStore, Shards
from rules.match import Match
from rules.match.parts import EVERYONE, Board, Delivery, Pace, Stop
from rules.refusal import Refusal


class AlreadyClaimed(Refusal):
    """Another process has claimed the message for sending, or it is no longer wanted."""

    def __init__(self) -> None:
        super().__init__("old-button")


@dataclass
class Deliveries:
    matches: Matches
    _store: MatchStore

    async def unshown(self, before: float, shards: Shards, most: int) -> list[int]:
        return await self._store.unshown(before, shards, most)

    async def mark_shown(self, revisions: dict[int, int]) -> None:
        await self._store.mark_shown(list(revisions.items()))

    @change
    async def board_posted(
        self, match: Match, new: int | None, owner_id: int = EVERYONE, *, retire: bool = True
    ) -> Match:
        """Store the ID of a board's new message. None means that one must still be posted."""
        was = match.board_of(owner_id).delivery
        if new == was.message_id:
            return match
        old = was.message_id if retire and was.message_id else was.old_message_id
        # A copy that was about to be retired can be clicked, and so become the board again.
        old = None if old == new else old
        old_channel_id = was.old_channel_id if old == was.old_message_id else None
        return match.with_delivery(
            owner_id, message_id=new, old_message_id=old, old_channel_id=old_channel_id
        )

    @change
    async def board_retired(self, match: Match, message_id: int, owner_id: int) -> Match:
        if match.board_of(owner_id).delivery.old_message_id != message_id:
            return match
        return match.with_delivery(owner_id, old_message_id=None, old_channel_id=None)

    @change
    async def board_missing(self, match: Match, owner_id: int) -> Match:
        """Note that a player has deleted their own board, or closed their DM.

        A DM also closes when the bot is removed from the person's server. So someone who was never
        shown the game loses nothing by it.
        """
        if was_missing(match, owner_id):
            return match
        seat = match.seat_of(owner_id)
        never_shown = match.board_of(owner_id).delivery.message_id is None
        if seat and match.to_move and never_shown and match.progress.decided[seat - 1] < 1:
            match = match.with_seat(seat, unconfirmed=True)
        return match.with_delivery(owner_id, missing_on=match.turn)

    @change
    async def claim_ping(self, match: Match, turn: int, owner_id: int) -> Match:
        """Record a ping before it is sent. It is better to lose one in a crash than to send it
        twice.
        """
        if not ping_due(match, owner_id) or match.turn != turn:
            raise AlreadyClaimed
        was = match.board_of(owner_id).delivery
        if not _start_ping_due(match, was):
            return match.with_delivery(
                owner_id, pinged_turn=turn, start_ping_seats=(), start_ping_until=None
            )
        # The start ping stays for a round, so that the first move does not delete it unread.
        pinged = turn if match.timing.wants_ping else was.pinged_turn
        return match.with_delivery(
            owner_id, pinged_turn=pinged, start_ping_until=turn + len(match.people)
        )

    @change
    async def note_ping(self, match: Match, message_id: int | None, owner_id: int) -> Match:
        return match.with_delivery(owner_id, ping_id=message_id)

    @change
    async def claim_vote_ping(self, match: Match, owner_id: int) -> Match:
        if not vote_ping_due(match, owner_id):
            raise AlreadyClaimed
        return match.with_delivery(owner_id, vote_pinged_turn=match.vote.asked_on)

    @change
    async def note_vote_ping(self, match: Match, message_id: int | None, owner_id: int) -> Match:
        return match.with_delivery(owner_id, vote_ping_id=message_id)

    @change
    async def claim_cards(self, match: Match) -> Match:
        if not seats_owed_card(match):
            raise AlreadyClaimed
        told = {number: seat.dealt for number, seat in enumerate(match.seats, 1) if seat.dealt}
        return match.with_delivery(EVERYONE, cards_told=told)


def seats_owed_card(match: Match) -> list[int]:
    """The seats that are owed a DM with their card."""
    if not match.origin.cards_by_dm:
        return []
    told = match.delivery.cards_told
    return [
        number for number, seat in enumerate(match.seats, 1) if told.get(number, 0) < seat.dealt
    ]


def was_missing(match: Match, owner_id: int) -> bool:
    """Whether this player's own board has gone missing once already in the present turn.

    Only they can delete it or close their DM, so doing that must not stop the clock for ever.
    """
    return match.board_of(owner_id).delivery.missing_on == match.turn


def ids_to_ping(match: Match, board: Board) -> list[int]:
    """The people at this board whom the present turn, or the end of the game, concerns."""
    concerned = match.awaited_ids if match.is_open else match.auto_played_ids
    return [user_id for user_id in concerned if board.is_for(user_id)]


def undecided_ids(match: Match, board: Board) -> list[int]:
    """The people at this board who have not voted to end the game."""
    undecided = (match.seat(seat).user_id for seat in match.still_in if seat not in match.votes)
    return [user_id for user_id in undecided if user_id and board.is_for(user_id)]


def ping_due(match: Match, owner_id: int = EVERYONE) -> bool:
    board = match.board_of(owner_id)
    due = _start_ping_due(match, board.delivery) or (
        _wants_ping(match, board) and board.delivery.pinged_turn != match.turn
    )
    return due and match.origin.traits.can_ping


def stale_ping(match: Match, owner_id: int = EVERYONE) -> int | None:
    board = match.board_of(owner_id)
    if _wants_ping(match, board):
        current = board.delivery.pinged_turn == match.turn
    else:
        current = _has_company(match) and match.turn < (board.delivery.start_ping_until or 0)
    return None if current else board.delivery.ping_id


def vote_ping_due(match: Match, owner_id: int) -> bool:
    """The players of a slow game are not watching its board, so they are told of a vote to end."""
    if not (match.votes and match.is_open and match.terms.pace is Pace.SLOW):
        return False
    board = match.board_of(owner_id)
    untold = match.vote.asked_on not in (None, board.delivery.vote_pinged_turn)
    return untold and match.origin.traits.can_ping and bool(undecided_ids(match, board))


def stale_vote_ping(match: Match, owner_id: int) -> int | None:
    current = match.votes and match.is_open and not vote_ping_due(match, owner_id)
    return None if current else match.board_of(owner_id).delivery.vote_ping_id


def has_side_messages(match: Match, owner_id: int = EVERYONE) -> bool:
    """A held match's side messages wait with it, since they would fail as its board did."""
    board = match.find_board(owner_id)
    if not board or match.timing.held or match.ending.stopped is Stop.CLOSED:
        return False
    pings = (ping_due, stale_ping, vote_ping_due, stale_vote_ping)
    has_pings = any(wanted(match, owner_id) for wanted in pings)
    return bool(has_pings or board.delivery.old_message_id or seats_owed_card(match))


def _start_ping_due(match: Match, delivery: Delivery) -> bool:
    waiting = bool(delivery.start_ping_seats) and delivery.start_ping_until is None
    return waiting and _has_company(match)


def _has_company(match: Match) -> bool:
    return match.is_open and not match.alone


def _wants_ping(match: Match, board: Board) -> bool:
    wanted = match.timing.wants_ping or bool(match.lobby.invited)
    return wanted and (board.owner_id == EVERYONE or bool(ids_to_ping(match, board)))
