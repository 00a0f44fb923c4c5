"""`stampede doctor --channel` tries the bot's messages on Discord, with a temporary database."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.client import connection, now
from bot.doctor import samples
from bot.doctor.application import OfflineBot
from bot.doctor.finding import FAIL, SKIP, Finding
from bot.doctor.trial import ChannelTrial, with_advice
from bot.errors import HostError
from bot.settings import load_settings
from bot.wiring import running_engine
from cogs.platform.emoji import check_tile_sets
from rules.engine.store import Shards
from rules.match.parts import Origin

_UNTRIED = "Forms, private answers and clicks need a person, and no DM is sent: play a game."


async def try_out(channel_id: int, tell: Callable[[Finding], None]) -> None:
    settings = load_settings()
    connection.configure(settings)
    await connection.allowance(settings)
    with TemporaryDirectory(prefix="stampede-") as folder:
        async with (
            running_engine(str(Path(folder, "trial.db")), now) as (engine, features),
            OfflineBot(engine, features, Shards()) as bot,
        ):
            async with connection.promptly():
                await bot.login(settings.required_token())
                try:
                    channel = await bot.fetch_channel(channel_id)
                except discord.HTTPException as error:
                    return tell(Finding(FAIL, "channel", with_advice(error, "View Channel")))
                except discord.InvalidData:  # discord.py does not know this kind of channel.
                    raise HostError("No game can be played in that kind of channel.") from None
            if isinstance(channel, discord.CategoryChannel | discord.abc.PrivateChannel):
                text = "That is a category or a DM. Give a server's channel, forum or thread."
                return tell(Finding(FAIL, "channel", text))
            tell(Finding("", "channel", f"Trying #{channel.name}. This takes a few minutes."))
            assert bot.user is not None
            origin = Origin(channel.guild.id, channel.id)
            async with connection.promptly():
                tiles = {s.game: s.markup for s in await check_tile_sets(bot) if not s.missing}
            screens = await samples.screens(engine, features, origin, tiles)
            ping = await samples.ping(engine, origin, bot.user.id)
            await ChannelTrial(bot, tell).run(channel, screens, ping, bot.user.id)
            return tell(Finding(SKIP, "forms", _UNTRIED))
