"""A lone person's game has no clock. Left idle, it is put aside, and gives up its channel."""

from contextlib import suppress
from dataclasses import dataclass

from rules.engine.match import Match
from rules.engine.matches import Matches, change
from rules.engine.parts import Stop, Timing
from rules.engine.store import Unreadable
from rules.frozen import replace
from rules.refusal import Refusal

IDLE_SECONDS = 15 * 60
KEPT_SECONDS = 7 * 24 * 60 * 60
MOST_ASIDE = 5
"""Of one person's games. One more stops the one that was put aside first."""


class Running(Refusal):
    """There is nothing to resume: most likely, it was a double click."""

    def __init__(self) -> None:
        super().__init__("old-button")


def unhurried(now: float) -> Timing:
    return Timing(since=now, idle_until=now + IDLE_SECONDS)


def put_aside(now: float) -> Timing:
    return Timing(since=now, idle_until=now + KEPT_SECONDS, aside=True)


def put_aside_by(user_id: int, matches: list[Match]) -> list[Match]:
    """The latest first."""
    own = [match for match in matches if match.timing.aside and user_id in match.people]
    return sorted(own, key=lambda match: match.timing.idle_until or 0, reverse=True)


@dataclass
class Aside:
    matches: Matches

    async def meant(self, channel_id: int, user_id: int) -> Match:
        """The channel's game, or else the last one that this person had put aside there."""
        if match := await self.matches.find(channel_id):
            return match
        for match in put_aside_by(user_id, await self.matches.of_person(user_id)):
            if match.origin.channel_id == channel_id:
                return match
        raise Refusal("no-game-here")

    @change
    async def resume(self, match: Match, user_id: int, guild_id: int, channel_id: int) -> Match:
        """In any free channel of its own server, whose settings and history it belongs to."""
        match.player(user_id)
        if not match.timing.aside:
            raise Running
        if guild_id != match.origin.guild_id:
            raise Refusal("resume-elsewhere")
        origin, delivery = match.origin, match.delivery
        if channel_id != origin.channel_id:
            old, there = delivery.message_id, origin.channel_id
            delivery = replace(delivery, message_id=None, old_message_id=old, old_channel_id=there)
            origin = replace(origin, channel_id=channel_id)
        timing = unhurried(self.matches.clock())
        return replace(match, origin=origin, delivery=delivery, timing=timing)

    async def keep_latest(self, user_id: int) -> None:
        """The boards of those stopped are left to be found unshown."""
        for match in put_aside_by(user_id, await self.matches.of_person(user_id))[MOST_ASIDE:]:
            with suppress(Refusal, Unreadable):  # It has gone meanwhile.
                await self._give_up(match.id)

    @change
    async def _give_up(self, match: Match) -> Match:
        return match.ended(self.matches.clock(), Stop.ABANDONED) if match.timing.aside else match
