"""The demo runs the real bot and store in simcord's browser preview of a small server."""

import asyncio
import math
import tempfile
import webbrowser
from contextlib import AsyncExitStack
from pathlib import Path

import discord
import simcord

from bot.client import Stampede, Tuning, now
from bot.demo.preview import add_tiles, find_tiles, live, name_bot, simulated_sleep
from bot.errors import HostError
from bot.signals import on_stop
from bot.wiring import running_engine
from rules.engine.store import Shards

SEATS = ("Ada", "Ben", "Cleo", "Dev")
_TOPIC = "Type /newgame to play. This demo shows no threads or DMs: use My card."
_TICK_SECONDS = 1
# The demo has no limit on requests a second, because the simulator stalls on queued requests.
_UNPACED = math.inf
_SETTLE_SECONDS = 60  # The simulator waits for all work, even solving a board.


async def serve(port: int, *, open_browser: bool) -> None:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="stampede-demo-")))
        engine, features = await stack.enter_async_context(
            running_engine(str(folder / "demo.db"), now)
        )
        tuning = Tuning(
            _TICK_SECONDS, _UNPACED, keeps_tiles=False, has_dms=False, sleep=simulated_sleep
        )
        bot = Stampede(engine, features, Shards(), tuning=tuning)
        env = await stack.enter_async_context(
            simcord.run(bot, settle_timeout=_SETTLE_SECONDS, check_errors=False)
        )
        name_bot(env, "Stampede")
        assets = add_tiles(env)
        await find_tiles(env, bot.tiles)
        guild = env.create_guild("Stampede demo")
        # The preview has one channel, and the bot offers no thread that it may not create.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel(
            "games", overwrites={guild.default_role: no_threads}, topic=_TOPIC
        )
        for feature in features:
            await feature.prepare_demo(guild.id, channel.id)
        rights = discord.Permissions(manage_guild=True, manage_messages=True, manage_events=True)
        moderators = guild.create_role("Moderators", permissions=rights)
        seats = [
            guild.add_member(env.create_user(name), roles=[moderators] if name == SEATS[0] else [])
            for name in SEATS
        ]
        await seats[0].slash(channel, "newgame")
        try:
            preview = env.preview(
                channel, viewers=seats, layout="channel", port=port, assets=assets
            )
            pump = await stack.enter_async_context(live(preview, _TICK_SECONDS))
        except (OSError, simcord.SetupError) as error:
            raise HostError(f"The demo cannot start on port {port}: {error}") from None
        print(f"The demo is at {preview.url}")
        print('Change seats with "Viewing as". Ctrl-C ends it.', flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        on_stop(lambda *_: pump.stop())
        await pump.run()
