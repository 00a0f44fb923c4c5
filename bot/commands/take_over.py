"""Give the database to the bot whose token is set, in place of the bot that it belongs to."""

import argparse
from typing import TYPE_CHECKING

from bot.errors import HostError

if TYPE_CHECKING:
    from bot.settings import HostSettings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Stop the old bot first."


def run(args: argparse.Namespace) -> int:
    import asyncio

    from bot.monitoring import logs
    from bot.settings import load_settings

    settings = load_settings()
    logs.set_up(settings.log_threshold, settings.secrets())
    asyncio.run(_take_over(settings))
    return 0


async def _take_over(settings: "HostSettings") -> None:
    import discord

    from bot import startup
    from bot.client import connection
    from bot.places import described
    from cogs.platform.permissions import INVITE
    from data.db.survey import OWNER, alone, survey
    from data.engine.store import open_database, store_on

    name = described(settings.database)
    if not (await survey(settings.database)).version:
        raise HostError(f"The database {name} is missing or empty: there is nothing to take over.")
    connection.configure(settings)
    application = await connection.application(settings)
    await startup.prepare_database(settings)
    async with alone(settings.database):
        database = await open_database(settings.database)
        try:
            await store_on(database).hosting.save_note(OWNER, str(application.id))
        finally:
            await database.close()
    print(f"The database {name} now belongs to {application.name}.")
    print("Before you start it, invite it to the old bot's servers. In any server that it is not")
    print("in, it closes the games at once and deletes the data after 30 days.")
    print(discord.utils.oauth_url(application.id, permissions=INVITE))
