"""Times on a server's own clock, which summer time moves against everyone else's.

A moment is in seconds since 1970. A local time is a `datetime` without a zone: what a clock on the
wall shows. A zone is a name such as "Europe/Berlin".
"""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

UTC = "UTC"
"""The zone of a server that has not said where it is."""


def local_time(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).replace(tzinfo=None, fold=0)


def moment_of(local: datetime, zone: str) -> float:
    """When the zone's clocks show this time.

    A time that they show twice is taken the first time. One that they skip comes as much later as
    they jump, so 02:30 becomes 03:30.
    """
    return local.replace(tzinfo=ZoneInfo(zone), fold=0).timestamp()


def moments_of(local: datetime, zone: str) -> list[float]:
    """Every moment at which the zone's clocks show this time: none, one or two."""
    both = {local.replace(tzinfo=ZoneInfo(zone), fold=fold).timestamp() for fold in (0, 1)}
    return sorted(moment for moment in both if local_time(moment, zone) == local)


def days_later(moment: float, days: int, zone: str) -> float:
    """The same time on the zone's clocks, so many days later."""
    return moment_of(local_time(moment, zone) + timedelta(days=days), zone)


def next_repeat(first: float, every_days: int, zone: str, *, after: float) -> float:
    """The first repeat of `first` that is later than `after`.

    Each is counted from `first`, so an hour that summer time skips once moves only that repeat.
    """
    elapsed = local_time(after, zone) - local_time(first, zone)
    repeats = max(elapsed.days // every_days, 1)
    while (moment := days_later(first, repeats * every_days, zone)) <= after:
        repeats += 1
    return moment
