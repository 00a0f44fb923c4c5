"""The commands that read game records share these helpers."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from cogs.games import seat_labels
from cogs.ui.names import for_terminal
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.record import IllegalStep, Record, read_record
from rules.match.parts import Seat
from rules.refusal import Refusal

WORDS = Words()


def add_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a game record")


def labels_of_record(record: Record) -> SeatLabels:
    pairs = zip(record.rules.pieces, record.players, strict=False)
    return seat_labels(record.game, [Seat(piece, name=name) for piece, name in pairs], WORDS)


def show(*lines: str) -> None:
    print(for_terminal("\n".join(lines)))


def for_each(files: Sequence[Path], handle: Callable[[Record], None], as_json: bool = False) -> int:
    """Call `handle` on each file's record. A fault is reported, and the other files are read."""
    status = 0
    for path in files:
        name = "".join(c if c.isprintable() else "?" for c in str(path))
        if len(files) > 1 and not as_json:
            print(f"== {name}")
        try:
            handle(read_record(path))
        except Refusal as refusal:
            status, why = 1, for_terminal(WORDS.refusal(refusal))
            step = {"step": refusal.number} if isinstance(refusal, IllegalStep) else {}
            if as_json:
                print(json.dumps({"error": why, **step}))
                continue
            if step:
                why = WORDS("cli-step-refused", number=str(step["step"]), why=why)
            sys.stdout.flush()
            print(f"{name}: {why}", file=sys.stderr)
    return status
