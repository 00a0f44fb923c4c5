"""The report's screens and buttons."""

from collections.abc import Mapping
from datetime import date

from babel import Locale
from babel.dates import format_skeleton

from cogs.ui.custom_id import action
from cogs.ui.parts import Component, Screen, button, image, notice, panel, row, small, text
from cogs.ui.words import Words
from cogs.ui.zones import zone_name
from rules.features.report import WEEKS, Report, Week

_CHART = "report.png"


@action("report")
def open_report() -> None: ...


@action("reportcsv")
def download_report() -> None: ...


def report_button(words: Words) -> Component:
    return button(words("report-title"), open_report(), emoji="📈")


def summary(report: Report, chart: bytes | None, words: Words) -> Screen:
    """Without a chart, every week's figures are written out instead."""
    *_, last, this = report.weeks
    weekly = [f"{short_date(week.monday, words)}: {_figures(week, words)}" for week in report.weeks]
    description = " ".join([words("report-chart"), *weekly])
    games = sum(week.games for week in report.weeks)
    shown = panel(
        text(
            f"### 📈 {words('report-title')}",
            words("report-total", weeks=WEEKS, people=len(report.players), games=games),
        ),
        image(_CHART, description) if chart else text(*weekly),
        text(f"**{words('report-this-week')}**", _figures(this, words)),
        text(f"**{words('report-last-week')}**", _figures(last, words)),
        text(small(words("report-note", city=zone_name(report.zone, words)))),
        row(button(words("report-download"), download_report())),
    )
    return shown._replace(files={_CHART: chart} if chart else {})


def nothing_yet(words: Words) -> Screen:
    return notice(words("report-empty", weeks=WEEKS))


def downloads(files: Mapping[str, bytes], words: Words) -> Screen:
    attached = ({"type": 13, "file": {"url": f"attachment://{name}"}} for name in files)
    return Screen([text(words("report-files")), *attached], files)


def short_date(day: date, words: Words) -> str:
    return format_skeleton("MMMd", day, locale=Locale.parse(words.language, sep="-"))


def _figures(week: Week, words: Words) -> str:
    return words("report-week", people=week.players, new=week.new, games=week.games)
