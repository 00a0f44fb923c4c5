"""Games in a user install, where no clock takes a late player's turn and the others claim it."""

from dataclasses import dataclass

from rules.engine.matches import Matches, change
from rules.engine.store import Shards
from rules.engine.timers import Timers
from rules.engine.uptime import Uptime
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Origin, SurfaceTraits
from rules.refusal import Refusal

SURFACE = "guest"
"""The name under which matches store this surface."""
TRAITS = SurfaceTraits(
    has_timers=False,
    can_ping=False,
    holds_channel=False,
    unrated_because="user-install",
    kept_seconds=30 * 24 * 60 * 60,
)


def in_user_install(origin: Origin) -> Origin:
    return replace(origin, surface=SURFACE, traits=TRAITS)


def is_user_install(origin: Origin) -> bool:
    return origin.surface == SURFACE


@dataclass
class Claims:
    matches: Matches
    _timers: Timers
    _uptime: Uptime

    async def late_seat(self, match: Match, user_id: int, turn: int) -> int:
        """The seat whose time has run out. It raises a `Refusal` if this person may not claim yet.

        `turn` comes from a button, which proves that the turn has been on the board.
        """
        seat, mover, timing = match.player(user_id), match.to_move, match.timing
        if turn != match.turn or not (mover and timing.deadline) or match.awaits_computer:
            raise Refusal("old-button")
        if seat == mover:
            raise Refusal("claim-own-turn")
        if timing.held:
            raise Refusal("claim-unshown")
        due = timing.deadline + await self._uptime.lost(match.origin.guild_id, timing.since)
        if self.matches.clock() < due:
            raise Refusal("claim-early", time=str(round(due)))
        if await self._uptime.is_behind(Shards()):
            raise Refusal("shutting-down")  # The time that the bot was away is not yet noted.
        return mover

    @change
    async def claim(self, match: Match, user_id: int, turn: int, game: bool) -> Match:
        """Do what the clock does elsewhere. With `game`, put the late player out at once."""
        late = await self.late_seat(match, user_id, turn)
        match = match.attended(match.player(user_id))
        return await self._timers.time_out(match, late, last=game)
