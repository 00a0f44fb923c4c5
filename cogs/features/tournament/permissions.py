"""Who may organise a tournament, and what the bot needs in order to hold one."""

from collections.abc import Sequence

import discord

from cogs.platform.permissions import lacking, require_server
from cogs.platform.reply import Reply
from rules.features.tournament.state import Thread
from rules.refusal import Refusal


def require_organiser(reply: Reply) -> None:
    """Anyone with Manage Events may organise, so that no tournament depends on one person."""
    require_server(reply)
    if lacking(reply.interaction.permissions, ["manage_events"]):
        raise Refusal("organisers-only")


def is_own_table(channel_id: int, threads: Sequence[Thread]) -> bool:
    """Whether the channel itself is the only table. The demo does this, as it shows no threads."""
    return any(thread.id == channel_id for thread in threads)


def lacking_for_tournament(
    has: discord.Permissions, channel_id: int, threads: Sequence[Thread]
) -> list[str]:
    """The permissions that the bot lacks for holding a tournament in this channel."""
    needed = ["view_channel", "send_messages"]
    if not is_own_table(channel_id, threads):
        needed += ["send_messages_in_threads", "create_public_threads"]
    return lacking(has, needed)
