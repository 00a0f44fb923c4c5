"""Making time pass in simcord's preview. All use of simcord's internals is here.

By itself the preview's clock stands still, other tabs go stale, and a click that overlaps
`advance_time` freezes its tab.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import simcord
from simcord.preview import Preview


class Pump:
    def __init__(self, env: simcord.Env, preview: Preview, seconds: float) -> None:
        self._env = env
        self._preview = preview
        self._seconds = seconds
        self._lock = asyncio.Lock()
        self._stopped = False
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]

    def stop(self) -> None:
        self._stopped = True

    async def run(self) -> None:
        """Until `stop`, or until the preview is ended from its own menu."""
        shown = len(self._env.http_requests)
        while not self._stopped:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._preview.wait_closed(), self._seconds)
            async with self._lock:
                if self._preview._closed:
                    return
                await self._env.advance_time(self._seconds)
                if shown != (sent := len(self._env.http_requests)):
                    shown = sent
                    await self._preview.refresh()

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._lock:
            if isinstance(body, Mapping) and "published_revision" in body:
                # A refresh must not void a click. The bot judges old buttons for itself.
                body = {**body, "published_revision": self._preview._get_page(context_id).revision}
            return await self._act(context_id, body)
