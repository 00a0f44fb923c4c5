"""Say that the database was put back by another tool, such as pg_restore or a snapshot."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Run it before the bot starts. The bot notices a restore by itself, unless its ledger was "
        "lost or went back with the database, as in a snapshot of the whole disk."
    )


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.monitoring import logs
    from bot.settings import load_settings
    from bot.startup import prepare_database
    from data.transfer.move import mark_restored

    settings = load_settings()
    logs.set_up(settings.log_threshold, settings.secrets())
    asyncio.run(prepare_database(settings))
    asyncio.run(mark_restored(settings.database))
    print("Marked. At the next start, running games get new dice and their boards are redrawn.")
    return 0
