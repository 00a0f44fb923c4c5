"""The peer is Connect Four from the discord-games package, which keeps its games in memory."""

import discord
from discord.ext import commands
from discord_games.button_games import BetaConnectFour

from benchmarks.clicks.floor import run_on_loopback

bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True))


@bot.hybrid_command()
async def connect4(context: commands.Context, opponent: discord.Member) -> None:
    await BetaConnectFour(red=context.author, blue=opponent).start(context)


if __name__ == "__main__":
    run_on_loopback(bot)
