"""A weekly tournament: how one night leads to the next, and follows the server's settings."""

from rules.engine.lobby import new_id
from rules.engine.preferences import ServerSettings
from rules.features.tournament.state import AWAKE_SECONDS, TURN_SECONDS, Tournament
from rules.frozen import replace

ANNOUNCE_SECONDS = 60
"""The next night is announced this long after the last has ended, so that it follows the podium."""


def with_settings(tournament: Tournament, settings: ServerSettings) -> Tournament:
    """The tournament under the server's present settings.

    One that has a time zone keeps it, as a server may hold nights for different parts of the world.
    """
    if settings.zone and not tournament.zone:
        tournament = replace(tournament, zone=settings.zone, first_at=tournament.planned_at)
    return replace(
        tournament,
        language=settings.language or tournament.language,
        turn_seconds=min(TURN_SECONDS, settings.live_seconds),
    )


def next_night(last: Tournament, now: float) -> Tournament:
    """The night after this one.

    It is planned without the clock, which may be wrong. If its time has already passed, it is moved
    like any tournament that was missed.
    """
    at = last.following
    return Tournament(
        id=new_id(now),
        guild_id=last.guild_id,
        channel_id=last.channel_id,
        game=last.game,
        language=last.language,
        turn_seconds=last.turn_seconds,
        planned_at=at,
        seconds=last.seconds,
        starts_at=at,
        ends_at=at + last.seconds,
        weeks_left=last.weeks_left,
        wake_at=min(now + ANNOUNCE_SECONDS, at - AWAKE_SECONDS),
        zone=last.zone,
        first_at=last.first_at,
        role_id=last.role_id,
        role_is_guarded=last.role_is_guarded,
    )
