"""Telling Discord of the commands, only when they have changed."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from cogs.edge.failures import UNDELIVERED, brief
from cogs.words import mention_commands
from rules.engine.store import HostingStore

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]
Listed = list[app_commands.AppCommand]


async def fingerprint(tree: Tree) -> str:
    assert tree.translator is not None
    payload = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    return hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()


async def up_to_date(tree: Tree, store: HostingStore, registered: Listed) -> bool:
    """Discord's list is looked at too, in case another program has used the same application."""
    ours = {command.name for command in tree.get_commands()}
    noted = await store.note(_key(tree)) == await fingerprint(tree)
    return noted and {command.name for command in registered} == ours


async def sync(tree: Tree, store: HostingStore, *, register: bool) -> bool:
    """Returns whether it learnt their IDs. A failure is only logged: running games need none."""
    try:
        registered = await tree.fetch_commands()
        if register and not await up_to_date(tree, store, registered):
            registered = await tree.sync()
            await store.save_note(_key(tree), await fingerprint(tree))
            log.info("Registered %d commands", len(tree.get_commands()))
        mention_commands({command.name: command.id for command in registered})
        return bool(registered)
    except UNDELIVERED as error:
        log.error("Commands could not be registered (%s); a restart tries again", brief(error))
        return False


def _key(tree: Tree) -> str:
    return f"commands of {tree.client.application_id}"
