"""Which of the bot's commands a person has, in the place where they are."""

from typing import Any, cast

from discord import app_commands
from discord.ext import commands

from cogs.platform.permissions import lacking
from cogs.platform.reply import Reply


def works_anywhere(command: app_commands.Command[Any, ..., Any]) -> bool:
    return "anywhere" in command.extras


def can_use(reply: Reply, name: str) -> bool:
    """Judge by how the command is registered.

    A server can also give or deny a command to a role, but an interaction does not reveal that.
    """
    interaction = reply.interaction
    command = cast(commands.Bot, interaction.client).tree.get_command(name)
    if not isinstance(command, app_commands.Command):
        return False
    if reply.bot_is_absent:
        return reply.has_own_install and works_anywhere(command)
    if interaction.guild_id is None:
        return command.allowed_contexts is None or command.allowed_contexts.dm_channel
    needed = [permission for permission, on in command.default_permissions or () if on]
    return not lacking(interaction.permissions, needed)
