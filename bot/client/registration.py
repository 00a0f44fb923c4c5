"""The commands are registered with Discord only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from cogs.platform.failures import UNDELIVERED, brief, refused
from cogs.ui.words import mention_commands
from rules.engine.store import HostingStore

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]
Listed = list[app_commands.AppCommand]


def offers_user_install(application: discord.AppInfo | None) -> bool:
    return application is not None and application.user_integration_config is not None


def fit_to_application(tree: Tree) -> None:
    if not offers_user_install(tree.client.application):
        _withdraw_from_user_installs(tree)


async def fingerprint(tree: Tree) -> str:
    assert tree.translator is not None
    payload = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    return hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()


async def up_to_date(tree: Tree, store: HostingStore, registered: Listed) -> bool:
    """Compare with our note and with Discord's list, which another program may have changed."""
    ours = {command.name for command in tree.get_commands()}
    if {command.name for command in registered} != ours:
        return False
    return await store.note(_key(tree)) == await fingerprint(tree)


async def sync(tree: Tree, store: HostingStore, *, register: bool) -> bool:
    """Fetch the commands' IDs, registering them first if need be, and return whether it got any.

    A failure is only logged, because running games need no commands.
    """
    try:
        registered = await tree.fetch_commands()
        if register and not await up_to_date(tree, store, registered):
            registered = await _register(tree)
            await store.save_note(_key(tree), await fingerprint(tree))
            log.info("Registered %d commands", len(tree.get_commands()))
        mention_commands({command.name: command.id for command in registered})
        return bool(registered)
    except UNDELIVERED as error:
        log.error("Commands could not be registered (%s); a restart tries again", brief(error))
        return False


async def _register(tree: Tree) -> Listed:
    try:
        return await tree.sync()
    except discord.HTTPException as error:
        if not (refused(error) and _withdraw_from_user_installs(tree)):
            raise
        log.warning("Commands were refused (%s); trying without User Install", brief(error))
    return await tree.sync()


def _withdraw_from_user_installs(tree: Tree) -> bool:
    """Stop offering commands to user installs, and return whether any was offered.

    If User Install is off in the portal, one such command makes Discord refuse the whole list.
    """
    offered = [c for c in tree.get_commands() if c.allowed_installs and c.allowed_installs.user]
    for command in offered:
        command.allowed_installs = command.allowed_contexts = None
    return bool(offered)


def _key(tree: Tree) -> str:
    return f"commands of {tree.client.application_id}"
