"""Copy the database to a new file, safely, even while the bot runs."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the SQLite file to create")


def run(args: argparse.Namespace) -> int:
    from bot.settings import load_settings
    from data.transfer.backup import back_up

    matches = back_up(load_settings().database, args.file)
    print(f"Backed up to {args.file} and checked. Games in it: {matches:,}.")
    return 0
