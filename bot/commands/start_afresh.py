"""Create an empty database for a bot that has run before and whose data is gone."""

import argparse
from datetime import UTC, datetime

from bot.errors import HostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It sets old backups aside, deletes nothing, and never replaces a database."


def run(args: argparse.Namespace) -> int:
    import asyncio

    asyncio.run(_create())
    return 0


async def _create() -> None:
    from bot.places import backups_of, described, ledger_of
    from bot.settings import load_settings
    from data.db.survey import survey
    from data.engine.restore_watch import RestoreWatch
    from data.engine.store import open_database

    backups = backups_of(load_settings())
    location = backups.location
    name, ledger = described(location), ledger_of(location)
    if (await survey(location)).version:
        raise HostError(f"The database {name} already exists, and was left untouched.")
    if folder := backups.set_aside(datetime.now(UTC)):
        print(f"The old backups were moved to {folder}, where the bot will not delete them.")
    database = await open_database(location)
    try:
        # The database catches up with the ledger now, so that the start does not warn of a restore.
        await RestoreWatch(database, ledger).mark_if_restored()
    finally:
        await database.close()
    ledger.forget_last_run()
    print(f"Created the empty database {name}. Start the bot.")
