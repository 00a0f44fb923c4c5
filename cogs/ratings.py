"""The leaderboard and statistics."""

import asyncio
import logging

import discord

from cogs.edge.cog import Cog, Services, chosen, command, game_option, servers_only
from cogs.edge.failures import UNDELIVERED, brief
from cogs.edge.permissions import require_server
from cogs.edge.rates import Rate, Throttle
from cogs.edge.reply import Reply
from cogs.screens import ratings
from cogs.words import Words
from rules.games import GAMES

log = logging.getLogger(__name__)

_ASKING_SECONDS = 1
_ASKS = Rate(burst=30, per_second=0.5)
"""The gateway takes 120 commands a minute."""


class Ratings(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._asks = Throttle(_ASKS)

    @servers_only
    @game_option
    @command("leaderboard")
    async def leaderboard(self, reply: Reply, game: str | None = None) -> None:
        require_server(reply)
        games, leaders_of = (
            [game] if (game := chosen(game, GAMES)) else GAMES,
            self.engine.ratings.leaders,
        )
        leaders = {name: await leaders_of(reply.guild_id, name) for name in games}
        names = await self._names(
            reply, {s.user_id: s.name for top in leaders.values() for s in top}
        )
        words = Words(reply.server_language(await self.engine.settings.of_server(reply.guild_id)))
        await reply.announce(ratings.leaderboard(leaders, names, words))

    @servers_only
    @command("stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        require_server(reply)
        who, of_person = player or reply.interaction.user, self.engine.ratings.of_person
        results = [await of_person(reply.guild_id, game, who.id, reply.user_id) for game in GAMES]
        names = await self._names(
            reply, {r.rival_id: r.rival_name for _, met in results for r in met}
        )
        await reply.private(ratings.stats(who.display_name, results, names, reply.words))

    async def _names(self, reply: Reply, stored: dict[int, str]) -> dict[int, str]:
        """As they are today. Without a privileged intent, no event tells of a new nickname."""
        guild, members = self.client.get_guild(reply.guild_id), [reply.interaction.user]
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
            await self.engine.ratings.rename(reply.guild_id, new)
        return stored | new
