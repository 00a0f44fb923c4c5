"""Print a day's puzzles, which are the same on every host."""

import argparse
import json
import re
from contextlib import suppress
from datetime import UTC, date, datetime

from bot.commands.records import WORDS, labels_of_record, show
from cogs.board.chances import chance_of
from cogs.board.roster import roster
from cogs.features.daily import screens as daily
from cogs.features.daily.one_puzzle import theme_name
from cogs.games import SCREENS
from cogs.games.tiles import drawing
from rules.features.daily.puzzles import DAY_0, GAME, GRADES, of_day
from rules.features.daily.themes import theme
from rules.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, help="as YYYY-MM-DD (default: today, in UTC)")
    parser.add_argument("--answers", action="store_true", help="add each move's chance, and why")
    parser.add_argument("--json", action="store_true", help="one line of JSON, with the answers")


def run(args: argparse.Namespace) -> int:
    when: date = args.date or datetime.now(UTC).date()
    day, screens = (when - DAY_0).days, SCREENS[GAME]
    names = tuple(WORDS(f"piece-{piece}") for piece in GAMES[GAME].pieces)
    found, lines = [], [daily.dated(day, WORDS)]
    for number, puzzle in enumerate(of_day(day)):
        record, view = puzzle.record(names), puzzle.view
        labels = labels_of_record(record)
        why, _ = screens.explain(view, puzzle.best, None, labels)
        found.append(
            {
                "record": json.loads(record.to_json()),
                "best": puzzle.best,
                "grade": GRADES[number],
                "chances": puzzle.chances,
                "why": why,
                "theme": theme(view, puzzle.best),
            }
        )
        lines += ["", daily.heading(number, WORDS), drawing(GAME, view, labels, None)]
        lines += [*roster(GAME, view, labels), *screens.details(view, labels)]
        lines += screens.prompt(view, labels)
        if args.answers:
            lines += [
                *(chance_of(GAME, view, *move, labels) for move in puzzle.chances.items()),
                why,
                WORDS("puzzle-theme", theme=theme_name(view, puzzle.best, WORDS)),
            ]
        else:
            lines += [f"- {screens.step_label(view, step, labels)}" for step in view.legal()]
    if args.json:
        print(json.dumps({"date": when.isoformat(), "puzzles": found}))
    else:
        show(*lines)
    return 0


def _date(text: str) -> date:
    # Python would also read weeks, and dates without dashes.
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
    raise argparse.ArgumentTypeError(
        f"{text!r} is no date: write year, month and day, such as 2027-02-01"
    )
