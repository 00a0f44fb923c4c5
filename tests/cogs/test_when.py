"""Times as people type them. It is noon in Berlin on Friday 27 March 2026.

The clocks there go forward on the Sunday after, from 02:00 to 03:00.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.features.tournament.when import ZoneNeeded, read_when, split_zone
from rules.features.tournament.tournaments import possible_starts
from rules.refusal import Refusal

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 3, 27, 12, tzinfo=BERLIN).timestamp()


def read(typed):
    assert split_zone(typed) == (typed, None)
    starts = possible_starts(read_when(typed, BERLIN.key, NOW, "en"), NOW)
    return [f"{datetime.fromtimestamp(each, BERLIN):%d.%m %H:%M}" for each in starts]


CERTAIN = {
    "27.03 20:00": "8pm|20:00|20|8 P.M.|Friday 8 PM|fri, 20:00|tonight at 8|20h|20 Uhr",
    "27.03 19:30": "19.30|7:30pm|7.30 pm|730pm|19h30|heute um 19.30 Uhr|ce soir à 19h30",
    "28.03 07:15": "07:15|tomorrow at 07:15|tomorrow 7:15am|demain 7h15",
    "28.03 20:00": "morgen Abend um 8|mañana a las 20:00|amanhã às 20h|8pm Saturday",
    "27.03 14:00": "in 2h|in 2 hours|in 2 Stunden|dans 2 heures|en 2 horas|daqui a 2 horas",
    "27.03 13:30": "in 90 min|in 1h30|in 1h 30m|90 minutes|in 1.5 hours",
    "27.03 12:00": "now|<t:1774609200:F>|<t:1774609200>",
    "28.03 00:00": "midnight|12am|24:00|tonight at 12|midnight tonight|ce soir à minuit",
    "28.03 01:00": "tonight at 1|tonight 1am|Friday night 01:00",
    "28.03 12:00": "tomorrow noon|demain à midi|Saturday at noon",
    "28.03 09:00": "tomorrow morning at 9|morgen früh um 9|mañana a las 9 de la mañana",
    "28.03 15:00": "Saturday afternoon 3|sábado a las 3 de la tarde|demain après-midi à 3h",
    "02.04 19:30": "thurs 1930|Thursdays 7:30pm!|donnerstags 19:30|Thursday 2 April 19:30",
    "29.03 20:00": "in 2 days at 8pm|el domingo a las 20:00|le dimanche à 20h",
    "27.03 21:00": "every Friday 9pm|27 March 21:00|am Freitag um 21 Uhr",
    "29.03 13:00": "in 48 hours",
    "03.04 11:00": "Friday 11am|sexta-feira 11h",
    "03.04 20:00": "next Friday 8pm|April 3rd 8pm|3.4. 20:00|2026-04-03 20:00|2026-04-03T20:00:00",
}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(typed, meant) for meant, all_ in CERTAIN.items() for typed in all_.split("|")],
)
def test_a_time_with_one_meaning(typed, meant):
    assert read(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("8", ["27.03 20:00", "28.03 08:00"]),
        ("tomorrow at 7:15", ["28.03 07:15", "28.03 19:15"]),
        ("saturday 8", ["28.03 08:00", "28.03 20:00"]),
        ("Saturday midnight", ["28.03 00:00", "29.03 00:00"]),
        ("Friday 28 March 8pm", ["27.03 20:00", "28.03 20:00"]),
        ("2h", ["27.03 14:00", "28.03 02:00"]),
        ("4/5 8pm", ["05.04 20:00", "04.05 20:00"]),
        ("next Saturday 8pm", ["28.03 20:00", "04.04 20:00"]),
        ("Sunday 02:30", ["29.03 01:30", "29.03 03:30"]),
    ],
)
def test_a_time_with_two_meanings_gives_both(typed, meanings):
    assert read(typed) == meanings


def test_an_hour_that_comes_twice_gives_both():
    saturday = datetime(2026, 10, 24, 12, tzinfo=BERLIN).timestamp()
    first, second = read_when("tomorrow 02:30", BERLIN.key, saturday, "en")
    assert (first - saturday, second - first) == (14.5 * 3600, 3600)


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        (
            "when-unknown",
            ["soon", "25:00", "13am", "20:75", "April 8pm", "9" * 99, "@everyone", " "],
        ),
        ("when-unknown", ["8pm or 9pm", "in 99999999999 hours", "31.02. 20:00", "8:5", "24:30"]),
        ("when-no-time", ["Friday", "tomorrow", "3 April", "in 2 days", "tonight"]),
        ("tournament-past", ["today 09:00", "2 hours ago", "<t:0:R>", "yesterday 8pm"]),
        ("tournament-too-far", ["1 December 8pm", "<t:99999999999>"]),
    ],
)
def test_anything_else_is_refused_with_its_cause(code, texts):
    for typed in texts:
        with pytest.raises(Refusal, match=code):
            read(typed)


def test_only_a_time_of_day_needs_a_zone():
    assert read_when("in 2h", None, NOW, "en") == [NOW + 7200]
    with pytest.raises(ZoneNeeded):
        read_when("7:15", None, NOW, "en")


def test_a_zone_may_follow_the_time():
    assert split_zone("Friday 8pm New York time") == ("Friday 8pm", "New York")
    assert split_zone("20:00 UTC+2") == ("20:00", "UTC+2")
