"""Reading a time as people type it, in any of the bot's languages.

dateparser reads the day, and spans such as "in 2h". It always gives one answer, even for "8". So
the time of day is taken out first, which shows when there is more than one way to read it.
"""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from babel.dates import get_day_names

from cogs.ui.words import LANGUAGES
from cogs.ui.zones import zones_for
from rules.engine.local_time import UTC, local_time, moment_of, moments_of
from rules.refusal import Refusal

LONGEST = 100

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_AT = r"at|um|à|às|as|a las?"
_SPAN = re.compile(r"(?:in|en|dans|em|daqui a|dentro de) ")
_HOUR = r"(?<![\d.:/-])(?P<hour>\d\d?)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_CLOCKS = [
    rf"{_HOUR}(?:[:.]?{_MINUTE})? ?(?P<half>[ap])\.? ?m\b\.?",
    rf"{_HOUR}(?:[:.]{_MINUTE})? ?(?:uhr|o'?clock)\b",
    rf"{_HOUR}:{_MINUTE}(?::00)?(?: ?h)?\b",
    rf"{_HOUR} ?(?P<whole_day>h|heures?|horas)(?: ?{_MINUTE})?\b",
    rf"{_HOUR}\.{_MINUTE}(?: ?h)?(?![.\w])",
    rf"{_HOUR}$",
]
"""The ways to write a time of day, from the surest to the least sure."""
_IN_THE = r"(?:in the |at |por la |de la |du |(?:de )?l'|[àa] |d[ae] )?"
_PART_OF_DAY = re.compile(
    rf"\b(?:(?P<morning>{_IN_THE}(?:morning|früh|morgens|vormittags?|matin|manhã)|\w+ la mañana)"
    rf"|(?P<afternoon>{_IN_THE}(?:afternoon|nachmittags?|tarde|après-midi))"
    rf"|(?P<night>{_IN_THE}(?:evening|night|abends?|nachts?|noche|soir|noite)))\b"
)
_RESPELLINGS = {
    r",|(?<=\d)t(?=\d)|[!?]+$": " ",
    r"\b(?:tonight|this evening|esta noche|ce soir|esta noite)\b": "today evening",
    r"(?<!-)\b(?:noon|midday|mittags?|mediodía|midi|meio-dia)\b": "12pm",
    r"\b(?:midnight|mitternacht|medianoche|minuit|meia-noite)\b": "12am",
    r"\btmrw?\b": "tomorrow",
    r"\b(tue|wed|thu)r?s?\b": r"\1",
    r"\b((?:mon|tues|wednes|thurs|fri|satur|sun)day|\w+tag|mittwoch)s\b": r"\1",
    r"^(\D*\d\d)(\d\d)$": r"\1:\2",
}
"""What people type, and how it is written for the rest of this file. The last is for "1930"."""
_NEXT = re.compile(r"\b(?:next|nächste[nr]?|pr[óo]xim[oa]|prochain)\b")
_THIS = r"this|diesen|est[ae]|cet?"
_FILLER = re.compile(rf"\b(?:{_AT}|{_THIS}|on|every|am|jeden|el|al|cada|le|ao|n[ao]|toda)\b")
_DAY = timedelta(days=1)
_NIGHT_ENDS = 4
"""An earlier hour of "Friday night" is on Saturday."""


class ZoneNeeded(Exception):
    """The time is one on somebody's clock, and nobody has said whose."""


class _Reading(NamedTuple):
    local: datetime
    has_time: bool


def split_zone(typed: str) -> tuple[str, str | None]:
    """Take a zone off the end of a time, as in "8pm EST" or "20:00 New York"."""
    words = typed.removesuffix(" time").split()
    for at in range(max(len(words) - 3, 1), len(words)):
        zone = " ".join(words[at:])
        if zones_for(zone):
            return " ".join(words[:at]), zone
    return typed, None


def read_when(typed: str, zone: str | None, now: float, language: str) -> list[float]:
    """Every moment that this could mean, in order. Some may be in the past."""
    if len(typed) > LONGEST:
        raise Refusal("when-unknown", name=typed)
    if stamp := _TIMESTAMP.fullmatch(typed.strip()):
        return [float(stamp[1])]
    return sorted(set(_Reader(typed, zone, now, language).moments()))


