"""The demo runs the real bot and store in simcord's browser preview of a small server."""

import asyncio
import math
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import cast

import discord
import simcord

from bot.client import Stampede, Tuning, now
from bot.demo.preview import Client
from bot.demo.simulator import LONGEST_STEP, Simulator, add_tiles, find_tiles
from bot.errors import HostError
from bot.signals import on_stop
from bot.wiring import running_engine
from rules.engine.store import Shards

SEATS = ("Ada", "Ben", "Cleo", "Dev")
_TOPIC = "Type / to see the commands."
# The demo has no limit on requests a second, because its clock moves only in whole seconds.
_UNPACED = math.inf


@asynccontextmanager
async def simulated_bot() -> AsyncIterator[Simulator]:
    """Run the bot in the simulator, on a database that is thrown away afterwards."""
    with tempfile.TemporaryDirectory(prefix="stampede-demo-") as folder:
        async with running_engine(str(Path(folder) / "demo.db"), now) as (engine, features):
            tuning = Tuning(
                tick_seconds=LONGEST_STEP,
                requests_a_second=_UNPACED,
                dms_a_second=_UNPACED,
                keeps_tiles=False,
                sleep=lambda _: env.next_tick(),
            )
            bot = Stampede(engine, features, Shards(), tuning=tuning)
            env: Simulator = Simulator(bot)
            env.backend.bot_user.name = "Stampede"
            async with env.running():
                yield env


async def serve(port: int, *, open_browser: bool) -> None:
    async with AsyncExitStack() as stack:
        env = await stack.enter_async_context(simulated_bot())
        assets = add_tiles(env)
        await find_tiles(env, cast(Stampede, env.bot).tiles)
        guild = env.create_guild("Stampede demo")
        channel = guild.create_text_channel("games", topic=_TOPIC)
        rights = discord.Permissions(manage_guild=True, manage_messages=True, manage_events=True)
        moderators = guild.create_role("Moderators", permissions=rights)
        seats = [
            guild.add_member(env.create_user(name), roles=[moderators] if name == SEATS[0] else [])
            for name in SEATS
        ]
        await seats[0].slash(channel, "newgame")
        client = Client(env, channel, seats, assets, port)
        try:
            await stack.enter_async_context(client)
        except (OSError, simcord.SetupError) as error:
            raise HostError(f"The demo cannot start on port {port}: {error}") from None
        print(f"The demo is at {client.url}")
        print('Change seats with "Viewing as". Ctrl-C ends it.', flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, client.url)
        on_stop(lambda *_: client.stop())
        await client.keep_time()
