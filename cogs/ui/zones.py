"""Finding a time zone from what people type: a city, a country, "CET", "UTC+2" or a zone's name."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from cogs.ui.cities import WELL_KNOWN
from cogs.ui.names import letters
from cogs.ui.words import LANGUAGES, Words
from rules.refusal import Refusal

MOST_OFFERED = 25
"""Discord shows no more choices than this, in a menu or under an option."""
_REGIONS = "Africa America Antarctica Arctic Asia Atlantic Australia Europe Indian Pacific"
_OFFSET = re.compile(r"(?:utc|gmt)? *([+-]) *(\d\d?)(?::?00)?")


def find_zone(typed: str) -> str:
    """The one zone that this means. Refuses if it means none, and asks if it could mean several."""
    zones = zones_for(typed)
    if not zones:
        raise Refusal("zone-unknown", name=typed)
    if len(zones) > 1:
        raise Refusal("zone-which", name=typed, zones=", ".join(f"`{zone}`" for zone in zones))
    return zones[0]


def zones_for(typed: str) -> list[str]:
    """The zones that this could mean. Of those whose clocks always agree, only one is given."""
    if named := [zone for zone in _zones() if zone.casefold() == typed.strip().casefold()]:
        return named
    if offset := _OFFSET.fullmatch(typed.strip().casefold().replace("−", "-")):
        # In the database's names the sign is the other way round.
        zone = f"Etc/GMT{-int(offset[1] + offset[2]):+}"
        return [zone] if zone in _zones() else []
    zones = _zones_by_name().get(letters(typed), [])
    if not zones and "," in typed:  # It may be a city with its country, as in "Paris, France".
        city, country = (_zones_by_name().get(letters(part), []) for part in typed.split(",", 1))
        zones = [zone for zone in city if zone in country]
    return _distinct(zones)[:MOST_OFFERED]


def suggested_zones(typed: str) -> list[str]:
    """The zones to offer to someone who has typed this much."""
    begun = letters(typed)
    if not begun:
        return [*WELL_KNOWN][:MOST_OFFERED]
    fitting = (zones for name, zones in _zones_by_name().items() if name.startswith(begun))
    others = _best_first(zone for zones in fitting for zone in zones)
    return [*dict.fromkeys([*zones_for(typed), *others])][:MOST_OFFERED]


def zone_name(zone: str, words: Words) -> str:
    """What to call a zone: its city, in the reader's language."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"
    return _city(zone, words.language)


def zone_label(zone: str, now: float, words: Words) -> str:
    """A zone's city with the time there, by which people can tell that it is theirs."""
    return f"{zone_name(zone, words)} ({datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M})"


@cache
def _zones() -> frozenset[str]:
    # The names without a region, such as "EST", have no summer time, which nobody means by them.
    return frozenset(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


@cache
def _zones_by_name() -> dict[str, list[str]]:
    pairs = [(name, zone) for zone in _zones() for name in _names(zone)]
    for country, zones in get_global("territory_zones").items():
        names = {_locale(language).territories.get(country, "") for language in LANGUAGES}
        pairs += [(name, zone) for name in names for zone in zones if zone in _zones()]
    found = defaultdict(list)
    for name, zone in pairs:
        found[letters(name)].append(zone)
    return {name: _best_first(zones) for name, zones in found.items() if name}


def _names(zone: str) -> Iterable[str]:
    if zone.partition("/")[0] in _REGIONS.split():
        yield from (zone, zone.rpartition("/")[2])
        yield from (_city(zone, language) for language in LANGUAGES)
    if zone in WELL_KNOWN:
        yield from WELL_KNOWN[zone].split(", ")
        abbreviations = {day.astimezone(ZoneInfo(zone)).tzname() or "" for day in _coming_year()}
        yield from filter(str.isalpha, abbreviations)


def _city(zone: str, language: str) -> str:
    known = _locale(language).time_zones.get(zone, {})
    return str(known.get("city") or zone.rpartition("/")[2].replace("_", " "))


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def _best_first(zones: Iterable[str]) -> list[str]:
    return sorted(set(zones), key=lambda zone: (zone not in WELL_KNOWN, zone))


def _distinct(zones: Iterable[str]) -> list[str]:
    by_clock: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        offsets = tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in _coming_year())
        by_clock.setdefault(offsets, zone)
    return [*by_clock.values()]


def _coming_year() -> list[datetime]:
    today = datetime.now(UTC)
    return [today + timedelta(weeks=week) for week in range(53)]
