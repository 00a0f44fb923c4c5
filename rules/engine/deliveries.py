"""Records which of a match's messages were sent, so that a restart loses and repeats none."""

from dataclasses import dataclass

from rules.engine.matches import Matches, change
from rules.engine.store import MatchStore, Shards
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Delivery, Pace, Stop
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
    async def board_posted(self, match: Match, new: int | None, *, retire: bool = True) -> Match:
        """Store the ID of the board's new message. None means that one must still be posted."""
        was = match.delivery
        old = was.message_id if retire and was.message_id else was.old_message_id
        # A copy that was about to be retired can be clicked, and so become the board again.
        noted = replace(was, message_id=new, old_message_id=None if old == new else old)
        if noted.old_message_id != was.old_message_id:
            noted = replace(noted, old_channel_id=None)
        return match if new == was.message_id else _with(match, noted)

    @change
    async def board_retired(self, match: Match, message_id: int) -> Match:
        if match.delivery.old_message_id != message_id:
            return match
        return _with(match, replace(match.delivery, old_message_id=None, old_channel_id=None))

    @change
    async def claim_ping(self, match: Match, turn: int) -> Match:
        """Record a ping before it is sent. It is better to lose one in a crash than to send it
        twice.
        """
        if not ping_due(match) or match.turn != turn:
            raise AlreadyClaimed
        was = match.delivery
        if not _start_ping_due(match):
            return _with(
                match, replace(was, pinged_turn=turn, start_ping_seats=(), start_ping_until=None)
            )
        # The start ping stays for a round, so that the first move does not delete it unread.
        pinged = turn if match.timing.wants_ping else was.pinged_turn
        return _with(
            match, replace(was, pinged_turn=pinged, start_ping_until=turn + len(match.people))
        )

    @change
    async def note_ping(self, match: Match, message_id: int | None) -> Match:
        return _with(match, replace(match.delivery, ping_id=message_id))

    @change
    async def claim_vote_ping(self, match: Match) -> Match:
        if not vote_ping_due(match):
            raise AlreadyClaimed
        return _with(match, replace(match.delivery, vote_pinged_turn=match.vote.asked_on))

    @change
    async def note_vote_ping(self, match: Match, message_id: int | None) -> Match:
        return _with(match, replace(match.delivery, vote_ping_id=message_id))

    @change
    async def claim_cards(self, match: Match) -> Match:
        if not seats_owed_card(match):
            raise AlreadyClaimed
        told = {number: seat.dealt for number, seat in enumerate(match.seats, 1) if seat.dealt}
        return _with(match, replace(match.delivery, cards_told=told))


def seats_owed_card(match: Match) -> list[int]:
    """The seats that are owed a DM with their card."""
    if not match.origin.cards_by_dm:
        return []
    told = match.delivery.cards_told
    return [
        number for number, seat in enumerate(match.seats, 1) if told.get(number, 0) < seat.dealt
    ]


def ping_due(match: Match) -> bool:
    due = _start_ping_due(match) or (
        _wants_ping(match) and match.delivery.pinged_turn != match.turn
    )
    return due and match.origin.traits.can_ping


def stale_ping(match: Match) -> int | None:
    if _wants_ping(match):
        current = match.delivery.pinged_turn == match.turn
    else:
        current = _has_company(match) and match.turn < (match.delivery.start_ping_until or 0)
    return None if current else match.delivery.ping_id


def vote_ping_due(match: Match) -> bool:
    """The players of a slow game are not watching its board, so they are told of a vote to end."""
    if not (match.votes and match.is_open and match.terms.pace is Pace.SLOW):
        return False
    untold = match.vote.asked_on not in (None, match.delivery.vote_pinged_turn)
    return untold and match.origin.traits.can_ping


def stale_vote_ping(match: Match) -> int | None:
    current = match.votes and match.is_open and not vote_ping_due(match)
    return None if current else match.delivery.vote_ping_id


def has_side_messages(match: Match) -> bool:
    """A held match's side messages wait with it, since they would fail as its board did."""
    if match.timing.held or match.ending.stopped is Stop.CLOSED:
        return False
    old_board = match.delivery.old_message_id
    pings = ping_due(match) or stale_ping(match) or vote_ping_due(match) or stale_vote_ping(match)
    return bool(pings or old_board or seats_owed_card(match))


def _start_ping_due(match: Match) -> bool:
    waiting = bool(match.delivery.start_ping_seats) and match.delivery.start_ping_until is None
    return waiting and _has_company(match)


def _has_company(match: Match) -> bool:
    return match.is_open and not match.alone


def _wants_ping(match: Match) -> bool:
    return match.timing.wants_ping or bool(match.lobby.invited)


def _with(match: Match, delivery: Delivery) -> Match:
    return replace(match, delivery=delivery)
