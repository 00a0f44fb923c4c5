"""Who may organise a tournament, and what the bot needs in order to hold one."""

import discord

from cogs.platform.permissions import lacking, require_server
from cogs.platform.reply import Reply
from rules.refusal import Refusal


def require_organiser(reply: Reply) -> None:
    """Anyone with Manage Events may organise, so that no tournament depends on one person."""
    require_server(reply)
    if lacking(reply.interaction.permissions, ["manage_events"]):
        raise Refusal("organisers-only")


def lacking_for_tournament(has: discord.Permissions) -> list[str]:
    """The permissions that the bot lacks for holding a tournament in a channel."""
    needed = ["view_channel", "send_messages", "send_messages_in_threads", "create_public_threads"]
    return lacking(has, needed)
