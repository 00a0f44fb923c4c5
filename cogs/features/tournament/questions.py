"""What an organiser is asked when the time that they typed could mean more than one thing."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from cogs.features.tournament import actions
from cogs.ui.parts import (
    BLUE,
    Screen,
    button,
    full_date,
    notice,
    option,
    panel,
    row,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from cogs.ui.zones import suggested_zones, zone_label, zone_name


def which_zone(request_id: int, fitting: Sequence[str] | None, now: float, words: Words) -> Screen:
    """`fitting` holds the zones that a typed name could mean, or is None if none was typed."""
    options = (
        option(zone_label(zone, now, words), zone) for zone in fitting or suggested_zones("")
    )
    return panel(
        text(words("tournament-which-zone" if fitting else "tournament-ask-zone")),
        select(actions.tournament_zone(request_id), words("tournament-choose-zone"), options),
        None if fitting else text(small(words("tournament-other-zone"))),
    )


def which_time(request_id: int, starts: Sequence[float], zone: str, words: Words) -> Screen:
    times = [datetime.fromtimestamp(start, ZoneInfo(zone)) for start in starts]
    # Around a change of the clocks, only the zone's abbreviation tells two times apart.
    clocks_change = len({each.utcoffset() for each in times}) > 1
    rows = []
    for start, local in zip(starts, times, strict=True):
        label = local_label(local, "MMMEd", words) + (f" {local:%Z}" if clocks_change else "")
        rows.append(row(button(label, actions.tournament_time(request_id, round(start)))))
    return panel(
        text(
            words("tournament-which-time", city=zone_name(zone, words)),
            small(words("tournament-clocks-change")) if clocks_change else None,
        ),
        *rows,
    )


def once_or_for_good(
    tournament_id: int, starts_at: float, zone: str | None, words: Words
) -> Screen:
    once, for_good = (
        actions.tournament_moved(tournament_id, round(starts_at), zone, always)
        for always in (False, True)
    )
    return notice(
        words("tournament-move-which", time=full_date(starts_at)),
        button(words("tournament-move-once"), once, BLUE),
        button(words("tournament-move-for-good"), for_good),
    )


def local_label(local: datetime, day_skeleton: str, words: Words) -> str:
    """A day and a time on a zone's own clock, for where Discord cannot fill in the reader's."""
    day = format_skeleton(day_skeleton, local, local.tzinfo, locale=words.language[:2])
    return f"{day}, {local:%H:%M}"
