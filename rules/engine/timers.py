"""What happens when a stored time falls due."""

from collections.abc import Callable

from rules.engine.lobby import idle_seconds
from rules.engine.match import EASY, LOBBY, Match
from rules.engine.matches import Matches, change
from rules.engine.turns import Turns
from rules.engine.uptime import Uptime
from rules.game import Event

MISSES_ALLOWED = 3
LONGEST_HOLD_SECONDS = 7 * 24 * 60 * 60
_FIRST_RETRY_SECONDS = 15


class Timers:
    def __init__(self, matches: Matches, turns: Turns, uptime: Uptime) -> None:
        self.matches = matches
        self._turns = turns
        self._uptime = uptime

    async def wake(self, match_id: int, within_reach: Callable[[Match], bool]) -> Match | None:
        """Act on what is due. Returns the match if that changed it.

        `within_reach` tells whether the players can be shown its board at the moment.
        """
        changed = False

        async def judge(match: Match) -> Match:
            nonlocal changed
            after = await self._woken(match, within_reach(match))
            changed = after is not match
            return after

        match = await self.matches.change(match_id, judge)
        return match if changed else None

    @change
    async def hold(self, match: Match) -> Match:
        """Stop the clock, because the players cannot be shown the board."""
        return self._held(match)

    @change
    async def release(self, match: Match) -> Match:
        """The board is up to date again: the turn starts afresh."""
        if match.held_since is None:
            return match
        match, now = match._replace(held_since=None, retry_at=None), self.matches.clock()
        if not match.is_open:
            return match
        seconds = idle_seconds(match) if match.status == LOBBY else match.turn_seconds
        if match.to_move and not match.awaited_id:
            seconds = 0
        ping_at = match.ping_at and now + seconds / 2
        return match._replace(deadline=now + seconds, timed_from=now, ping_at=ping_at)

    async def _woken(self, match: Match, within_reach: bool) -> Match:
        now = self.matches.clock()
        if match.wake_at is None or match.wake_at > now:
            return match  # A click got in first.
        if match.held_since is not None:
            return _retried(match, now - match.held_since, now)
        if not within_reach:
            return self._held(match)
        if match.to_move and not match.awaited_id:
            return await self._turns.take(match, None)
        if lost := await self._uptime.lost(match.guild_id, match.timed_from):
            return match._replace(
                deadline=match.deadline and match.deadline + lost,
                ping_at=match.ping_at and match.ping_at + lost,
                timed_from=now,
            )
        if match.ping_at:
            return match._replace(ping_at=None, ping_due=True)
        if match.to_move is None:
            return match.ended(now, "expired")
        return await self._time_out(match, match.to_move)

    async def _time_out(self, match: Match, seat: int) -> Match:
        missed = match.seats[seat - 1].missed + 1
        match = match.with_seat(seat, missed=missed)
        match = match._replace(recent=(*match.recent, Event("timed-out", seat, missed)))
        if missed < MISSES_ALLOWED:
            after = await self._turns.take(match, self._turns.simple_step(match, EASY))
            return after._replace(fresh=after.fresh + 1)
        if all(person.missed for person in match.still_in):
            return match.ended(self.matches.clock(), "deserted")
        return await self._turns.remove(match, seat)

    def _held(self, match: Match) -> Match:
        if match.held_since is not None:
            return match
        now = self.matches.clock()
        return match._replace(held_since=now, retry_at=now + _FIRST_RETRY_SECONDS)


def _retried(match: Match, held: float, now: float) -> Match:
    """Each wait doubles the time held, so that a week takes some fifteen tries."""
    if held < LONGEST_HOLD_SECONDS:
        return match._replace(retry_at=now + min(held, LONGEST_HOLD_SECONDS - held))
    given_up = match.ended(now, "unreachable") if match.is_open else match
    return given_up._replace(held_since=match.held_since, retry_at=None)
