"""The controls with which a manager chooses the month's channel and the champion's role."""

import logging

import discord

from cogs.cog import Cog, Services, click
from cogs.features.champions import actions
from cogs.features.champions.overview import lacking_to_post, overview_of, server_of
from cogs.features.champions.role_checks import Obstacle, could_give, obstacle_to_giving
from cogs.features.champions.screens import champions_panel
from cogs.platform.failures import UNDELIVERED, brief
from cogs.platform.permissions import require_manager
from cogs.platform.reply import Reply
from cogs.ui.parts import BRAND
from cogs.ui.words import Words
from rules.features.champions.roles import RoleStore
from rules.features.champions.titles import Titles
from rules.refusal import Refusal

log = logging.getLogger(__name__)


class ChampionsPanel(Cog):
    def __init__(self, services: Services, titles: Titles, store: RoleStore) -> None:
        super().__init__(services)
        self._titles = titles
        self._store = store

    @click(actions.champions)
    async def open(self, reply: Reply) -> None:
        require_manager(reply)
        await self._redraw(reply)

    @click(actions.month_channel)
    async def choose_channel(self, reply: Reply) -> None:
        require_manager(reply)
        if channel_id := _chosen_id(reply):
            channel = server_of(reply).get_channel(channel_id)
            if not isinstance(channel, discord.TextChannel):
                raise Refusal("old-button")
            if names := lacking_to_post(channel, reply.words):
                raise Refusal("champions-channel", channel=channel.mention, permissions=names)
        await self._store.choose_channel(reply.guild_id, channel_id)
        await self._redraw(reply)

    @click(actions.choose_role)
    async def choose_role(self, reply: Reply) -> None:
        require_manager(reply)
        if role_id := _chosen_id(reply):
            guild = server_of(reply)
            role, choices = guild.get_role(role_id), await self._store.choices(guild.id)
            _require_could_give(reply, role)
            if obstacle := obstacle_to_giving(guild, role, choices.made_role_id):
                raise Refusal(f"role-{obstacle}")
        await self._store.choose_role(reply.guild_id, role_id)
        await self._redraw(reply)

    @click(actions.make_role)
    async def make_role(self, reply: Reply) -> None:
        """A role that the bot has made before is used again, if it is still fit for it."""
        require_manager(reply)
        guild = server_of(reply)
        made_role_id = (await self._store.choices(guild.id)).made_role_id
        role = guild.get_role(made_role_id)
        if role is None or obstacle_to_giving(guild, role, made_role_id):
            _require_could_give(reply, None)
            role = await self._new_role(reply, guild)
            await self._store.note_made_role(guild.id, role.id)
        else:
            _require_could_give(reply, role)
        await self._store.choose_role(guild.id, role.id)
        await self._redraw(reply, role)

    async def _new_role(self, reply: Reply, guild: discord.Guild) -> discord.Role:
        if not guild.me.guild_permissions.manage_roles:
            raise Refusal(f"role-{Obstacle.NO_PERMISSION}")
        self.dispatcher.charge_heavy(reply)
        words = Words(reply.server_language(await self.engine.settings.of_server(guild.id)))
        await self.pacer.wait()
        try:
            return await guild.create_role(
                name=words("champions-role-name"),
                permissions=discord.Permissions.none(),
                colour=BRAND,
                reason=words("champions-audit"),
            )
        except UNDELIVERED as error:
            log.info("A role could not be made in server %d (%s)", guild.id, brief(error))
            raise Refusal("role-not-made") from None

    async def _redraw(self, reply: Reply, new_role: discord.Role | None = None) -> None:
        guild, words = server_of(reply), reply.words
        overview = await overview_of(guild, self._titles, self._store, words, new_role)
        await reply.update(champions_panel(overview, words))


def _chosen_id(reply: Reply) -> int:
    return int(reply.values[0]) if reply.values else 0


def _require_could_give(reply: Reply, role: discord.Role | None) -> None:
    person = reply.interaction.user
    if not (isinstance(person, discord.Member) and could_give(person, role)):
        raise Refusal("role-not-yours")
