"""Check every roll and card of a finished game against its revealed seed."""

import argparse

from bot.commands import records
from bot.commands.records import WORDS, show
from rules.games import dice
from rules.games.record import Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    records.add_files(parser)
    parser.add_argument(
        "--hash",
        action="append",
        default=[],
        type=lambda text: text.strip().lower(),
        help="the hash that the board showed at the start, to check the seed against; "
        "repeat it for a game that had several seeds",
    )


def run(args: argparse.Namespace) -> int:
    def verify(record: Record) -> None:
        seeds = dice.verify(record, args.hash)
        key = "cli-verified" if len(seeds) == 1 else "cli-verified-part"
        for seed in seeds:
            show(WORDS(key, count=seed.draws, hash=seed.hash, step=str(seed.last_step)))
        if not record.end().winner or record.steps[-1].startswith("leave "):
            show(WORDS("cli-verified-early", step=str(len(record.steps))))

    return records.for_each(args.files, verify)
