"""Where a tournament can be held."""

from collections.abc import Sequence

import discord

from cogs.platform import permissions
from rules.features.tournament.tournament import Thread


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
    return permissions.lacking(has, needed)
