"""The simulated Discord in which the demo's bot runs, and its clock.

Only this module and `preview.py` use simcord's private names.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from cogs.platform.emoji import TileEmoji, emoji_name, shipped

BEGINNING = datetime(2027, 1, 1, tzinfo=UTC)
"""simcord would begin a year earlier, when the daily puzzles came from an older book."""
LONGEST_STEP = 60 * 60
"""The bot is told to expect this long between ticks, so that it takes no step for downtime."""
_STEPS_A_SKIP = 100
_POLL_SECONDS = 0.002
_GLANCE_SECONDS = 0.1
_PATIENT_GLANCES = 30
_NO_LIMIT = 10**6


class Simulator(simcord.Env):
    """Time passes here only in `step`, and slow work in the background holds nothing up."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=_NO_LIMIT, check_errors=False)
        self.backend.clock._epoch = BEGINNING
        self._tick = asyncio.Event()
        self._patient = True
        self._latest_interaction: Any = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.start()
        self._patient = False
        with self.time_context():
            try:
                yield
            finally:
                await self.shutdown()

    async def next_tick(self) -> None:
        """The bot's timekeeper waits here between its ticks."""
        await self.external_wait(self._tick.wait(), reason="the demo's next step")

    async def step(self, seconds: float) -> None:
        """Move the clock, and let the bot do what has fallen due."""
        await self.advance_time(seconds)
        self._tick.set()
        self._tick.clear()
        await self.settle()

    async def skip(self, seconds: float) -> None:
        """Let a long time pass, in steps that grow for as long as the bot has nothing to say."""
        longest = min(max(seconds / _STEPS_A_SKIP, 60), LONGEST_STEP)
        step, self._patient = 1.0, True
        try:
            while seconds > 0:
                sent, step = len(self.http_requests), min(step, seconds)
                await self.step(step)
                seconds -= step
                step = 5 if len(self.http_requests) > sent else min(4 * step, longest)
        finally:
            self._patient = False

    def _schedule_timer(self, *_: Any, **__: Any) -> None:
        """simcord would also run each timer in real time, and jump the clock when one fired."""

    def _notify_dispatch_observers(self, interaction: Any) -> None:
        self._latest_interaction = interaction
        super()._notify_dispatch_observers(interaction)

    async def _settle_internal(self, *, dispatch: str | None = None, **_: Any) -> None:
        """Wait until the bot has finished, or until it has stopped getting anywhere.

        simcord would freeze the page for a worker in the background, and for any task that is
        queued behind a timer. We wait for workers only while skipping or while a tap is unanswered.
        """
        before, glances = None, 0
        while True:
            try:
                return await super()._settle_internal(
                    timeout=_GLANCE_SECONDS, idle=_POLL_SECONDS, dispatch=dispatch
                )
            except TimeoutError:
                waits = {getattr(task, "_fut_waiter", None) for task in self._work.tasks}
            unanswered = self._latest_interaction and not self._latest_interaction.responded
            patient = self._patient or unanswered
            busy = waits != before or (patient and self._work.executors)
            before, glances = waits, 0 if busy else glances + 1
            if glances >= (_PATIENT_GLANCES if patient else 1):
                self._latest_interaction = None
                return None


def add_tiles(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Give the application our tiles. Returns the `assets` that a preview needs to draw them."""
    assets = {}
    for image in (image for tiles in shipped().values() for image in tiles.values()):
        made = env.backend.create_application_emoji(emoji_name(image))
        assets[f"{CDN_BASE}/emojis/{made.id}.png"] = ("tile.png", image)
    return assets


async def find_tiles(env: simcord.Env, tiles: TileEmoji) -> None:
    """Look the tiles up on the simulated clock, or the next request would wait for real time."""
    with env._bot_scope():
        await tiles.sync()
