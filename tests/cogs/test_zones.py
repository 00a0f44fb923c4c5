"""Finding a time zone from what people type."""

import pytest

from cogs.ui.cities import WELL_KNOWN
from cogs.ui.words import Words
from cogs.ui.zones import find_zone, suggested_zones, zone_label, zone_name, zones_for
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("Europe/Berlin", ["berlin", " EUROPE/BERLIN ", "München", "munchen", "Germany", "cet"]),
        ("America/New_York", ["new york", "New_York", "Nueva York", "EST", "edt"]),
        ("America/Sao_Paulo", ["São Paulo", "sao paulo", "rio de janeiro"]),
        ("Europe/Vienna", ["Wien", "Vienne", "Österreich"]),
        ("Asia/Kolkata", ["Mumbai", "IST"]),
        ("Europe/Madrid", ["Córdoba, Spain"]),
        ("Etc/GMT-2", ["UTC+2", "gmt +02:00", "Etc/GMT-2"]),
        ("Etc/GMT+5", ["UTC-5", "etc/gmt+5"]),
        ("UTC", ["utc"]),
    ],
)
def test_a_zone_is_found_however_it_is_typed(zone, spellings):
    assert {find_zone(typed) for typed in spellings} == {zone}


def test_a_name_that_fits_two_clocks_gets_a_question():
    assert zones_for("Portland") == ["America/Los_Angeles", "America/New_York"]
    assert {"America/Chicago", "Asia/Shanghai"} <= {*zones_for("CST")}
    with pytest.raises(Refusal) as asked:
        find_zone("cordoba")
    assert "`Europe/Madrid`, `America/Argentina/Cordoba`" in Words().refusal(asked.value)


@pytest.mark.parametrize("typed", ["", "Atlantis", "UTC+15", "../../etc/passwd", "@everyone", ","])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal, match="zone-unknown"):
        find_zone(typed)


def test_every_suggestion_can_be_sent_as_it_is():
    assert suggested_zones("ber")[0] == "Europe/Berlin"
    assert suggested_zones("") == [*WELL_KNOWN]
    for zone in suggested_zones("") + suggested_zones("s") + suggested_zones("utc+3"):
        assert find_zone(zone) == zone


def test_a_zone_is_named_in_the_readers_language():
    assert zone_label("Europe/Vienna", 0, Words("de")) == "Wien (01:00)"
    assert zone_name("Etc/GMT-2", Words()) == "UTC+2"


def test_gmt_gets_a_question_because_london_leaves_it_in_summer():
    assert zones_for("GMT") == ["Europe/London", "UTC"]
