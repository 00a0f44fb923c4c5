"""What the bot needs to be allowed, and naming what it lacks."""

import discord

from cogs.edge.reply import Reply

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
_IN_CHANNEL = ("view_channel", "send_messages")
_IN_THREAD = ("view_channel", "send_messages_in_threads")
_FOR_NEW_THREAD = (*_IN_THREAD, "create_public_threads")


def missing(reply: Reply, *, new_thread: bool = False) -> str:
    """The names of the permissions that a game here needs and the bot lacks; empty if none."""
    interaction = reply.interaction
    if interaction.guild_id is None:
        return ""
    needed: tuple[str, ...] = _IN_CHANNEL
    if isinstance(interaction.channel, discord.Thread):
        needed = _IN_THREAD
    elif new_thread:
        needed = _FOR_NEW_THREAD
    has = interaction.app_permissions
    lacking = [name for name in needed if not (getattr(has, name) or has.administrator)]
    return ", ".join([reply.words(f"permission-{name.replace('_', '-')}") for name in lacking])
