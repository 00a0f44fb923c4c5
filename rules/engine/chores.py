"""Book-keeping for a match's messages, so that a restart neither loses nor repeats one."""

from rules.engine.match import NO_SERVER, Match
from rules.engine.matches import Matches, change
from rules.refusal import Refusal


class Chores:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches

    @change
    async def board_posted(
        self, match: Match, message_id: int | None, *, retire: bool = True
    ) -> Match:
        """Note where the board now is; None, that a new one is to be posted."""
        if message_id == match.message_id:
            return match
        old = match.message_id if retire and match.message_id else match.old_message_id
        # A copy that was about to be retired can be clicked, and so become the board again.
        return match._replace(
            message_id=message_id, old_message_id=None if old == message_id else old
        )

    @change
    async def board_retired(self, match: Match, message_id: int) -> Match:
        return match._replace(old_message_id=None) if match.old_message_id == message_id else match

    @change
    async def claim_ping(self, match: Match, turn: int) -> Match:
        """Commit to a ping before sending it: better one lost in a crash than one repeated."""
        if not match.ping_due or match.turn != turn:
            raise Refusal("claimed")
        return match._replace(ping_due=False)

    @change
    async def ping_sent(self, match: Match, message_id: int, turn: int) -> Match:
        return match._replace(ping_id=message_id, ping_turn=turn)

    @change
    async def ping_cleared(self, match: Match) -> Match:
        return match._replace(ping_id=None)

    @change
    async def claim_cards(self, match: Match) -> Match:
        if not untold(match):
            raise Refusal("claimed")
        return match._replace(seats=tuple(s._replace(told=s.dealt) for s in match.seats))


def untold(match: Match) -> list[int]:
    """The seats that are owed a DM with their card. In a DM, the board is there already."""
    if match.guild_id == NO_SERVER:
        return []
    return [number for number, seat in enumerate(match.seats, 1) if seat.told < seat.dealt]


def stale_ping(match: Match) -> int | None:
    return match.ping_id if match.ping_turn != match.turn else None


def has_chores(match: Match) -> bool:
    """A held match's chores wait with it, since they would fail as its board did."""
    if match.held_since is not None or match.stopped == "closed":
        return False
    return bool(match.ping_due or match.old_message_id or stale_ping(match) or untold(match))
