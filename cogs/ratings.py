"""The leaderboard and statistics."""

import discord
from discord import app_commands

from cogs.edge.cog import Cog, command, game_option
from cogs.edge.reply import Reply
from cogs.screens import ratings
from cogs.words import Words
from rules.games import GAMES


class Ratings(Cog):
    @app_commands.guild_only()
    @game_option
    @command("leaderboard")
    async def leaderboard(self, reply: Reply, game: str | None = None) -> None:
        games = [game] if game else GAMES
        leaders = {name: await self.engine.ratings.leaders(reply.guild_id, name) for name in games}
        words = Words(reply.server_language(await self.engine.settings.of_server(reply.guild_id)))
        await reply.announce(ratings.leaderboard(leaders, words))

    @app_commands.guild_only()
    @command("stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        who, of_person = player or reply.interaction.user, self.engine.ratings.of_person
        results = [await of_person(reply.guild_id, game, who.id, reply.user_id) for game in GAMES]
        await reply.private(ratings.stats(who.display_name, results, reply.words))
