"""Who may do what: the bot's own permissions, and those of the person whom it answers.

A person's permissions are checked at every click, because they may have lost them since they opened
the panel.
"""

from collections.abc import Iterable

import discord

from cogs.platform.reply import Reply
from cogs.ui.words import Words
from rules.match.parts import NO_SERVER
from rules.refusal import Refusal

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
OPTIONAL = {
    "create_events": "lists each game night among the server's events",
    "manage_roles": "hands a champion's role from one winner to the next",
}
"""What each optional permission adds, for the host. Everything else works without them."""
_IN_CHANNEL = ("view_channel", "send_messages")
_IN_THREAD = ("view_channel", "send_messages_in_threads")
_THREADS, _VOICES = (10, 11, 12), (2, 13)  # These are Discord's numbers for the types of channel.


def missing(reply: Reply, *, new_thread: bool = False) -> str:
    """The names of the permissions that a game here needs and the bot lacks; empty if none."""
    if reply.guild_id == NO_SERVER:
        return ""
    needed: tuple[str, ...] = _IN_CHANNEL
    if new_thread:
        in_forum = isinstance(thread_parent(reply), discord.ForumChannel)
        needed = (*_IN_THREAD, "send_messages" if in_forum else "create_public_threads")
    elif reply.channel_type in _THREADS:
        needed = _IN_THREAD
    elif reply.channel_type in _VOICES:
        needed = (*_IN_CHANNEL, "connect")
    names = lacking(reply.interaction.app_permissions, needed)
    return named(names, reply.words) if names else ""


def lacking(has: discord.Permissions, needed: Iterable[str]) -> list[str]:
    return [name for name in needed if not (getattr(has, name) or has.administrator)]


def named(names: Iterable[str], words: Words) -> str:
    return ", ".join(words(f"permission-{name.replace('_', '-')}") for name in names)


def may_write(reply: Reply) -> bool:
    """Whether this person may send a message here."""
    send = "send_messages_in_threads" if reply.channel_type in _THREADS else "send_messages"
    return not (reply.interaction.guild_id and lacking(reply.interaction.permissions, [send]))


def answers_are_private(reply: Reply) -> bool:
    """In a server where the bot is absent, it has only the rights of the person it answers."""
    if not (reply.bot_is_absent and reply.interaction.guild_id):
        return False
    has = reply.interaction.permissions
    return not (has.administrator or (has.use_external_apps and may_write(reply)))


def require_public_answers(reply: Reply) -> None:
    if answers_are_private(reply):
        raise Refusal("answers-private")


def thread_parent(reply: Reply) -> discord.TextChannel | discord.ForumChannel | None:
    """The channel in which a new thread would be opened, or None if it cannot have threads."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel | discord.ForumChannel) else None


def require_server(reply: Reply) -> None:
    if reply.guild_id == NO_SERVER:
        raise Refusal("servers-only")


def require_manager(reply: Reply) -> None:
    require_server(reply)
    if not is_manager(reply):
        raise Refusal("managers-only")


def require_moderator(reply: Reply) -> None:
    require_server(reply)
    if not is_moderator(reply):
        raise Refusal("moderators-only")


def is_manager(reply: Reply) -> bool:
    has = reply.interaction.permissions
    return reply.guild_id != NO_SERVER and (has.manage_guild or has.administrator)


def is_moderator(reply: Reply) -> bool:
    has = reply.interaction.permissions
    return has.manage_messages or has.administrator
