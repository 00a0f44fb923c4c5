"""Book-keeping for a match's messages, so that a restart neither loses nor repeats one."""

from dataclasses import dataclass

from rules.engine.matches import Matches, change
from rules.engine.store import MatchStore, Shards
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Delivery, Stop
from rules.refusal import Refusal


class Claimed(Refusal):
    """Another process has taken it up, or it is no longer wanted."""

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
        """Note where the board now is; None, that a new one is to be posted."""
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
        """Commit to a ping before sending it: better one lost in a crash than one repeated."""
        if not ping_due(match) or match.turn != turn:
            raise Claimed
        was = match.delivery
        if not _call_due(match):
            return _with(match, replace(was, pinged_turn=turn, called=(), call_lapses=None))
        # It stays for a round: the host's first move must not take it away unread.
        pinged = turn if match.timing.wants_ping else was.pinged_turn
        return _with(match, replace(was, pinged_turn=pinged, call_lapses=turn + len(match.people)))

    @change
    async def note_ping(self, match: Match, message_id: int | None) -> Match:
        return _with(match, replace(match.delivery, ping_id=message_id))

    @change
    async def claim_cards(self, match: Match) -> Match:
        if not untold(match):
            raise Claimed
        told = {number: seat.dealt for number, seat in enumerate(match.seats, 1) if seat.dealt}
        return _with(match, replace(match.delivery, cards_told=told))


def untold(match: Match) -> list[int]:
    """The seats that are owed a DM with their card."""
    if not match.origin.cards_by_dm:
        return []
    told = match.delivery.cards_told
    return [
        number for number, seat in enumerate(match.seats, 1) if told.get(number, 0) < seat.dealt
    ]


def ping_due(match: Match) -> bool:
    due = _call_due(match) or (_wants_ping(match) and match.delivery.pinged_turn != match.turn)
    return due and match.origin.traits.can_ping


def stale_ping(match: Match) -> int | None:
    if _wants_ping(match):
        current = match.delivery.pinged_turn == match.turn
    else:
        current = _has_company(match) and match.turn < (match.delivery.call_lapses or 0)
    return None if current else match.delivery.ping_id


def has_side_messages(match: Match) -> bool:
    """A held match's side messages wait with it, since they would fail as its board did."""
    if match.timing.held or match.ending.stopped is Stop.CLOSED:
        return False
    old_board = match.delivery.old_message_id
    return bool(ping_due(match) or old_board or stale_ping(match) or untold(match))


def _call_due(match: Match) -> bool:
    waiting = bool(match.delivery.called) and match.delivery.call_lapses is None
    return waiting and _has_company(match)


def _has_company(match: Match) -> bool:
    return match.is_open and not match.alone


def _wants_ping(match: Match) -> bool:
    return match.timing.wants_ping or bool(match.lobby.invited)


def _with(match: Match, delivery: Delivery) -> Match:
    return replace(match, delivery=delivery)
