"""The organiser's report, and its files."""

import csv
import io
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from cogs.features.report.screens import summary
from cogs.features.report.spreadsheets import as_text, spreadsheets
from cogs.ui.words import LANGUAGES, Words
from rules.features.report import Player, Report, Week
from rules.refusal import Refusal

WEEK = 7 * 24 * 60 * 60
pytestmark = pytest.mark.tuning(tick_seconds=WEEK)


@pytest.fixture
def manager(world):
    return world.person("Boss", manage_guild=True)


async def play(world, *people):
    await world.game("migration", people)
    await world.resign(people[0])


async def downloaded(world, manager, report):
    files = await world.click(manager, report, "Download as CSV")
    assert files.private
    texts = (world.env.backend.cdn.get(each["url"]).decode() for each in files.stored.attachments)
    return [[*csv.reader(io.StringIO(text))] for text in texts]


async def test_it_counts_who_played_and_forgets_who_is_erased(world, manager):
    odd = world.person("=1+1 Zoë 牛")
    await play(world, world.ann, world.bob)
    await world.wait(WEEK)
    await play(world, world.ann, odd)
    await world.lobby("migration", [world.cleo])

    report = await world.settings(manager, "Report")
    assert report.private
    assert "The last 12 weeks had 3 players and 2 games." in report.text
    assert "**This week so far**\n2 players (1 new) and 1 game." in report.text
    assert "**Last week**\n2 players (2 new) and 1 game." in report.text
    assert world.file(report).startswith(b"\x89PNG")
    assert "Dec 29: 2 players (2 new) and 1 game." in str(report.stored.components)

    weeks, players = await downloaded(world, manager, report)
    assert weeks[-2:] == [["2025-12-29", "2", "2", "0", "1"], ["2026-01-05", "2", "1", "1", "1"]]
    assert players[1:] == [
        ["Ann", "2", "2", "2026-01-01", "2026-01-08"],
        ["'=1+1 Zoë 牛", "1", "1", "2026-01-08", "2026-01-08"],
        ["Bob", "1", "1", "2026-01-01", "2026-01-01"],
    ]

    await world.erase(odd)
    weeks, players = await downloaded(world, manager, report)
    assert weeks[-1] == ["2026-01-05", "1", "0", "1", "1"]
    assert [name for name, *_ in players[1:]] == ["Ann", "Bob"]


async def test_it_is_for_managers_and_only_so_often(world, manager):
    panel = await world.slash(world.ann, "help")
    for custom_id in "report", "reportcsv":
        refusal = await world.press_old(world.ann, panel, {"custom_id": custom_id, "type": 2})
        assert "Manage Server" in refusal.text
    for _ in range(4):
        assert "Nobody has played" in (await world.settings(manager, "Report")).text
    assert "Try again in half a minute" in (await world.settings(manager, "Report")).text
    await world.wait(30)
    assert "Nobody has played" in (await world.settings(manager, "Report")).text


async def test_busy_workers_leave_the_figures_in_words(world, manager):
    await play(world, world.ann, world.bob)
    with patch.object(world.engine.analyst.lab, "run", side_effect=Refusal("analysis-busy")):
        report = await world.settings(manager, "Report")
    assert "Dec 29: 2 players (2 new) and 1 game." in report.text
    assert not report.stored.attachments


@pytest.mark.parametrize(
    "name", ["=A1", "+1", "-x", "@SUM(A1)", "\uff1dA1", "007", "1e5", "May 5", "TRUE", "Wahr", "'x"]
)
def test_a_name_that_a_spreadsheet_would_read_otherwise_is_marked(name):
    assert as_text(name) == as_text(f"\t\r {name}") == f"'{name}"


def test_a_digit_marks_only_a_name_that_could_be_a_date_or_a_price():
    names = ["Ann2", "gamer_1999", "Player 7", "May", "Sept2", "Dez 24", "R$5", "Monday, 3 May"]
    assert [as_text(name)[0] == "'" for name in names] == [False] * 4 + [True] * 4


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("de", ";")])
def test_a_name_stays_whole_in_its_cell(language, delimiter):
    report = Report("UTC", [], {1: Player(0, 0, 1, {0})})
    file = spreadsheets(report, {1: 'Éa",=A;=B\n=C'}, Words(language))["players.csv"]
    assert file.startswith(b"\xef\xbb\xbf")
    _, row = file.decode().splitlines()
    assert row.startswith(f'"Éa"",=A;=B =C"{delimiter}1{delimiter}')


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_charts_description_has_room_for_every_week_of_a_huge_server(language):
    mondays = (date(2027, 9, 6) + timedelta(weeks=n) for n in range(12))
    report = Report("UTC", [Week(day, 123_456, 12_345, 87_654) for day in mondays], {})
    (chart,) = summary(report, b"png", Words(language)).components[0]["components"][1]["items"]
    assert chart["description"].count("456") == 12
