"""What people in a list are called today."""

import asyncio
import logging

import discord

from cogs.edge.failures import UNDELIVERED, brief
from cogs.edge.rates import Rate, Throttle
from cogs.edge.reply import Reply
from rules.engine import Engine

log = logging.getLogger(__name__)

_ASKING_SECONDS = 1
_ASKS = Rate(burst=30, per_second=0.5)
"""The gateway takes 120 commands a minute."""


class Nicknames:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client, self._engine = client, engine
        self._asks = Throttle(_ASKS)

    async def today(self, reply: Reply, stored: dict[int, str]) -> dict[int, str]:
        """As they are today. Without a privileged intent, no event tells of a new nickname."""
        guild, members = self._client.get_guild(reply.guild_id), [reply.interaction.user]
        if guild and stored and self._asks.allows(guild.shard_id):
            try:
                async with asyncio.timeout(_ASKING_SECONDS):
                    members += await guild.query_members(user_ids=[*stored], limit=100, cache=False)
            except (*UNDELIVERED, discord.ConnectionClosed) as error:
                log.info("Nicknames could not be looked up (%s)", brief(error))
        new = {
            m.id: m.display_name
            for m in members
            if stored.get(m.id, m.display_name) != m.display_name
        }
        if new:
            await self._engine.ratings.rename(reply.guild_id, new)
        return stored | new
