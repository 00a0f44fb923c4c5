"""Moving a tournament that the bot was away for, and moving it back if only the clock was wrong.

A step forward of the clock cannot be told from downtime. So each move keeps the times that it
replaced, and is undone when the clock shows that the move lies in the future.
"""

from rules.arena import SIT_OUT_SECONDS, Entrant
from rules.engine.arena import AWAKE_SECONDS, Arena, Phase, Sheet
from rules.engine.uptime import Uptime
from rules.frozen import replace

_DAY = 24 * 60 * 60
_SLACK_SECONDS = 2


async def rescheduled(sheet: Sheet, uptime: Uptime) -> Arena | None:
    """The tournament with new times, or None if its times stand."""
    arena, now = sheet.arena, sheet.now

    async def away(since: float) -> float:
        """The seconds between `since` and the tournament's end in which the bot was away."""
        in_all = await uptime.lost(arena.guild_id, since)
        return in_all - await uptime.lost(arena.guild_id, arena.ends_at)

    if arena.moved_at > now + _SLACK_SECONDS and not arena.outcome:
        return _with_times(replace(arena, moved_at=0), arena.old_starts_at, arena.old_ends_at)
    if sheet.phase is not Phase.CLOSING or arena.ended_early:
        return None
    played = sheet.match_ids or any(each.points for each in sheet.entrants)
    if not played and await away(arena.starts_at) > arena.seconds / 2:
        starts_at = arena.next_week(now) if arena.weeks_left else _next_day(arena, now)
        return _moved(arena, starts_at, starts_at + arena.seconds, now)
    if await away(arena.ends_at - _SLACK_SECONDS):
        # Downtime before an earlier move has been made up for already.
        owed = await away(max(arena.starts_at, arena.moved_at))
        return _moved(arena, arena.starts_at, now + owed, now)
    return None


def brought_back(sheet: Sheet) -> list[Entrant]:
    """Those whose times were set by a clock that ran ahead, with the present time instead."""
    now, changed = sheet.now, []
    for entrant in sheet.entrants:
        after = entrant
        if entrant.free_since > now + SIT_OUT_SECONDS + _SLACK_SECONDS:
            after = replace(after, free_since=now)
        if entrant.scored_at > now + _SLACK_SECONDS:
            after = replace(after, scored_at=now)
        if after != entrant:
            changed.append(after)
    return changed


def _next_day(arena: Arena, now: float) -> float:
    return arena.starts_at + _DAY * ((now - arena.starts_at) // _DAY + 1)


def _moved(arena: Arena, starts_at: float, ends_at: float, now: float) -> Arena:
    noted = replace(arena, moved_at=now, old_starts_at=arena.starts_at, old_ends_at=arena.ends_at)
    return _with_times(noted, starts_at, ends_at)


def _with_times(arena: Arena, starts_at: float, ends_at: float) -> Arena:
    """A message that is posted must show the new times. One that is not waits for its hour."""
    wake_at = 0 if arena.message_id else starts_at - AWAKE_SECONDS
    return replace(arena, starts_at=starts_at, ends_at=ends_at, wake_at=wake_at)
