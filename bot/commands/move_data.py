"""Copy the whole database into an empty one, between SQLite and PostgreSQL."""

import argparse
from typing import Never


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = "a SQLite file or a postgresql:// URL"
    parser.add_argument("source", metavar="SOURCE", help=f"{either}; stop the bot first")
    parser.add_argument("target", metavar="TARGET", help=f"{either} that holds no data")


def run(args: argparse.Namespace) -> int:
    import asyncio
    from contextlib import ExitStack
    from functools import cache

    from tqdm import tqdm

    from bot.places import ledger_of
    from data.db.location import understood
    from data.transfer.move import move

    with ExitStack() as shown:
        # The bar is made at the first row, so that a refusal is not preceded by an empty bar.
        @cache
        def bar(whole: int) -> "tqdm[Never]":
            layout = "Copying and checking {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
            return shown.enter_context(tqdm(total=whole, bar_format=layout))

        def progress(done: int, whole: int) -> None:
            bar(whole).update(done - bar(whole).n)

        counts = asyncio.run(move(args.source, args.target, progress))
    ledger_of(understood(args.target)).merge(ledger_of(understood(args.source)))
    for table, count in counts.items():
        print(f"{table:<18}{count:>12,}")
    print("Every table matches by count and digest. The source is unchanged.")
    print("Set STAMPEDE_DATABASE to the target, then start the bot.")
    return 0
