"""The report as CSV files that open properly in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from babel.dates import get_day_names, get_month_names

from cogs.ui.words import LANGUAGES, Words
from rules.features.report import Report, day_of

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e]")
_TRUTH_VALUE = re.compile(r"true|false|wahr|falsch|verdadei?ro|falso|vrai|faux")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_CURRENCY = re.compile(r"[a-z]{1,2}|chf|eur|usd")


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
    return f"'{name}" if _looks_like_a_value(name.casefold()) else name


def _looks_like_a_value(name: str) -> bool:
    first_word = _FIRST_WORD.match(name)
    if first_word is None or _TRUTH_VALUE.fullmatch(name):
        return True
    # "Sept2" is read as a date and "R$5" as a price, but "Ann2" stays a name.
    is_date = any(each.startswith(first_word[0]) for each in _months_and_days())
    return any(map(str.isdigit, name)) and (is_date or bool(_CURRENCY.fullmatch(first_word[0])))


@cache
def _months_and_days() -> set[str]:
    return {
        name.casefold()
        for language in LANGUAGES
        for names in (get_month_names, get_day_names)
        for name in names(locale=language[:2]).values()
    } | {"mrz"}  # German Excel shortens März to this.


def _csv(headings: Sequence[str], rows: Iterable[Sequence[object]], words: Words) -> bytes:
    # Where the comma is the decimal sign, Excel expects semicolons. A name is quoted and stands
    # first in its row, so that it stays in one cell whichever of the two the reader expects.
    delimiter = ";" if words("decimal-sign") == "," else ","
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return file.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after a byte order mark.
