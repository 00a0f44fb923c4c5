"""The leaderboard and statistics."""

import discord
from discord import app_commands

from cogs.edge.cog import Cog, command, game_option
from cogs.edge.reply import Reply
from cogs.screens import ratings
from cogs.words import Words
from rules.games import GAMES

_LEADERS, _RIVALS = 10, 5


class Ratings(Cog):
    @app_commands.guild_only()
    @game_option
    @command("leaderboard")
    async def leaderboard(self, reply: Reply, game: str | None = None) -> None:
        community = self.engine.store.community
        games = [game] if game else GAMES
        leaders = {name: await community.leaders(reply.guild_id, name, _LEADERS) for name in games}
        words = Words(reply.server_language(await community.settings(reply.guild_id)))
        await reply.announce(ratings.leaderboard(leaders, words))

    @app_commands.guild_only()
    @command("stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        who, community = player or reply.interaction.user, self.engine.store.community
        results = []
        for game in GAMES:
            (standing,) = await community.standings(reply.guild_id, game, [who.id])
            rivals = await community.rivalries(who.id, reply.guild_id, game, _RIVALS, reply.user_id)
            results.append((standing, rivals))
        await reply.private(ratings.stats(who.display_name, results, reply.words))
