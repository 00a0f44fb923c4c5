"""Replay game records: tell each game and draw its board, or print its position as JSON."""

import argparse
import json
from dataclasses import replace
from typing import Any

from bot.commands import records
from bot.commands.records import WORDS, show
from bot.places import cache_dir
from cogs.board.facts import outcome
from cogs.board.house_rules import house_rules_line
from cogs.board.roster import roster
from cogs.board.turns import turns_of, whole_story
from cogs.games import SCREENS, title
from cogs.games.tiles import drawing
from cogs.ui.parts import percent
from rules.analysis import questions
from rules.games.record import Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    records.add_files(parser)
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")
    parser.add_argument("--odds", action="store_true", help="add each seat's chance to win")


def run(args: argparse.Namespace) -> int:
    odds = args.odds
    if args.json:
        return records.for_each(args.files, lambda r: print(json.dumps(position(r, odds))), True)
    return records.for_each(args.files, lambda record: _tell(record, odds))


def position(record: Record, odds: bool = False) -> dict[str, Any]:
    state, stopped = record.end(), record.stopped is not None
    found: dict[str, Any] = {
        "winner": state.winner,
        "to_move": None if stopped else state.to_move,
        "legal": [] if stopped else sorted([*state.legal(), *dict(state.chances())]),
        "players": state.summary(),
    }
    if stopped:
        found["stopped"] = record.stopped
    if odds:
        known = questions.odds(cache_dir(), record.game, state)
        found["win_chance"], found["win_chance_exact"] = known.by_seat, known.exact
    return found


def _tell(record: Record, odds: bool) -> None:
    labels, state = records.labels_of_record(record), record.start()
    show(title(record.game, WORDS))
    if house_rules := house_rules_line(record.game, record.house_rules, WORDS):
        show(house_rules)
    legal = 0
    try:
        for moment in record.moments():
            state, legal = moment.after, legal + 1
    finally:  # Up to an illegal step, the game is still worth telling.
        turns = turns_of(replace(record, steps=record.steps[:legal]))
        show(*whole_story(record.game, [turn.events for turn in turns], labels), "")
        show(drawing(record.game, state, labels, None), "", *roster(record.game, state, labels))
    if countdown := SCREENS[record.game].countdown(state, labels):
        show(countdown)
    if ended := outcome(record.game, state, record.stopped, labels):
        show(ended)
    elif state.to_move:
        show(WORDS("cli-to-move", player=labels.name(state.to_move)))
    else:
        show(WORDS("cli-chance-next"))
    if odds:
        known = questions.odds(cache_dir(), record.game, state)
        each = (f"{labels.name(seat)} {percent(p)}%" for seat, p in enumerate(known.by_seat, 1))
        show(f"{WORDS('odds-exact' if known.exact else 'odds-estimated')}: {', '.join(each)}")
