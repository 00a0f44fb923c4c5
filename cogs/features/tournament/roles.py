"""Which role a tournament may ping. The bot lends nobody a right that they lack themselves."""

import discord

from cogs.platform.permissions import lacking
from cogs.platform.reply import Reply
from rules.features.tournament.state import PingedRole, Tournament
from rules.refusal import Refusal


def role_to_ping(reply: Reply, role: discord.Role | None) -> PingedRole:
    """Refuses unless both the organiser and the bot could ping the role in this channel."""
    if role is None:
        return PingedRole()
    if role.is_default():
        raise Refusal("tournament-role-everyone")
    if not role.mentionable:
        if lacking(reply.interaction.permissions, ["mention_everyone"]):
            raise Refusal("tournament-role-not-yours", mention=role.mention)
        if lacking(reply.interaction.app_permissions, ["mention_everyone"]):
            raise Refusal("tournament-role-not-mine", mention=role.mention)
    return PingedRole(role.id, is_guarded=not role.mentionable)


def pinged_role(client: discord.Client, tournament: Tournament) -> discord.Role | None:
    """The tournament's role, unless it has since been deleted, or closed to mentions."""
    guild = client.get_guild(tournament.guild_id)
    role = guild.get_role(tournament.role_id) if guild else None
    return role if role and (role.mentionable or tournament.role_is_guarded) else None
