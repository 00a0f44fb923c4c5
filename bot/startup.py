"""Making sure, before anything is changed, that the database is sound and is this bot's."""

import asyncio
import logging
from datetime import UTC, datetime
from typing import NamedTuple

from discord.http import HTTPClient

from bot.client import connection
from bot.errors import HostError
from bot.places import backups_of, described, ledger_of
from bot.settings import HostSettings
from data.db import sqlite_file
from data.db.location import is_postgres, sqlite_path
from data.db.survey import survey
from data.transfer.upgrade import upgrade

log = logging.getLogger(__name__)

# Every release has registered these, and another bot is unlikely to have them all.
_OUR_COMMANDS = {"newgame", "endgame", "leaderboard", "privacy"}


class Application(NamedTuple):
    id: int
    name: str
    has_our_commands: bool
    """Discord is asked this only if the database is new."""


async def prepare_database(settings: HostSettings) -> Application:
    """Check the database, and upgrade it if it is an older release's. Refusals change nothing."""
    async with ledger_of(settings.database).one_at_a_time():
        await _refuse_damage(settings.database)
        application = await check_owner(settings)
        log.info("The database is %s", described(settings.database))
        await upgrade(backups_of(settings), datetime.now(UTC).date())
    return application


async def prepare_for_command(settings: HostSettings) -> None:
    """Check and upgrade a database that a command is about to write to."""
    async with ledger_of(settings.database).one_at_a_time():
        await _refuse_damage(settings.database)
        await upgrade(backups_of(settings), datetime.now(UTC).date())


async def check_owner(settings: HostSettings) -> Application:
    """Refuse another application's database, and a new one for a bot that has run before."""
    location, name = settings.database, described(settings.database)
    is_new = not (await survey(location)).version
    application = await ask_discord(settings, about_commands=is_new)
    has_run = is_new and (application.has_our_commands or ledger_of(location).progress() > 0)
    # We look again, since on a first start another shard's process may have been quicker.
    found = await survey(location)
    if has_run and not found.version:
        raise HostError(
            f"This bot has run before, but its database {name} is missing or empty. "
            "If its data is elsewhere, set STAMPEDE_DATABASE to that (with Docker Compose, set "
            "COMPOSE_PROJECT_NAME in .env to the name of the folder that it ran in). "
            "To go on from a backup, run `stampede restore`. "
            "To begin again with no games, run `stampede start-afresh`."
        )
    if found.owners and application.id not in found.owners:
        raise HostError(
            f"The database {name} belongs to another bot (application {min(found.owners)}), and "
            f"DISCORD_TOKEN is for {application.name} ({application.id}). Nothing was changed. "
            f"Check the token, or set STAMPEDE_DATABASE to give {application.name} its own file. "
            "If it is to replace the other bot, run `stampede take-over`."
        )
    return application


async def ask_discord(settings: HostSettings, *, about_commands: bool = False) -> Application:
    http = HTTPClient(asyncio.get_running_loop())
    try:
        async with connection.promptly():
            await http.static_login(settings.required_token())
            info = await http.application_info()
            commands = await http.get_global_commands(info["id"]) if about_commands else []
    finally:
        await http.close()
    names = {command["name"] for command in commands}
    return Application(int(info["id"]), info["name"], names >= _OUR_COMMANDS)


async def _refuse_damage(location: str) -> None:
    if not is_postgres(location):
        await asyncio.to_thread(sqlite_file.refuse_damaged, sqlite_path(location))
