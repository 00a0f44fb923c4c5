"""Whether a role is harmless enough to be a prize, and who may make it one."""

from enum import StrEnum

import discord


class Obstacle(StrEnum):
    """Why the bot will not give a role."""

    NO_PERMISSION = "no-permission"
    DELETED = "deleted"
    NOT_GIVABLE = "not-givable"
    TOO_HIGH = "too-high"
    POWERS = "powers"
    OVERWRITES = "overwrites"
    UNSEEN = "unseen"


def obstacle_to_taking(guild: discord.Guild, role: discord.Role | None) -> Obstacle | None:
    if role is None:
        return Obstacle.DELETED
    if not guild.me.guild_permissions.manage_roles:
        return Obstacle.NO_PERMISSION
    if role.is_default() or role.managed:
        return Obstacle.NOT_GIVABLE
    return Obstacle.TOO_HIGH if role >= guild.me.top_role else None


def obstacle_to_giving(
    guild: discord.Guild, role: discord.Role | None, made_role_id: int
) -> Obstacle | None:
    """`made_role_id` is the role that the bot has made itself, if any."""
    if (obstacle := obstacle_to_taking(guild, role)) or role is None:
        return obstacle
    if role.permissions.value:
        return Obstacle.POWERS
    # An overwrite that only denies counts too, or winning could mute somebody.
    if any(not channel.overwrites_for(role).is_empty() for channel in guild.channels):
        return Obstacle.OVERWRITES
    # Discord withholds the overwrites of a channel that the bot cannot see. Any role that was there
    # before might be the key to it.
    if role.id != made_role_id and any(map(_is_hidden, guild.channels)):
        return Obstacle.UNSEEN
    return None


def could_give(member: discord.Member, role: discord.Role | None) -> bool:
    """Whether Discord would let them give this role by hand, or a new one if it is None.

    An interaction's permissions will not do, because a channel's overwrite can add Manage Roles.
    """
    if member.id == member.guild.owner_id:
        return True
    below = role or member.guild.default_role
    return member.guild_permissions.manage_roles and member.top_role > below


def _is_hidden(channel: discord.abc.GuildChannel) -> bool:
    is_category = isinstance(channel, discord.CategoryChannel)
    return not (is_category or channel.permissions_for(channel.guild.me).view_channel)
