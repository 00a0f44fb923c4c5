"""The daily reminder's panel and its DMs.

Discord does not tell us a person's time zone, but it shows a timestamp in that zone. It does so
only in text and not in a menu, so the hour is chosen with buttons that move it. Only those
who want it to follow summer time have to name a city.
"""

from cogs.features.daily import actions
from cogs.ui.parts import BLUE, GREEN, Component, Screen, button, notice, panel, row, small, text
from cogs.ui.words import Words
from cogs.ui.zones import zone_name
from rules.engine.local_time import UTC
from rules.features.daily.reminders import MOST_IGNORED, Reminder

_SHIFTS = (-4, -1, 1, 4)


def settings(current: Reminder | None, hour: int, next_time: float, words: Words) -> Screen:
    """The panel at `hour`, which next begins at `next_time`. It need not be the chosen hour."""
    is_chosen = current is not None and current.hour == hour
    question = words("reminder-ask", time=_time_of_day(next_time))
    shifts = (
        button(words("reminder-shift", hours=f"{shift:+}"), actions.reminder_hour(hour + shift))
        for shift in _SHIFTS
    )
    start = button(words("reminder-start"), actions.reminder_start(hour), GREEN)
    ask_zone = button(words("reminder-ask-zone"), actions.reminder_ask_zone())
    city = zone_name(current.zone, words) if current and current.zone != UTC else ""
    return panel(
        text(
            f"### ⏰ {words('reminder-title')}",
            state(current, words) if current else "",
            small(words("reminder-zone", city=city)) if city else "",
            "" if is_chosen else question,
        ),
        row(*shifts),
        row(ask_zone if is_chosen else start, _stop_button(words) if current else None),
        text(small(words("reminder-about", count=MOST_IGNORED))),
    )


def state(current: Reminder | None, words: Words) -> str:
    return (
        words("reminder-on", time=_time_of_day(current.due_at))
        if current
        else words("reminder-off")
    )


def open_button(words: Words) -> Component:
    return button(words("reminder-title"), actions.reminder(), emoji="⏰")


def reminder(words: Words) -> Screen:
    return notice(f"🧩 {words('reminder-dm')}", _play_button(words), _stop_button(words))


def stopped(words: Words) -> Screen:
    return notice(words("reminder-off"), open_button(words))


def stopped_by_itself(words: Words) -> Screen:
    news = words("reminder-ignored", count=MOST_IGNORED)
    return notice(news, _play_button(words), open_button(words))


def _play_button(words: Words) -> Component:
    return button(words("daily-play"), actions.daily(), BLUE)


def _stop_button(words: Words) -> Component:
    return button(words("reminder-stop"), actions.reminder_stop())


def _time_of_day(moment: float) -> str:
    return f"<t:{round(moment)}:t>"
