"""Whether a game can be played in a place, and opening a thread for one."""

import logging
import math

import discord

from cogs.platform import permissions
from cogs.platform.failures import (
    CHANNEL_GONE,
    NO_ACCESS,
    TAG_REQUIRED,
    UNDELIVERED,
    brief,
    code_of,
    refused,
)
from cogs.platform.rates import Pacer
from cogs.platform.reply import Reply
from rules.engine.preferences import ServerSettings
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_MOST_NAMED = 10
"""A refusal names at most this many of the channels in which one could play instead."""


def is_deleted(reply: Reply, channel_id: int) -> bool:
    """Whether this server no longer has the channel, which must not be a thread.

    Discord lists all of a server's channels when the bot connects, even hidden ones. So this also
    knows of those that were deleted while the bot was down.
    """
    guild = reply.interaction.client.get_guild(reply.guild_id)
    return guild is not None and not guild.unavailable and guild.get_channel(channel_id) is None


def allowed_channels(reply: Reply, settings: ServerSettings) -> list[int]:
    """The channels to which games are limited. A deleted one limits nothing."""
    return [each for each in settings.channels if not is_deleted(reply, each)]


def require_allowed(reply: Reply, settings: ServerSettings) -> None:
    """A channel is allowed if it is listed, or its parent or its category is."""
    channel, allowed = reply.interaction.channel, allowed_channels(reply, settings)
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    here = {reply.channel_id, getattr(channel, "parent_id", 0), getattr(parent, "category_id", 0)}
    if not allowed or not here.isdisjoint(allowed):
        return
    if usable := _seen_by_both(reply, allowed)[:_MOST_NAMED]:
        raise Refusal("channel-not-allowed", channels=", ".join(f"<#{each}>" for each in usable))
    raise Refusal("channels-out-of-sight")


def _seen_by_both(reply: Reply, allowed: list[int]) -> list[int]:
    """The allowed channels that the person and the bot can see. A category stands for its own."""
    guild, person = reply.interaction.client.get_guild(reply.guild_id), reply.interaction.user
    if guild is None or guild.unavailable or not isinstance(person, discord.Member):
        return allowed
    return [
        channel.id
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel)
        and (channel.id in allowed or channel.category_id in allowed)
        and all(channel.permissions_for(each).view_channel for each in (person, guild.me))
    ]


async def require_reach(reply: Reply, pacer: Pacer, *, new_thread: bool) -> None:
    """Refuse unless the bot can post here. Clicks work without that, but timers and pings don't."""
    await require_access(reply, pacer, new_thread=new_thread)
    if lacking := permissions.missing(reply, new_thread=new_thread):
        raise Refusal("missing-permissions", permissions=lacking)


async def require_access(reply: Reply, pacer: Pacer, *, new_thread: bool) -> None:
    """Refuse if the bot is not in this server or private thread. In doubt, it asks Discord."""
    client, guild_id = reply.interaction.client, reply.interaction.guild_id
    stranger = guild_id is not None and client.get_guild(guild_id) is None
    if stranger or (_private_thread(reply) and not new_thread):
        await pacer.wait()
        try:
            await client.fetch_channel(reply.channel_id)
        except UNDELIVERED as error:
            if code_of(error) in (NO_ACCESS, CHANNEL_GONE):
                bot_id = reply.interaction.application_id
                url = discord.utils.oauth_url(bot_id, permissions=permissions.INVITE)
                code = "not-in-server" if stranger else "not-in-thread"
                raise Refusal(code, url=url, bot=f"<@{bot_id}>") from None


async def require_answerable(reply: Reply, pacer: Pacer, who: discord.abc.User) -> None:
    """Refuse a challenge that `who` could not accept, since it would only block the channel."""
    if who.id == reply.user_id:
        raise Refusal("challenge-self")
    if who.bot:
        raise Refusal("challenge-bot")
    if not reply.with_others:
        raise Refusal("challenge-in-dm")
    if reply.interaction.guild_id is None:
        return  # Discord does not say who is in a DM between people.
    if not isinstance(who, discord.Member):
        raise Refusal("challenge-stranger")
    has = who.resolved_permissions
    if (
        who.pending
        or who.is_timed_out()
        or not (has is None or has.view_channel or has.administrator)
    ):
        raise Refusal("challenge-shut-out")
    if not reply.bot_is_absent and (thread := _private_thread(reply)):
        await pacer.wait()
        try:
            await thread.fetch_member(who.id)
        except UNDELIVERED as error:
            if isinstance(error, discord.NotFound):
                raise Refusal("challenge-shut-out") from None


async def open_thread(reply: Reply, pacer: Pacer, name: str, plain_name: str, pitch: str) -> int:
    """Open a thread and return its ID.

    If Discord refuses, try once more with `plain_name`, which holds no player's name, and with a
    tag if the forum requires one.
    """
    parent = permissions.thread_parent(reply)
    if parent is None:
        raise Refusal("no-thread")
    try:
        await pacer.wait()
        try:
            return await create_thread(parent, name, pitch, tagged=False)
        except discord.HTTPException as error:
            if not refused(error):
                raise
            log.info("A thread was refused (%s); trying once more", brief(error))
            tagged = error.code == TAG_REQUIRED
        await pacer.wait()
        return await create_thread(parent, plain_name, pitch, tagged=tagged)
    except UNDELIVERED as error:
        log.warning("A thread could not be opened in %d (%s)", parent.id, brief(error))
        if isinstance(error, discord.RateLimited):
            # Rounding first keeps 300.001 seconds from becoming six minutes.
            minutes = math.ceil(round(error.retry_after) / 60)
            raise Refusal("thread-later", count=minutes) from None
        raise Refusal("no-thread") from None


async def create_thread(
    parent: discord.TextChannel | discord.ForumChannel, name: str, pitch: str, *, tagged: bool
) -> int:
    if isinstance(parent, discord.ForumChannel):
        free = [tag for tag in parent.available_tags if not tag.moderated]
        tags = (free or [*parent.available_tags])[:1] if tagged or parent.flags.require_tag else []
        return (await parent.create_thread(name=name, content=pitch, applied_tags=tags)).thread.id
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    return (await parent.create_thread(name=name, type=kind)).id


def _private_thread(reply: Reply) -> discord.Thread | None:
    channel = reply.interaction.channel
    return channel if isinstance(channel, discord.Thread) and channel.is_private() else None
