"""Create an empty database for a bot that has run before and whose data is gone."""

import argparse

from bot.errors import HostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It deletes nothing, and is refused if there is a database already."


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.settings import load_settings

    asyncio.run(_create(load_settings().database))
    return 0


async def _create(location: str) -> None:
    from bot.places import described, ledger_of
    from data.db.survey import survey
    from data.engine.restore_watch import RestoreWatch
    from data.engine.store import open_database

    name = described(location)
    if (await survey(location)).version:
        raise HostError(f"The database {name} already exists, and was left untouched.")
    database = await open_database(location)
    try:
        # It catches up with the ledger now, so that the start does not warn of a restore.
        await RestoreWatch(database, ledger_of(location)).mark_if_restored()
    finally:
        await database.close()
    print(f"Created the empty database {name}. Start the bot.")
