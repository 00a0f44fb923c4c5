"""Check every roll and card of a finished game against its revealed seed."""

import argparse

from bot.commands import records
from bot.commands.records import WORDS, show
from rules import dice
from rules.record import Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    records.add_files(parser)
    parser.add_argument(
        "--hash",
        type=lambda text: text.strip().lower(),
        help="the hash that the board showed at the start, to check the seed against",
    )


def run(args: argparse.Namespace) -> int:
    def verify(record: Record) -> None:
        draws = dice.verify(record, args.hash)
        show(WORDS("cli-verified", count=draws, hash=dice.seed_hash(record.seed or "")))

    return records.for_each(args.files, verify)
