"""Which people in a list are still on a server, and what they are called today."""

import asyncio
import logging
from collections.abc import Collection

import discord

from cogs.platform.failures import UNDELIVERED, brief
from cogs.platform.rates import Rate, Throttle

log = logging.getLogger(__name__)

_ASKING_SECONDS = 1
_MOST_ASKED = 100
_ASKS = Rate(burst=30, per_second=0.5)
"""The gateway takes 120 commands a minute."""


class Nicknames:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._asks = Throttle(_ASKS)

    async def members(
        self, guild_id: int, user_ids: Collection[int]
    ) -> dict[int, discord.Member] | None:
        """Which of the first 100 of these people are on the server. None if Discord won't say."""
        guild, asked = self._client.get_guild(guild_id), [*user_ids][:_MOST_ASKED]
        if guild and asked and self._asks.allows(guild.shard_id):
            try:
                async with asyncio.timeout(_ASKING_SECONDS):
                    found = await guild.query_members(user_ids=asked, limit=len(asked), cache=False)
                return {member.id: member for member in found}
            except (*UNDELIVERED, discord.ConnectionClosed) as error:
                log.info("Nicknames could not be looked up (%s)", brief(error))
        return None
