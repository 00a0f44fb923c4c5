"""The one way in which the bot sends a DM.

Discord quarantines a bot that opens many DMs quickly, and forbids those that were not asked for. So
DMs leave slowly, only with the person's consent, and not at all for a day after Discord objects.
A DM may be dropped, so whatever it says must be found somewhere else too.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

import discord
from cachetools import LRUCache

from cogs.platform.failures import UNDELIVERED, brief, code_of, may_pass
from cogs.platform.messages import sent
from cogs.platform.rates import Pacer
from cogs.ui.parts import Screen
from rules.engine.dm_stop import STOP_SECONDS, DmStop
from rules.engine.preferences import Preferences
from rules.engine.settings import StoredSettings
from rules.engine.store import StoreError

log = logging.getLogger(__name__)

DMS_A_SECOND = 1
"""This rate is for the whole bot, so its processes share it."""
MOST_WAITING = 120
"""How many urgent DMs, and how many others, may wait in one process. More would come too late."""
OBJECTIONS = {
    20026: "Discord has flagged the bot as spam, which only an appeal to its support can undo",
    40003: "Discord says that the bot opened DMs too quickly",
}
"""The errors that stop all DMs, with what each means to the host."""
_TRIES = 3
_MOST_CHANNELS = 20_000


class Dm(NamedTuple):
    user_id: int
    screen: Screen
    nonce: str
    consent: Callable[[Preferences], bool]
    """Whether someone with these preferences wants this kind of DM."""
    urgent: bool = False
    """Whether the person cannot go on without it. It then goes ahead of the others."""


class Outbox:
    def __init__(
        self,
        client: discord.Client,
        settings: StoredSettings,
        stop: DmStop,
        pacer: Pacer,
        per_second: float,
    ) -> None:
        self._client = client
        self._settings = settings
        self._stop = stop
        self._pacer = pacer
        self._gap = 1 / per_second
        self._next_turn = 0.0
        self._line = asyncio.Lock()
        self._line_for_others = asyncio.Lock()
        self._waiting: Counter[bool] = Counter()
        self._channel_ids: LRUCache[int, int] = LRUCache(_MOST_CHANNELS)
        """The ID of each person's DM. Opening one is a request, and discord.py keeps only 128."""

    async def is_open(self) -> bool:
        return await self._stop.in_force() is None

    async def send(self, dm: Dm) -> bool:
        """Return whether the DM was sent. That can take minutes, so no click should wait for it."""
        return await self.reach(dm) is not None

    async def reach(self, dm: Dm) -> int | None:
        """Like `send`, but return the ID of the channel that it was sent to, or None."""
        if self._waiting[dm.urgent] >= MOST_WAITING:
            log.info("A DM was dropped, since %d are waiting", self._waiting.total())
            return None
        self._waiting[dm.urgent] += 1
        try:
            return await self._keep_trying(dm) if await self._may_send(dm) else None
        except StoreError as error:
            log.error("The database failed while sending a DM: %s", error)
            return None
        finally:
            self._waiting[dm.urgent] -= 1

    async def _may_send(self, dm: Dm) -> bool:
        return dm.consent(await self._settings.of_person(dm.user_id)) and await self.is_open()

    async def _keep_trying(self, dm: Dm) -> int | None:
        for _ in range(_TRIES):
            await self._wait_for_turn(dm)
            # The person may have opted out, or DMs may have been stopped, during the wait.
            if not await self._may_send(dm):
                break
            try:
                channel = self._client.get_partial_messageable(await self._channel_id(dm.user_id))
                await channel.send(**sent(dm.screen), nonce=dm.nonce)
                return channel.id
            except UNDELIVERED as error:
                self._channel_ids.pop(dm.user_id, None)
                if code_of(error) in OBJECTIONS:
                    await self._stop_all(code_of(error))
                    break
                log.info("A DM failed (%s)", brief(error))
                if not may_pass(error):
                    break
        return None

    async def _channel_id(self, user_id: int) -> int:
        if not (channel_id := self._channel_ids.get(user_id)):
            channel = await self._client.create_dm(discord.Object(user_id))
            channel_id = self._channel_ids[user_id] = channel.id
            await self._pacer.wait_low_priority()
        return channel_id

    async def _wait_for_turn(self, dm: Dm) -> None:
        """The gap is counted from when the last DM really left, so a stall causes no burst."""
        # The others join the line one at a time, so an urgent DM has at most one of them ahead.
        async with nullcontext() if dm.urgent else self._line_for_others, self._line:
            await asyncio.sleep(self._next_turn - time.monotonic())
            await self._pacer.wait_low_priority()
            self._next_turn = time.monotonic() + self._gap

    async def _stop_all(self, code: int) -> None:
        hours = STOP_SECONDS // 3600
        log.error("%s (error %d). No DM is sent for %d hours.", OBJECTIONS[code], code, hours)
        await self._stop.begin(code)
