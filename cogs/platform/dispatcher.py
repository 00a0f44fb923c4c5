"""Every command and click passes here: one place for routes, limits and errors."""

import asyncio
import inspect
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import discord
from cachetools import FIFOCache

from cogs.platform.commands import can_use
from cogs.platform.failures import TOO_LATE, UNDELIVERED, brief, code_of
from cogs.platform.rates import CLICKS, HEAVY, Rate, Throttle
from cogs.platform.reply import Reply
from cogs.ui.custom_id import Action, ButtonGone
from cogs.ui.parts import notice
from cogs.ui.words import only_usable
from rules.engine.store import StoreError, StoreFull, Unreadable
from rules.refusal import Refusal

log = logging.getLogger(__name__)

Work = Callable[[Reply], Awaitable[None]]
Observer = Callable[[str, str, float], None]
"""An observer is told each action's name, its outcome, and the seconds that it took."""
RedrawBoard = Callable[[Reply, Sequence[str]], Awaitable[bool]]
"""It answers a button that no longer exists with today's board, or returns False if it has none."""


class Dispatcher:
    def __init__(
        self, redraw_board: RedrawBoard, clicks: Rate = CLICKS, heavy: Rate = HEAVY
    ) -> None:
        self._redraw_board = redraw_board
        self.observer: Observer | None = None
        self.before_click: list[Callable[[Reply], None]] = []
        """Each of these is called with every click, before the click's handler."""
        self._routes: dict[str, tuple[Action[Any], Callable[..., Awaitable[None]]]] = {}
        self._clicks = Throttle(clicks)
        self._heavy = Throttle(heavy)
        self._seen: FIFOCache[int, bool] = FIFOCache(4096)
        self._serving: set[asyncio.Future[None]] = set()
        self._closed = False

    def add_routes(self, cogs: Iterable[object]) -> None:
        for cog in cogs:
            for _, handler in inspect.getmembers(cog, inspect.ismethod):
                if action := getattr(handler, "action", None):
                    if action.name in self._routes:
                        raise ValueError(f"Two handlers have an action called {action.name!r}")
                    self._routes[action.name] = action, handler

    async def route(self, interaction: discord.Interaction) -> None:
        """Pass a click to the handler for its custom_id. No message has handlers of its own."""
        data: Mapping[str, Any] = interaction.data or {}
        if "custom_id" not in data:
            return  # It is a command, which discord.py's command tree brings to `serve`.
        name, *texts = data["custom_id"].split(":")

        async def work(reply: Reply) -> None:
            for listener in self.before_click:
                listener(reply)
            try:
                await self._run_handler(reply, name, texts)
            except ButtonGone:
                if not await self._redraw_board(reply, texts):
                    raise

        await self.serve(interaction, name if name in self._routes else "unknown", work)

    async def _run_handler(self, reply: Reply, name: str, texts: Sequence[str]) -> None:
        if name not in self._routes:
            raise ButtonGone
        action, handler = self._routes[name]
        await handler(reply, *action.read(texts))

    async def serve(self, interaction: discord.Interaction, action: str, work: Work) -> None:
        """Run `work`, and make sure that the person is told of anything that goes wrong."""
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
        """Count a costly action against this person's limit, and refuse it if they are over."""
        if not self._heavy.allows(reply.user_id):
            raise Refusal("too-fast")

    async def close(self) -> None:
        """Refuse new interactions, and wait for those that are being served."""
        self._closed = True
        if self._serving:
            await asyncio.wait(self._serving)

    async def _attempt(self, reply: Reply, action: str, work: Work) -> str:
        answer = reply.private
        try:
            if self._closed:
                raise Refusal("shutting-down")
            if not self._clicks.allows(reply.user_id):
                raise Refusal("too-fast")
            await work(reply)
            return "done"
        except Refusal as refusal:
            outcome, message = "refused", reply.words.refusal(refusal)
            # The match was lost when a backup was restored, so its board must not go on looking
            # alive.
            if refusal.code == "match-gone" and reply.on_public_message:
                answer = reply.update
        except Unreadable:
            outcome, message = "failed", reply.words("refusal-damaged")
        except StoreError as error:
            log.error("The database failed during %s: %s", action, error)
            key = "refusal-store-full" if isinstance(error, StoreFull) else "refusal-store-busy"
            outcome, message = "failed", reply.words(key)
        except UNDELIVERED as error:
            log.warning("The answer to %s was not delivered (%s)", action, brief(error))
            if code_of(error) == TOO_LATE:
                return "undelivered"
            outcome, message = "undelivered", reply.words("refusal-undelivered")
        except Exception:
            log.exception("Unexpected error during %s", action)
            outcome, message = "failed", reply.words("apology")
        try:
            await answer(notice(only_usable(message, partial(can_use, reply)) or message))
        except UNDELIVERED as error:
            log.warning("The answer to %s was not delivered (%s)", action, brief(error))
        return outcome