class _Reader:
    def __init__(self, typed: str, zone: str | None, now: float, language: str) -> None:
        self._typed, self._zone, self._now = typed, zone, now
        self._local = local_time(now, zone or UTC).replace(microsecond=0)
        self._languages = [*dict.fromkeys(code[:2] for code in (language, *LANGUAGES))]

    def moments(self) -> list[float]:
        text = self._typed.lower()
        for typed, written in _RESPELLINGS.items():
            text = " ".join(re.sub(typed, written, text).split())
        part_of_day = found.lastgroup if (found := _PART_OF_DAY.search(text)) else None
        text = _PART_OF_DAY.sub("", text).strip()
        clock = _find_clock(text)
        if clock is None:
            return self._without_clock(text)
        rest = f"{text[: clock.start()]} {text[clock.end() :]}".strip()
        times = _times(clock, part_of_day)
        if not times:
            raise self._unknown()
        choices = [(days, at) for days in self._days(rest) for at in times]
        moments = [moment for days, at in choices for moment in self._soonest(days, at)]
        if re.fullmatch(r"(?:\d|1[0-2]) ?h", text):  # "2h" is two o'clock, or in two hours.
            moments.append(self._now + 3600 * int(clock["hour"]))
        return moments

    def _without_clock(self, text: str) -> list[float]:
        if span := _SPAN.match(text):
            text = re.sub(r"(?<=\d)h ?(\d\d)$", r"h \1 min", text[span.end() :])
        reading = self._parse(text, self._local)
        if not reading.has_time:
            raise Refusal("when-no-time", name=self._typed)
        # A span moves with the present time. Anything else would be dateparser's guess at an hour.
        if self._parse(text, self._local + timedelta(seconds=1)) == reading:
            raise self._unknown()
        return [self._now + (reading.local - self._local).total_seconds()]

    def _days(self, text: str) -> list[list[date]]:
        """For each way to read the day, its dates. The first that is not over is the one meant."""
        today = self._local.date()
        text, says_next = _NEXT.subn("", text)
        text = " ".join(_FILLER.sub("", text).split())
        if not text:
            return [[today, today + _DAY]]
        if re.fullmatch(r"\d\d?[./-]\d\d?(?:[./-]\d*)?", text):
            orders = ["DMY"] if "." in text else ["DMY", "MDY"]
            return [[self._day(text, today - _DAY, order)] for order in orders]
        day = self._day(text, today)
        if (weekday := self._weekday(text)) not in (None, day.weekday()):
            # In "Friday 28 March", if that is a Saturday, either half may be the slip.
            near = (day + away * _DAY for away in range(-3, 4))
            return [[each] for each in near if each == day or each.weekday() == weekday]
        if says_next:  # People disagree on whether "next Friday" can be in this week.
            this_week = day.isocalendar().week == today.isocalendar().week
            return [[day], [day + 7 * _DAY]] if this_week else [[day]]
        # On a Friday, "Friday" is today, though dateparser looks only at later days.
        is_today = self._day(text, today - _DAY) == self._day(text, today - 2 * _DAY) == today
        return [[today, day] if is_today else [day]]

    def _weekday(self, text: str) -> int | None:
        names = (get_day_names(locale=language) for language in self._languages)
        return next((at for week in names for at in range(7) if week[at].lower() in text), None)

    def _day(self, text: str, today: date, order: str | None = None) -> date:
        reading = self._parse(text, datetime.combine(today, time()), order)
        if reading.has_time:
            raise self._unknown()
        return reading.local.date()

    def _soonest(self, days: list[date], at: timedelta) -> list[float]:
        zone = self._zone
        if zone is None:
            raise ZoneNeeded
        on_each = [datetime.combine(day, time()) + at for day in days]
        local = next((each for each in on_each if each > self._local), on_each[-1])
        # For a time that summer time skips, the choice is between an hour before and an hour after.
        hour = timedelta(hours=1)
        return moments_of(local, zone) or [moment_of(local + by, zone) for by in (-hour, hour)]

    def _parse(self, text: str, base: datetime, order: str | None = None) -> _Reading:
        from dateparser.date import DateDataParser  # Few runs of the bot ever need it.

        settings = {
            "RELATIVE_BASE": base,
            "TIMEZONE": UTC,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "PARSERS": ["relative-time", "absolute-time"],
        } | ({"DATE_ORDER": order} if order else {})
        parser = DateDataParser(self._languages, use_given_order=True, settings=settings)
        found = parser.get_date_data(text)
        if not found.date_obj or found.date_obj.tzinfo or found.period in ("month", "year"):
            raise self._unknown()
        return _Reading(found.date_obj, found.period == "time")

    def _unknown(self) -> Refusal:
        return Refusal("when-unknown", name=self._typed)


def _find_clock(text: str) -> re.Match[str] | None:
    # In a span such as "in 2 days at 8pm", only what follows "at" is a time of day.
    lead = rf"\b(?:{_AT}) " if _SPAN.match(text) else ""
    return next(filter(None, (re.search(lead + clock, text) for clock in _CLOCKS)), None)


def _times(clock: re.Match[str], part_of_day: str | None) -> list[timedelta]:
    """How far into its day this could be. "7:15" has two answers, "07:15" and "7h15" have one."""
    parts = clock.groupdict()
    hour, minute = int(parts["hour"]), int(parts.get("minute") or 0)
    if half := parts.get("half"):
        is_pm = half == "p"
        hours = [hour % 12 + 12 * is_pm] if 1 <= hour <= 12 else [hour] * (is_pm and hour > 12)
    elif part_of_day and hour <= 12:
        is_late = part_of_day == "night" and hour % 12 >= _NIGHT_ENDS
        hours = [hour % 12 + 12 * (is_late or part_of_day == "afternoon")]
    elif hour > 12 or parts["hour"].startswith("0") or parts.get("whole_day"):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    if part_of_day == "night":
        hours = [each + 24 * (each < _NIGHT_ENDS) for each in hours]
    elif hours == [0] and half:  # "Friday midnight" may be the start of that day, or its end.
        hours = [0, 24]
    is_on_a_clock = (hour, minute) <= (24, 0)
    return [timedelta(hours=each, minutes=minute) for each in hours if is_on_a_clock]
