"""The report as CSV files that open properly in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from cogs.ui.words import Words
from rules.features.report import Report, day_of

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e]")
_TRUTH_VALUES = [
    "true",
    "false",
    "wahr",
    "falsch",
    "verdadero",
    "verdadeiro",
    "falso",
    "vrai",
    "faux",
]


def spreadsheets(report: Report, names: Mapping[int, str], words: Words) -> dict[str, bytes]:
    """`names` lacks whoever was erased while the report was counted, and they are left out."""
    week_headings = [
        *(words("report-monday"), words("report-players"), words("report-new")),
        *(words("report-returning"), words("report-games")),
    ]
    weeks = ([w.monday, w.players, w.new, w.returning, w.games] for w in report.weeks)
    player_headings = [
        *(words("report-name"), words("report-games"), words("report-weeks-played")),
        *(words("report-first-game"), words("report-last-game")),
    ]
    players = []
    for user_id in sorted(names, key=lambda each: (-report.players[each].games, names[each])):
        player = report.players[user_id]
        days = (day_of(each, report.zone) for each in (player.first_match, player.last_match))
        players.append([as_text(names[user_id]), player.games, len(player.weeks), *days])
    return {
        "weeks.csv": _csv(week_headings, weeks, words),
        "players.csv": _csv(player_headings, players, words),
    }


def as_text(name: str) -> str:
    """Put an apostrophe before a name that could be read as a formula, a number or a date."""
    name = _CONTROLS.sub(" ", name).strip()
    is_words = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if is_words and name.casefold() not in _TRUTH_VALUES else f"'{name}"


def _csv(headings: Sequence[str], rows: Iterable[Sequence[object]], words: Words) -> bytes:
    # Where the comma is the decimal sign, Excel expects semicolons. A name is quoted and stands
    # first in its row, so that it stays in one cell whichever of the two the reader expects.
    delimiter = ";" if words("decimal-sign") == "," else ","
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return file.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after a byte order mark.
