"""The doctor checks here the token, the commands and the developer portal's switches."""

from collections.abc import AsyncIterator

import discord

from bot.client import Stampede, connection, now, registration
from bot.doctor.finding import FAIL, NOTE, OK, SKIP, Finding
from bot.errors import HostError
from bot.places import cache_dir
from bot.settings import HostSettings
from bot.wiring import features_on
from cogs.platform.emoji import check_tile_sets
from cogs.platform.permissions import INVITE
from data.db.database import CannotOpen, Database
from data.engine.store import store_on
from rules.analysis.analyst import Analyst
from rules.engine import Engine
from rules.engine.store import Shards, StoreError


class OfflineBot(Stampede):
    """This bot builds its commands but does not register them, and never opens the gateway."""

    async def setup_hook(self) -> None:
        await self.add_commands()


async def examine(settings: HostSettings, database: Database) -> AsyncIterator[Finding]:
    connection.configure(settings)
    engine = Engine(store_on(database), Analyst(cache_dir()), now)
    async with OfflineBot(engine, features_on(engine, database), Shards()) as bot:
        try:
            allowed = await connection.allowance(settings)
            async with connection.promptly():
                await bot.login(settings.required_token())
        except HostError as error:
            yield Finding(FAIL, "token", str(error))
            yield Finding(SKIP, "commands", "Discord must accept the token first.")
            return
        left = f"{allowed.logins_left:,} of {allowed.logins_a_day:,} logins are left today"
        yield Finding(OK, "token", f"Discord knows it as {bot.user}; {left}.")
        try:
            async with connection.promptly():
                finding = await _check_commands(bot)
        except (HostError, CannotOpen, StoreError) as error:
            finding = Finding(FAIL, "commands", f"They could not be checked: {error}")
        yield finding
        assert bot.application is not None
        yield _check_portal(bot.application, settings)
        yield _check_installation(bot.application)
        yield _check_user_install(bot.application)
        yield await _check_tiles(bot)
        yield Finding("", "invite", bot.invite_url)
        yield Finding("", "optional", bot.optional_invite)


async def _check_commands(bot: Stampede) -> Finding:
    hosting = bot.engine.hosting
    if await registration.up_to_date(bot.tree, hosting, await bot.tree.fetch_commands()):
        return Finding(OK, "commands", f"All {len(bot.tree.get_commands())} are registered.")
    if not await hosting.logins(since=0):
        return Finding(NOTE, "commands", "`stampede run` will register them when it starts.")
    text = "Discord's list is not this release's. Restart the bot (shard 0) to register them."
    return Finding(FAIL, "commands", text)


async def _check_tiles(bot: Stampede) -> Finding:
    try:
        async with connection.promptly():
            tile_sets = await check_tile_sets(bot)
    except HostError as error:
        return Finding(NOTE, "tiles", f"They could not be checked: {error}")
    missing = sum(len(tile_set.missing) for tile_set in tile_sets)
    have = ", ".join(
        f"{tile_set.game} {len(tile_set.markup)} of {len(tile_set.markup) + len(tile_set.missing)}"
        for tile_set in tile_sets
    )
    if not missing:
        return Finding(OK, "tiles", f"Discord has them all: {have}.")
    advice = "The bot uploads the rest while it runs."
    if missing > tile_sets[0].room:
        advice = f"Delete {missing - tile_sets[0].room} of the application's emoji to make room."
    return Finding(
        NOTE, "tiles", f"A game is drawn in plain emoji until its set is whole: {have}. {advice}"
    )


def _check_installation(application: discord.AppInfo) -> Finding:
    """Check the install settings, which the Add App button uses instead of our invite link."""
    where = "On the developer portal's Installation tab,"
    config = application.guild_integration_config
    if application.user_integration_config and not config:
        return Finding(FAIL, "install", f"No server can add the bot. {where} tick Guild Install.")
    defaults = (config and config.oauth2_install_params) or application.install_params
    if application.custom_install_url or not defaults:
        return Finding(OK, "install", "Servers can add the bot, with the invite link below.")
    has = INVITE if defaults.permissions.administrator else defaults.permissions
    lacking = ", ".join(name.replace("_", " ").title() for name, on in INVITE & ~has if on)
    if "bot" not in defaults.scopes:
        text = (
            f"Add App gives a server the commands without the bot. {where} add the scope `bot` "
            f"under Guild Install{lacking and f', with the permissions {lacking}'}."
        )
        return Finding(FAIL, "install", text)
    if lacking:
        text = f"Add App asks for too few permissions. {where} add {lacking} under Guild Install."
        return Finding(NOTE, "install", text)
    return Finding(OK, "install", "Add App brings the bot, with the permissions that it needs.")


def _check_user_install(application: discord.AppInfo) -> Finding:
    if registration.offers_user_install(application):
        url = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
        text = (
            f"People can add the bot to their account, to play anywhere: {url}&integration_type=1"
        )
        return Finding(OK, "accounts", text)
    text = (
        "User Install is off, so friends cannot play in their own DMs. On the developer portal's "
        "Installation tab, tick User Install, with the scope `applications.commands`. "
        "Then restart the bot."
    )
    return Finding(NOTE, "accounts", text)


def _check_portal(application: discord.AppInfo, settings: HostSettings) -> Finding:
    if application.interactions_endpoint_url:
        text = (
            "An Interactions Endpoint URL is set, so no command or click reaches the bot. "
            "Clear it under General Information in the developer portal."
        )
        return Finding(FAIL, "portal", text)
    if application.bot_require_code_grant:
        text = "The invite link cannot work. Turn off Requires OAuth2 Code Grant on the Bot page."
        return Finding(FAIL, "portal", text)
    if not (application.privacy_policy_url and settings.privacy_url):
        text = (
            "Discord's terms ask for a privacy policy. Link yours under General Information "
            "in the developer portal, and in STAMPEDE_PRIVACY_URL."
        )
        return Finding(NOTE, "portal", text)
    return Finding(OK, "portal", "Clicks come to the bot, and a privacy policy is linked.")
