"""Moving a tournament that the bot was away for, and moving it back if only the clock was wrong.

A step forward of the clock cannot be told from downtime. So each move keeps the times that it
replaced, and is undone when the clock shows that the move lies in the future.
"""

from rules.engine.local_time import UTC, next_repeat
from rules.engine.uptime import Uptime
from rules.features.tournament.entrants import SIT_OUT_SECONDS, Entrant
from rules.features.tournament.state import Phase, Snapshot, Tournament
from rules.frozen import replace

_SLACK_SECONDS = 2


async def rescheduled(snapshot: Snapshot, uptime: Uptime) -> Tournament | None:
    """The tournament with new times, or None if its times stand."""
    tournament, now = snapshot.tournament, snapshot.now

    async def away(since: float) -> float:
        """The seconds between `since` and the tournament's end in which the bot was away."""
        in_all = await uptime.lost(tournament.guild_id, since)
        return in_all - await uptime.lost(tournament.guild_id, tournament.ends_at)

    if tournament.moved_at > now + _SLACK_SECONDS and not tournament.outcome:
        return _with_times(
            replace(tournament, moved_at=0), tournament.old_starts_at, tournament.old_ends_at
        )
    if snapshot.phase is not Phase.CLOSING or tournament.ended_early:
        return None
    played = snapshot.match_ids or any(each.points for each in snapshot.entrants)
    if not played and await away(tournament.starts_at) > tournament.seconds / 2:
        starts_at = (
            tournament.next_week(now) if tournament.weeks_left else _next_day(tournament, now)
        )
        return _moved(tournament, starts_at, starts_at + tournament.seconds, now)
    if await away(tournament.ends_at - _SLACK_SECONDS):
        # Downtime before an earlier move has been made up for already.
        owed = await away(max(tournament.starts_at, tournament.moved_at))
        return _moved(tournament, tournament.starts_at, now + owed, now)
    return None


def with_times_corrected(snapshot: Snapshot) -> list[Entrant]:
    """The entrants whose times came from a clock that ran ahead, with the present time instead."""
    now, changed = snapshot.now, []
    for entrant in snapshot.entrants:
        after = entrant
        if entrant.free_since > now + SIT_OUT_SECONDS + _SLACK_SECONDS:
            after = replace(after, free_since=now)
        if entrant.scored_at > now + _SLACK_SECONDS:
            after = replace(after, scored_at=now)
        if after != entrant:
            changed.append(after)
    return changed


def _next_day(tournament: Tournament, now: float) -> float:
    return next_repeat(tournament.starts_at, 1, tournament.zone or UTC, after=now)


def _moved(tournament: Tournament, starts_at: float, ends_at: float, now: float) -> Tournament:
    """Give it new times, and keep the old ones so that the move can be undone."""
    noted = replace(
        tournament, moved_at=now, old_starts_at=tournament.starts_at, old_ends_at=tournament.ends_at
    )
    return _with_times(noted, starts_at, ends_at)


def _with_times(tournament: Tournament, starts_at: float, ends_at: float) -> Tournament:
    """Give it new times, and wake it so that its message shows them."""
    return replace(tournament, starts_at=starts_at, ends_at=ends_at, wake_at=0)
