"""Telling those who have asked for it that a lobby on their server has a free seat."""

import asyncio
import logging
from typing import Any

import discord

from cogs.cog import Cog, Services, click
from cogs.delivery.side_messages import nonce
from cogs.features.lobby_alerts import actions
from cogs.features.lobby_alerts.screens import lobby_alert
from cogs.features.settings.command import notifications_panel
from cogs.platform.failures import UNDELIVERED, brief
from cogs.platform.messages import mentioning, sent
from cogs.platform.periodic import every
from cogs.platform.permissions import require_server
from cogs.platform.reply import Reply
from rules.engine.store import Shards
from rules.features.lobby_alerts import LobbyAlerts
from rules.match import Match

log = logging.getLogger(__name__)

_MOST_A_ROUND = 8
"""The most lobbies in one round.

Each may need a look-up of members, and Discord limits those. This leaves some for the leaderboard.
"""


class LobbyAlertSender(Cog):
    def __init__(self, services: Services, alerts: LobbyAlerts) -> None:
        super().__init__(services)
        self._alerts = alerts

    @click(actions.lobby_alerts)
    async def switch(self, reply: Reply, on: bool) -> None:
        require_server(reply)
        if on:
            await self._alerts.subscribe(reply.guild_id, reply.user_id)
        else:
            await self._alerts.unsubscribe(reply.guild_id, reply.user_id)
        await reply.turn_page(await notifications_panel(self, reply))

    @every(20)
    async def send_due(self, shards: Shards) -> None:
        due = await self._alerts.due(shards, _MOST_A_ROUND)
        # The alerts are sent at the same time, so that one slow server holds up no other.
        outcomes = await asyncio.gather(*map(self._alert, due), return_exceptions=True)
        for failure in filter(None, outcomes):
            raise failure

    async def _alert(self, match: Match) -> None:
        if (user_ids := await self._recipients(match)) is None:
            return  # The next round asks again.
        if user_ids:
            await self._send(match, user_ids)
        else:
            await self._alerts.pass_over(match)

    async def _recipients(self, match: Match) -> list[int] | None:
        """The subscribers who can see the lobby, or None if Discord does not say."""
        alerts, guild = self._alerts, self.client.get_guild(match.origin.guild_id)
        channel = guild and guild.get_channel_or_thread(match.origin.channel_id)
        if not (guild and channel and (audience := await alerts.audience(match))):
            return []
        # A mention would add people to a private thread, so it gets no alert.
        if isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent):
            return []
        # Discord hides who can see a channel that the bot cannot, and would refuse the alert.
        if not channel.permissions_for(guild.me).view_channel:
            return []
        if (members := await self.nicknames.members(guild.id, audience)) is None:
            return None
        await alerts.unsubscribe(guild.id, *(one for one in audience if one not in members))
        return [
            one
            for one in audience
            if one in members and channel.permissions_for(members[one]).view_channel
        ]

    async def _send(self, match: Match, user_ids: list[int]) -> None:
        await self.pacer.wait_low_priority()
        if not (told := await self._alerts.claim(match, user_ids)):
            return
        screen = lobby_alert(self.engine.matches.newest(match).seen_by(None), told)
        message: dict[str, Any] = sent(screen) | {"allowed_mentions": mentioning(told)}
        channel = self.client.get_partial_messageable(match.origin.channel_id)
        try:
            await channel.send(**message, nonce=nonce("lobby", match.id))
        except UNDELIVERED as error:
            log.info("A lobby alert failed (%s)", brief(error))
