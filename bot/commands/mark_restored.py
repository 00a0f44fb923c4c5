"""Say that the database was put back by another tool, such as pg_restore or a snapshot."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Run it before the bot starts. A copy from `stampede backup` does not need it."


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.settings import load_settings
    from data.transfer.move import mark_restored

    asyncio.run(mark_restored(load_settings().database))
    print("Marked. At the next start, running games get new dice and their boards are redrawn.")
    return 0
