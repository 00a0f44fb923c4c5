"""Run one bot process on its own loopback. Every bot gets the same servers and tiles."""

import gc
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import count, cycle
from pathlib import Path

import psutil

from benchmarks.clicks.report import Failure, progress
from benchmarks.clicks.scratch import Scratch, opened
from benchmarks.history import BIG_SERVER, SERVERS
from data.db.database import Statement
from tests.loopback import BotProcess, Loopback, until
from tests.loopback.people import User
from tests.loopback.places import Channel
from tests.loopback.process import STAMPEDE

OURS, FLOOR, PEER = "ours", "floor", "peer"
_MB = 1 << 20
# This is longer than Discord's 3 seconds, so that a stall is measured and does not end the run.
_PATIENCE_SECONDS = 30
_names = count(1_000_000)  # All names have the same length, so that no name is part of another.


class Venue:
    def __init__(self, kind: str, discord: Loopback, bot: BotProcess, spawned_at: float) -> None:
        self.kind = kind
        self.discord = discord
        self.spawned_at = spawned_at
        self._bot = bot
        self._process = psutil.Process(bot.process.pid)
        self._guilds = cycle(discord.guilds.values())

    def newcomer(self) -> User:
        return self.discord.add_user(f"P{next(_names)}")

    def new_channel(self) -> Channel:
        return next(self._guilds).add_channel()

    def quiet_channel(self, guild_id: int, channel_id: int) -> Channel:
        """Add a channel without telling the bot, since caching thousands would swell its memory."""
        guild = self.discord.guilds[guild_id]
        return Channel(self.discord, "text", "games", guild=guild, channel_id=channel_id)

    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        return self._process.memory_info().rss / _MB

    def workers_megabytes(self) -> list[float]:
        return [child.memory_info().rss / _MB for child in self._process.children(recursive=True)]

    async def keeps_time(self) -> None:
        """Wait until our bot runs its timers, which is some seconds after it answers clicks."""
        await until(lambda: "is ready" in self._bot.log, _PATIENCE_SECONDS)

    async def stop(self) -> None:
        await self._bot.terminate()


@asynccontextmanager
async def ours(
    scratch: Scratch, path: Path, argv: Sequence[str] = STAMPEDE, cache: Path | None = None
) -> AsyncIterator[Venue]:
    async with opened(path) as database:
        # Otherwise the bot would wait to keep this login apart from the last one.
        await database.write(Statement("DELETE FROM logins"))
    env = {"STAMPEDE_DATABASE": path, "XDG_CACHE_HOME": cache or scratch.folder / "cache"}
    async with _running(OURS, argv, env) as venue:
        yield venue


@asynccontextmanager
async def fresh(scratch: Scratch, kind: str) -> AsyncIterator[Venue]:
    """Start any of the three bots with nothing stored."""
    if kind == OURS:
        async with scratch.database() as path, ours(scratch, path) as venue:
            yield venue
        return
    argv = [sys.executable, "-m", f"benchmarks.clicks.{kind}", scratch.samples]
    async with _running(kind, argv, {}) as venue:
        yield venue


@asynccontextmanager
async def _running(kind: str, argv: Sequence[str], env: dict) -> AsyncIterator[Venue]:
    progress(f"  {kind}")
    gc.collect()
    gc.disable()  # A pause for garbage collection in this process would be blamed on the bot.
    try:
        async with Loopback(record=False, check=False) as discord:
            discord.deadline = _PATIENCE_SECONDS
            discord.emoji.add_tiles()
            for number in range(SERVERS):
                discord.add_guild(guild_id=BIG_SERVER + (number << 22))
            spawned_at = time.monotonic()
            async with BotProcess(discord, argv, env=env) as bot:
                yield Venue(kind, discord, bot, spawned_at)
                if "ERROR" in bot.log or "Traceback" in bot.log:
                    raise Failure(f"the bot ({kind}) logged an error")
    finally:
        gc.enable()
