"""Before anything is changed, these checks make sure that the database is sound and this bot's."""

import asyncio
import logging
from datetime import UTC, datetime

import discord

from bot.client import connection
from bot.errors import HostError
from bot.places import backups_of, described, ledger_of
from bot.settings import HostSettings
from data.db import sqlite_file
from data.db.location import is_postgres, sqlite_path
from data.db.survey import survey
from data.transfer.upgrade import upgrade

log = logging.getLogger(__name__)

# Every release has registered these commands, and another bot is unlikely to have them all.
_OUR_COMMANDS = {"newgame", "endgame", "leaderboard", "privacy"}


async def prepare_database(
    settings: HostSettings, application: discord.AppInfo | None = None
) -> None:
    """Check the database, and upgrade it if it is from an older release.

    If `application` is given, the database must belong to it. A refusal changes nothing.
    """
    location = settings.database
    async with ledger_of(location).one_at_a_time():
        if not is_postgres(location):
            await asyncio.to_thread(sqlite_file.refuse_damaged, sqlite_path(location))
        if application is not None:
            await check_owner(settings, application)
        log.info("The database is %s", described(location))
        await upgrade(backups_of(settings), datetime.now(UTC).date())


async def check_owner(settings: HostSettings, application: discord.AppInfo) -> None:
    """Refuse another application's database, and a new one for a bot that has run before."""
    location, name = settings.database, described(settings.database)
    found = await survey(location)
    if not found.version and await _has_run_before(settings):
        # We look again, since on a first start another shard's process may have been quicker.
        found = await survey(location)
        if not found.version:
            raise HostError(_lost_database(location))
    if found.owners and application.id not in found.owners:
        raise HostError(
            f"The database {name} belongs to another bot (application {min(found.owners)}), and "
            f"DISCORD_TOKEN is for {application.name} ({application.id}). Nothing was changed. "
            f"Check the token, or set STAMPEDE_DATABASE to give {application.name} its own file. "
            "If it is to replace the other bot, run `stampede take-over`."
        )


async def _has_run_before(settings: HostSettings) -> bool:
    if ledger_of(settings.database).progress() > 0:
        return True
    return await connection.command_names(settings) >= _OUR_COMMANDS


def _lost_database(location: str) -> str:
    in_docker = "docker compose run --rm stampede"
    if is_postgres(location):
        in_docker = "docker compose --file compose.postgres.yaml run --rm shard-0"
    return (
        f"This bot has run before, but its database {described(location)} is missing or empty. "
        "If its data is elsewhere, set STAMPEDE_DATABASE to that (with Docker Compose, set "
        "COMPOSE_PROJECT_NAME in .env to the name of the folder that it ran in). "
        "To go on from a backup, run `stampede restore FILE` "
        f"(in Docker, `{in_docker.replace('--rm', '--rm -T')} restore - --yes <FILE`). "
        "If you only tried the bot out before, or want to begin again with no games, run "
        f"`stampede start-afresh` (in Docker, `{in_docker} start-afresh`; "
        "with start.py, `python start.py start-afresh`)."
    )
