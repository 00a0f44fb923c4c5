"""Who may do what: the bot's own permissions, and those of a server's managers."""

import discord

from cogs.edge.reply import Reply
from rules.refusal import Refusal

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
_IN_CHANNEL = ("view_channel", "send_messages")
_IN_THREAD = ("view_channel", "send_messages_in_threads")
_THREADS, _VOICES = (10, 11, 12), (2, 13)  # Discord's types of channel.


def missing(reply: Reply, *, new_thread: bool = False) -> str:
    """The names of the permissions that a game here needs and the bot lacks; empty if none."""
    interaction = reply.interaction
    if interaction.guild_id is None:
        return ""
    needed: tuple[str, ...] = _IN_CHANNEL
    if new_thread:
        in_forum = isinstance(thread_parent(reply), discord.ForumChannel)
        needed = (*_IN_THREAD, "send_messages" if in_forum else "create_public_threads")
    elif reply.channel_type in _THREADS:
        needed = _IN_THREAD
    elif reply.channel_type in _VOICES:
        needed = (*_IN_CHANNEL, "connect")
    has = interaction.app_permissions
    lacking = [name for name in needed if not (getattr(has, name) or has.administrator)]
    return ", ".join([reply.words(f"permission-{name.replace('_', '-')}") for name in lacking])


def thread_parent(reply: Reply) -> discord.TextChannel | discord.ForumChannel | None:
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel | discord.ForumChannel) else None


def require_server(reply: Reply) -> None:
    if reply.interaction.guild_id is None:
        raise Refusal("servers-only")


def require_manager(reply: Reply) -> None:
    """Checked at every click: a panel outlives the permission of the one who opened it."""
    require_server(reply)
    if not is_manager(reply):
        raise Refusal("managers-only")


def is_manager(reply: Reply) -> bool:
    has = reply.interaction.permissions
    return reply.interaction.guild_id is not None and (has.manage_guild or has.administrator)


def is_moderator(reply: Reply) -> bool:
    has = reply.interaction.permissions
    return has.manage_messages or has.administrator
