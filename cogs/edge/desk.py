"""The front desk, which every command and click passes: one place for limits and errors."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import discord
from cachetools import FIFOCache

from cogs.edge.rates import CLICKS, HEAVY, Rate, Throttle
from cogs.edge.reply import Reply
from cogs.edge.wire import UNDELIVERED, brief
from cogs.screens.parts import notice
from rules.engine.matches import Clock
from rules.engine.store import StoreError, StoreFull, Unreadable
from rules.refusal import Refusal

log = logging.getLogger(__name__)

Work = Callable[[Reply], Awaitable[None]]
Observer = Callable[[str, str, float], None]
"""Is told each action's name, its outcome, and the seconds that it took."""


class Desk:
    def __init__(self, clock: Clock, clicks: Rate = CLICKS, heavy: Rate = HEAVY) -> None:
        self.observer: Observer | None = None
        self._clock = clock
        self._clicks = Throttle(clicks)
        self._heavy = Throttle(heavy)
        self._seen: FIFOCache[int, bool] = FIFOCache(4096)
        self._serving: set[asyncio.Future[None]] = set()
        self._closed = False

    async def serve(self, interaction: discord.Interaction, action: str, work: Work) -> None:
        """Run `work`, and see to it that the person hears of anything that goes wrong."""
        if interaction.id in self._seen:
            return  # The gateway has delivered it twice.
        self._seen[interaction.id] = True
        began, reply = time.perf_counter(), Reply(interaction)
        served: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._serving.add(served)
        try:
            outcome = await self._attempt(reply, action, work)
            await reply.finish()
        finally:
            self._serving.remove(served)
            served.set_result(None)
        if self.observer is not None:
            self.observer(action, outcome, time.perf_counter() - began)

    def charge_heavy(self, reply: Reply) -> None:
        if not self._heavy.allows(reply.user_id, self._clock()):
            raise Refusal("too-fast")

    async def close(self) -> None:
        """Turn newcomers away, and wait for those being served."""
        self._closed = True
        if self._serving:
            await asyncio.wait(self._serving)

    async def _attempt(self, reply: Reply, action: str, work: Work) -> str:
        try:
            if self._closed:
                raise Refusal("shutting-down")
            if not self._clicks.allows(reply.user_id, self._clock()):
                raise Refusal("too-fast")
            await work(reply)
            return "done"
        except Refusal as refusal:
            outcome, message = "refused", reply.words.refusal(refusal)
        except Unreadable:
            outcome, message = "failed", reply.words("refusal-damaged")
        except StoreError as error:
            log.error("The database failed during %s: %s", action, error)
            key = "refusal-store-full" if isinstance(error, StoreFull) else "refusal-store-busy"
            outcome, message = "failed", reply.words(key)
        except UNDELIVERED as error:
            log.warning("The answer to %s was not delivered (%s)", action, brief(error))
            return "undelivered"
        except Exception:
            log.exception("Unexpected error during %s", action)
            outcome, message = "failed", reply.words("apology")
        try:
            await reply.private(notice(message))
        except UNDELIVERED as error:
            log.warning("The answer to %s was not delivered (%s)", action, brief(error))
        return outcome
