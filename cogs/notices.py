"""Telling those who have asked for it that a lobby on their server has a free seat."""

import asyncio
import logging
from typing import Any

import discord

from cogs.edge.cog import Cog, every
from cogs.edge.errands import nonce
from cogs.edge.failures import UNDELIVERED, brief
from cogs.edge.surface import mentioning, sent
from cogs.screens.notices import lobby_notice
from rules.engine.match import Match
from rules.engine.store import Shards

log = logging.getLogger(__name__)

_MOST_A_ROUND = 8
"""Each may take one look-up of members, of which this leaves some for the leaderboard."""


class LobbyNotices(Cog):
    @every(20)
    async def tell(self, shards: Shards) -> None:
        due = await self.engine.notices.due(shards, _MOST_A_ROUND)
        # Side by side, so that a server that does not answer holds up no other.
        outcomes = await asyncio.gather(*map(self._tell_of, due), return_exceptions=True)
        for failure in filter(None, outcomes):
            raise failure

    async def _tell_of(self, match: Match) -> None:
        if (user_ids := await self._onlookers(match)) is None:
            return  # The next round asks again.
        if user_ids:
            await self._send(match, user_ids)
        else:
            await self.engine.notices.pass_over(match)

    async def _onlookers(self, match: Match) -> list[int] | None:
        """The subscribers who can see the lobby, or None if Discord does not say."""
        notices, guild = self.engine.notices, self.client.get_guild(match.origin.guild_id)
        channel = guild and guild.get_channel_or_thread(match.origin.channel_id)
        if not (guild and channel and (audience := await notices.audience(match))):
            return []
        # A mention would let them into a private thread.
        if isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent):
            return []
        # Discord hides who can see a channel that the bot cannot, and would refuse the notice.
        if not channel.permissions_for(guild.me).view_channel:
            return []
        if (members := await self.nicknames.members(guild.id, audience)) is None:
            return None
        await notices.unsubscribe(guild.id, *(one for one in audience if one not in members))
        return [
            one
            for one in audience
            if one in members and channel.permissions_for(members[one]).view_channel
        ]

    async def _send(self, match: Match, user_ids: list[int]) -> None:
        await self.budget.spend_spare()
        if not (told := await self.engine.notices.claim(match, user_ids)):
            return
        screen = lobby_notice(self.engine.matches.newest(match).seen_by(None), told)
        message: dict[str, Any] = sent(screen) | {"allowed_mentions": mentioning(told)}
        channel = self.client.get_partial_messageable(match.origin.channel_id)
        try:
            await channel.send(**message, nonce=nonce("lobby", match.id))
        except UNDELIVERED as error:
            log.info("A lobby notice failed (%s)", brief(error))
