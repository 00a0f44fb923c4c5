"""Who may organise a contest, and what the bot needs in order to hold one."""

import discord

from cogs.platform import places
from cogs.platform.permissions import lacking, named, require_server
from cogs.platform.rates import Pacer
from cogs.platform.reply import Reply
from rules.engine.preferences import ServerSettings
from rules.match.parts import Origin
from rules.refusal import Refusal


def is_organiser(reply: Reply) -> bool:
    """Anyone with Manage Events may organise, so that no contest depends on one person."""
    return not lacking(reply.interaction.permissions, ["manage_events"])


def require_organiser(reply: Reply) -> None:
    require_server(reply)
    if not is_organiser(reply):
        raise Refusal("organisers-only")


def lacking_for_contest(has: discord.Permissions) -> list[str]:
    """The permissions that the bot lacks for holding a contest in a channel."""
    needed = ["view_channel", "send_messages", "send_messages_in_threads", "create_public_threads"]
    return lacking(has, needed)


def contest_channel(reply: Reply) -> int:
    """The channel whose contest a command is about. It may be used in a table's thread, too."""
    channel = reply.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id


async def contest_origin(reply: Reply, settings: ServerSettings, pacer: Pacer) -> Origin:
    """The origin for a new contest in this channel. Refuses if none can be held here."""
    places.require_allowed(reply, settings)
    await places.require_access(reply, pacer, new_thread=True)
    if not isinstance(reply.interaction.channel, discord.TextChannel):
        raise Refusal("contest-channel")
    if missing := lacking_for_contest(reply.interaction.app_permissions):
        raise Refusal("missing-permissions", permissions=named(missing, reply.words))
    return Origin(reply.guild_id, reply.channel_id, reply.server_language(settings))
