"""What happens when a match's timer is due: a ping, a time-out, or another try at its board."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from rules.engine.aside import Aside, put_aside, without_clock
from rules.engine.downtime import Downtime
from rules.engine.lobby import IDLE_SECONDS
from rules.engine.matches import Matches, change
from rules.engine.store import MatchStore, Shards
from rules.engine.turns import Turns
from rules.engine.uptime import Uptime
from rules.frozen import replace
from rules.games.game import Level
from rules.games.moment import Chooser
from rules.match import Match
from rules.match.parts import Pace, Status, Stop, Timing
from rules.refusal import Refusal

MISSES_ALLOWED = 3
GIVE_UP_SECONDS = 7 * 24 * 60 * 60
"""A match that has been held for this long ends without a result."""
STRANDED_SECONDS = 3 * 60
"""A game that has been held for this long may be resumed in another channel."""
_FIRST_RETRY_SECONDS = 15
_LIVE_RETRY_SECONDS = 30
_LIVE_PATIENCE_SECONDS = 30 * 60
"""For this long, the players of a held live game may still be waiting for its board."""
_SLACK_SECONDS = 2


@dataclass
class Timers:
    matches: Matches
    _store: MatchStore
    _turns: Turns
    _uptime: Uptime
    _aside: Aside
    _downtime: Downtime

    async def keep_time(self, shards: Shards, interval: float) -> float:
        """Record that `shards` are being served, and return the time. Call it every `interval`
        seconds.

        If the system clock steps forward, that looks like downtime and is allowed for in the same
        way. If it steps back, the turns that began in what is now the future are restarted.
        """

        async def rewound(match: Match) -> Match:
            now = self.matches.clock()
            began = max(match.changed_at, match.timing.since)
            return _restarted(match, now) if began > now + _SLACK_SECONDS else match

        latest = max(await self._uptime.latest(shards), self.matches.latest_change)
        if latest > self.matches.clock() + _SLACK_SECONDS:
            self.matches.latest_change = 0
            await self.matches.change_open(shards, rewound)
        return await self._uptime.beat(shards, interval)

    async def note_silence(self, shards: Shards, seconds: float) -> None:
        await self._uptime.note_silence(shards, seconds)

    async def due(self, now: float, shards: Shards, most: int) -> list[int]:
        due = await self._store.due(now, shards, most)
        if due and (trusted := await self._downtime.trusted_time()) < now:
            # The clock may be wrong, so finished games must wait, and not hold up the others.
            return await self._store.due(now, shards, most, finished_by=trusted)
        return due

    async def snooze(self, match_id: int, seconds: float) -> None:
        await self._store.snooze(match_id, self.matches.clock() + seconds)

    async def takes_turn(self, match: Match) -> bool:
        """Whether waking it now would cost somebody their turn."""
        timing = match.timing
        if not match.to_move or match.awaits_computer or not match.origin.traits.has_timers:
            return False
        if timing.held or timing.ping_at or (timing.deadline or math.inf) > self.matches.clock():
            return False
        return not await self._uptime.lost(match.origin.guild_id, timing.since)

    async def wake(self, match_id: int, within_reach: Callable[[Match], bool]) -> Match | None:
        """Do what is due. Return the match if that changed it.

        `within_reach` tells whether the players can be shown the board at the moment.
        """
        changed = False

        async def decide(match: Match) -> Match:
            nonlocal changed
            after = await self._woken(match, within_reach(match))
            changed = after is not match
            return after

        match = await self.matches.change(match_id, decide)
        if match.delete_at is not None and match.delete_at <= await self._downtime.trusted_time():
            await self._store.delete(match_id)
            return None
        if not changed and match.awaits_computer:
            # A computer is still thinking, so the match goes to the back of the queue.
            await self.snooze(match_id, 0)
        if changed:
            await self._aside.end_oldest(match)
        return match if changed else None

    @change
    async def hold(self, match: Match, retry_within: float = math.inf) -> Match:
        """Stop the clock, because the players cannot be shown the board.

        Give `retry_within` if Discord has said in how many seconds it will take requests again.
        """
        if not (match.is_open or match.origin.traits.has_timers):
            return match  # The next click on the board will bring it up to date.
        now = self.matches.clock()
        match = _held(match, now)
        if match.timing.retry_at and match.timing.retry_at > now + retry_within:
            return replace(match, timing=replace(match.timing, retry_at=now + retry_within))
        return match

    @change
    async def restart(self, match: Match) -> Match:
        """Give the present turn its full time again, and end a hold if there is one."""
        return (
            _restarted(match, self.matches.clock()) if match.is_open or match.timing.held else match
        )

    @change
    async def go_live(self, match: Match) -> Match:
        """Play a slow game live, for as long as its players keep up."""
        if not match.to_move or match.timing.aside:
            raise Refusal("old-button")
        match = replace(match, terms=replace(match.terms, pace=Pace.LIVE, live_for_now=True))
        now, seconds = self.matches.clock(), match.turn_seconds
        return replace(match, timing=Timing(now + seconds, now, ping_at=now + seconds / 2))

    @change
    async def end_by(self, match: Match, moment: float) -> Match:
        return replace(match, terms=replace(match.terms, ends_by=moment))

    async def time_used(self, match: Match) -> float:
        """How long the present turn has taken, not counting downtime or a board out of reach."""
        timing, guild_id = match.timing, match.origin.guild_id
        if timing.deadline is None:
            return 0
        before = match.turn_seconds - (timing.deadline - timing.since)
        held = await self._uptime.served(guild_id, timing.held_since) if timing.held_since else 0
        return before + await self._uptime.served(guild_id, timing.since) - held

    async def _woken(self, match: Match, within_reach: bool) -> Match:
        now, timing = self.matches.clock(), match.timing
        if match.wake_at is None or match.wake_at > now or match.delete_at is not None:
            return match  # A click came first, or the match is about to be deleted.
        if timing.held_since is not None:
            held = await self._uptime.served(match.origin.guild_id, timing.held_since)
            return _with_next_try(match, held, now)
        if not within_reach:
            return _held(match, now)
        if match.awaits_computer:
            return await self._turns.take(match, None)
        if lost := await self._uptime.lost(match.origin.guild_id, timing.since):
            return replace(match, timing=_extended(timing, lost, now))
        if timing.aside or (match.to_move and not match.origin.traits.has_timers):
            return match.ended(now, Stop.ABANDONED)
        if timing.idle_until:
            return replace(match, timing=put_aside(now))
        if timing.ping_at:
            return replace(match, timing=replace(timing, ping_at=None, wants_ping=True))
        if match.to_move is None:
            return match.ended(now, Stop.EXPIRED)
        if match.terms.live_for_now:
            return _slow_again(match, now)
        return await self.time_out(match, match.to_move)

    async def time_out(self, match: Match, seat: int, *, last: bool = False) -> Match:
        """Count a missed turn, and play it for them. With `last`, put the player out at once."""
        missed = match.seat(seat).missed + 1
        match = match.with_seat(seat, missed=missed)
        # This player has not made a single move, so they never came to the event's game.
        if match.origin.organised and match.progress.decided[seat - 1] < 1:
            if match.terms.ends_by and max(match.progress.decided) < 1:
                return await self._passed_over(match, seat)
            return match.ended(self.matches.clock(), Stop.ABSENT)
        if missed < MISSES_ALLOWED and not (last or match.seat(seat).unconfirmed):
            step = self._turns.simple_step(match, Level.EASY)
            return await self._turns.take(match, step, seat, Chooser.TIMEOUT)
        if all(match.seat(other).missed >= MISSES_ALLOWED - 1 for other in match.still_in):
            return match.ended(self.matches.clock(), Stop.DESERTED)
        return await self._turns.remove(match, seat, Chooser.TIMEOUT)

    async def _passed_over(self, match: Match, seat: int) -> Match:
        """Play the whole first turn of someone who never came, and leave them no misses.

        In a game that takes days, the opponent may not have come either. They win only by moving.
        """
        while match.to_move == seat:
            step = self._turns.simple_step(match, Level.EASY)
            match = await self._turns.take(match, step, seat, Chooser.TIMEOUT)
        return match.with_seat(seat, missed=MISSES_ALLOWED)


def _slow_again(match: Match, now: float) -> Match:
    match = replace(match, terms=replace(match.terms, pace=Pace.SLOW, live_for_now=False))
    return replace(match, timing=Timing(now + match.turn_seconds, now, wants_ping=True))


def _extended(timing: Timing, lost: float, now: float) -> Timing:
    times = timing.deadline, timing.ping_at, timing.idle_until
    deadline, ping_at, idle_until = (at and at + lost for at in times)
    return replace(timing, since=now, deadline=deadline, ping_at=ping_at, idle_until=idle_until)


def _restarted(match: Match, now: float) -> Match:
    if not match.is_open:
        return replace(match, timing=Timing())
    if match.timing.idle_until:
        timing = put_aside(now) if match.timing.aside else without_clock(now)
        return replace(match, timing=timing)
    seconds = match.turn_seconds if match.to_move else IDLE_SECONDS[match.lobby_pace]
    deadline = now if match.awaits_computer else now + seconds
    ping_at = match.timing.ping_at and now + seconds / 2
    return replace(match, timing=Timing(deadline, now, ping_at, match.timing.wants_ping))


def _held(match: Match, now: float) -> Match:
    held = replace(match.timing, held_since=now, retry_at=now + _FIRST_RETRY_SECONDS)
    return match if match.timing.held else replace(match, timing=held)


def _with_next_try(match: Match, held: float, now: float) -> Match:
    """Plan the next try at the board of a match that has been held for `held` seconds.

    Each wait doubles the time held, so that a week takes few requests. But while people may be
    waiting at a live game, its board is tried often.
    """
    if held >= GIVE_UP_SECONDS:
        given_up = match.ended(now, Stop.UNREACHABLE) if match.is_open else match
        return replace(given_up, timing=Timing(held_since=match.timing.held_since))
    wait = min(max(held, _FIRST_RETRY_SECONDS), GIVE_UP_SECONDS - held)
    playing = match.status is Status.PLAYING and match.origin.traits.has_timers
    if playing and match.terms.pace is Pace.LIVE and held < _LIVE_PATIENCE_SECONDS:
        wait = min(wait, _LIVE_RETRY_SECONDS)
    stranded = playing and match.origin.traits.holds_channel and held >= STRANDED_SECONDS
    return replace(match, timing=replace(match.timing, retry_at=now + wait, stranded=stranded))
