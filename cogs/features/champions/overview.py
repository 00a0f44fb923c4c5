"""Finds out how things stand with a server's champions, and what keeps the bot from its work."""

import discord

from cogs.features.champions.role_checks import Obstacle, obstacle_to_giving, obstacle_to_taking
from cogs.features.champions.screens import Overview
from cogs.platform.permissions import lacking, named
from cogs.platform.reply import Reply
from cogs.ui.words import Words
from rules.features.champions.roles import Holding, RoleStore
from rules.features.champions.titles import Titles
from rules.refusal import Refusal


def server_of(reply: Reply) -> discord.Guild:
    guild = reply.interaction.client.get_guild(reply.guild_id)
    if guild is None or guild.unavailable:
        raise Refusal("champions-no-server")
    return guild


def lacking_to_post(channel: discord.abc.GuildChannel, words: Words) -> str:
    """The names of the permissions that the bot needs there and lacks; empty if none."""
    has = channel.permissions_for(channel.guild.me)
    return named(lacking(has, ("view_channel", "send_messages")), words)


async def overview_of(
    guild: discord.Guild,
    titles: Titles,
    store: RoleStore,
    words: Words,
    new_role: discord.Role | None = None,
) -> Overview:
    """`new_role` has just been made, and may not have reached the cache yet."""
    choices, holders = await store.choices(guild.id), await store.holders(guild.id)
    by_game = await titles.champions_by_game(guild.id)
    names = {each.user_id: each.name for won in by_game.values() for each in won}
    channel, role = guild.get_channel(choices.channel_id), guild.get_role(choices.role_id)
    obstacle = obstacle_to_giving(guild, new_role or role, choices.made_role_id)
    current = [h for h in holders if h.role_id == choices.role_id and h.user_id in names]
    former = [h for h in holders if h not in current and h.holding is not Holding.LEFT]
    stuck = {obstacle_to_taking(guild, guild.get_role(each.role_id)) for each in former}
    return Overview(
        champions=by_game,
        channel_id=choices.channel_id,
        channel_deleted=bool(choices.channel_id) and channel is None,
        channel_lacks=lacking_to_post(channel, words) if channel else "",
        no_pictures=channel is not None and not channel.permissions_for(guild.me).attach_files,
        role_id=choices.role_id,
        obstacle=obstacle if choices.role_id else None,
        left=[names[each.user_id] for each in current if each.holding is Holding.LEFT],
        still_holding=bool(stuck - {None, Obstacle.DELETED}),
        may_manage_roles=guild.me.guild_permissions.manage_roles,
    )
