"""Running the cogs' periodic work, which `@every` marks."""

import asyncio
import inspect
import logging
import math
import time
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

from rules.engine.store import Shards, StoreError

log = logging.getLogger(__name__)


C = TypeVar("C")
Task = Callable[[C, Shards], Coroutine[Any, Any, None]]


def every(seconds: float) -> Callable[[Task[C]], Task[C]]:
    """Have the timekeeper call this method with the shards that are being served.

    It is called at the start, and again `seconds` after each call has ended.
    """

    def mark(method: Task[C]) -> Task[C]:
        method.seconds = seconds  # type: ignore[attr-defined]
        return method

    return mark


class PeriodicTasks:
    def __init__(self, cogs: Iterable[object]) -> None:
        methods = (each for cog in cogs for _, each in inspect.getmembers(cog, inspect.ismethod))
        self._due: dict[Any, float] = {m: -math.inf for m in methods if hasattr(m, "seconds")}
        self._running: dict[Any, asyncio.Task[None]] = {}

    def start_due(self, shards: Shards) -> None:
        now = time.monotonic()
        for method, due in self._due.items():
            if due <= now and method not in self._running:
                self._running[method] = asyncio.create_task(self._run(method, shards))

    def cancel(self) -> None:
        """Stop all running work. What it leaves undone is in the database for the next start."""
        for task in self._running.values():
            task.cancel()

    async def _run(self, method: Any, shards: Shards) -> None:
        try:
            await method(shards)
        except Exception as error:  # It is tried again when next due.
            stack = not isinstance(error, StoreError)
            log.error("%s failed: %s", method.__qualname__, error, exc_info=stack)
        finally:
            self._due[method] = time.monotonic() + method.seconds
            del self._running[method]
