"""Putting games aside, and resuming them. A game that is put aside occupies no channel.

A game against computers has no clock, and is put aside when it is left idle. Any game is put aside
when its channel is deleted, so that deleting it is no way out of a loss. For the same reason, a
game whose board cannot be shown for some minutes may be resumed in another channel.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from rules.engine.matches import Matches, change
from rules.engine.store import Unreadable
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Delivery, Pace, Status, Stop, Timing
from rules.refusal import Refusal

IDLE_SECONDS = 15 * 60
KEPT_SECONDS = 7 * 24 * 60 * 60
MOST_ASIDE = 5
"""How many games against computers a person may have put aside. One more ends the oldest."""


class AlreadyRunning(Refusal):
    """The game is running, so there is nothing to resume. Most likely, it was a double click."""

    def __init__(self) -> None:
        super().__init__("old-button")


def without_clock(now: float) -> Timing:
    return Timing(since=now, idle_until=now + IDLE_SECONDS)


def put_aside(now: float) -> Timing:
    return Timing(since=now, idle_until=now + KEPT_SECONDS, aside=True)


def put_aside_by(user_id: int, matches: list[Match]) -> list[Match]:
    """Those of `matches` that are put aside and that this person plays in, the latest first."""
    own = [match for match in matches if match.timing.aside and user_id in match.people]
    return sorted(own, key=lambda match: match.timing.idle_until or 0, reverse=True)


@dataclass
class Aside:
    matches: Matches

    async def games_for_command(self, channel_id: int, user_id: int) -> list[Match]:
        """The games that a command may be about. Only a DM can have more than one.

        They are those that run in the channel, or else this person's last one put aside there.
        """
        holder = await self.matches.find(channel_id)
        if holder and holder.origin.with_others:
            return [holder]
        here = [
            match
            for match in await self.matches.of_person(user_id)
            if (board := match.find_board(user_id)) and board.channel_id == channel_id
        ]
        running = [match for match in here if match.origin.own_boards and not match.timing.aside]
        if holder:
            running.append(holder)
        if games := running or put_aside_by(user_id, here)[:1]:
            return games
        raise Refusal("no-game-here")

    async def lose_channel(self, match_id: int, channel_id: int) -> Match:
        """The match's channel was deleted. Put the game aside if it can go on elsewhere."""
        match = await self._lose_channel(match_id, channel_id)
        await self.end_oldest(match)
        return match

    async def put(self, match_id: int, user_id: int) -> Match:
        """Put a game against computers aside, because its player asks."""
        match = await self._put(match_id, user_id)
        await self.end_oldest(match)
        return match

    @change
    async def resume(
        self,
        match: Match,
        user_id: int,
        guild_id: int,
        channel_id: int,
        without_pings: Collection[int] = (),
    ) -> Match:
        """Resume a game in a free channel. It must stay in its server, whose standings it counts
        in.

        `without_pings` are the people who will not be told, as they have turned pings off.
        """
        match.player(user_id)
        if not match.can_be_resumed:
            raise AlreadyRunning
        if guild_id != match.origin.guild_id:
            raise Refusal("resume-elsewhere")
        now, match = self.matches.clock(), _in_channel(match, channel_id)
        if not match.alone:
            others = [seat for seat in match.still_in if match.seat(seat).user_id != user_id]
            match = _with_resume_ping(match, others)
            if any(_may_be_absent(match, seat, without_pings, now) for seat in others):
                match = _at_slow_pace(match)
        return replace(match, timing=_running(match, now, resumed_by=user_id))

    @change
    async def move(self, match: Match, channel_id: int) -> Match:
        """Move an event's game to another channel, at the same pace, and ping its players there."""
        if not match.is_open:
            return match
        match = _with_resume_ping(_in_channel(match, channel_id), match.still_in)
        return replace(match, timing=_running(match, self.matches.clock()))

    async def end_oldest(self, newest: Match) -> None:
        """If `newest` has just been put aside, end its player's oldest games beyond `MOST_ASIDE`.

        A game with other people never counts, or one of them could make it vanish. The boards of
        the ended games are redrawn later, when the publisher finds them marked as unshown.
        """
        if not (newest.timing.aside and newest.alone):
            return
        (user_id,) = newest.people
        aside = put_aside_by(user_id, await self.matches.of_person(user_id))
        for match in [match for match in aside if match.alone][MOST_ASIDE:]:
            with suppress(Refusal, Unreadable):  # The match may have been deleted meanwhile.
                await self._give_up(match.id)

    @change
    async def _put(self, match: Match, user_id: int) -> Match:
        match.player(user_id)
        if not match.can_be_put_aside:
            raise Refusal("old-button")
        return replace(match, timing=put_aside(self.matches.clock()))

    @change
    async def _lose_channel(self, match: Match, channel_id: int) -> Match:
        now, origin = self.matches.clock(), match.origin
        if not match.is_open or origin.channel_id != channel_id:
            return match
        if match.status is Status.LOBBY or not origin.traits.holds_channel:
            return match.ended(now, Stop.CLOSED)
        timing = match.timing if match.timing.aside else put_aside(now)
        # The match's messages were deleted with the channel.
        delivery = Delivery(cards_told=match.delivery.cards_told)
        return replace(match, timing=timing, delivery=delivery)

    @change
    async def _give_up(self, match: Match) -> Match:
        return match.ended(self.matches.clock(), Stop.ABANDONED) if match.timing.aside else match


def _in_channel(match: Match, channel_id: int) -> Match:
    """Move the match to this channel. Its board is to be posted anew, and the old one retired."""
    if channel_id == match.origin.channel_id or match.origin.own_boards:
        return match
    delivery = Delivery(
        old_message_id=match.delivery.message_id,
        old_channel_id=match.origin.channel_id,
        cards_told=match.delivery.cards_told,
    )
    return replace(match, origin=replace(match.origin, channel_id=channel_id), delivery=delivery)


def _with_resume_ping(match: Match, seats: list[int]) -> Match:
    return replace(match.with_start_ping(seats), origin=replace(match.origin, resumed=True))


def _may_be_absent(match: Match, seat: int, without_pings: Collection[int], now: float) -> bool:
    """Whether this player gets no ping, or the game stopped so long ago that they may have gone."""
    timing = match.timing
    stopped_at = timing.idle_until - KEPT_SECONDS if timing.idle_until else timing.held_since
    return now > (stopped_at or 0) + IDLE_SECONDS or match.seat(seat).user_id in without_pings


def _at_slow_pace(match: Match) -> Match:
    """Nobody may win a live game by resuming it while the others sleep.

    The pace changes for everyone. If only the absent player had more time, they could come back
    hours later and win on the other's short clock. A rematch does not inherit the change.
    """
    if match.terms.pace is Pace.SLOW:
        return match
    terms = replace(match.terms, pace=Pace.SLOW, chosen=match.terms.chosen - {"pace"})
    return replace(match, terms=terms)


def _running(match: Match, now: float, resumed_by: int | None = None) -> Timing:
    """The timing of a game that goes on. The present turn starts again with its full time."""
    if match.awaits_computer:
        return Timing(now, now)
    if match.alone:
        return without_clock(now)
    if match.terms.pace is Pace.LIVE:
        return Timing(now + match.turn_seconds, now, ping_at=now + match.turn_seconds / 2)
    return Timing(now + match.turn_seconds, now, wants_ping=resumed_by not in match.awaited_ids)
