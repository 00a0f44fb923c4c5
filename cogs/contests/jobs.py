"""Running a contest's work in the background, with a rest after each failure."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from cogs.platform.failures import UNDELIVERED, brief, may_pass
from rules.engine.store import StoreError
from rules.refusal import Refusal

log = logging.getLogger(__name__)

REFUSED_SECONDS = 60
"""How long work rests after a failure that will not pass by itself."""
_FIRST_RETRY_SECONDS, _RETRY_SECONDS = 1, 5


@dataclass
class Job:
    """One kind of work for one contest. It never overlaps with itself, nor holds up another."""

    task: asyncio.Task[None] | None = None
    not_before: float = 0.0
    failing: bool = False


class Jobs:
    def __init__(self, kind: str) -> None:
        """`kind` is what the log calls the contest."""
        self._kind = kind
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, job: Job, work: Callable[[], Awaitable[float]]) -> None:
        """Run `work` in a task, unless its job is running or resting.

        `work` returns how many seconds the job is to rest afterwards.
        """
        if job.task is None and job.not_before <= time.monotonic():
            job.task = asyncio.create_task(self._run(job, work))
            self._tasks.add(job.task)
            job.task.add_done_callback(self._tasks.discard)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _run(self, job: Job, work: Callable[[], Awaitable[float]]) -> None:
        rest, failing = float(REFUSED_SECONDS), True
        try:
            rest, failing = await work(), False
        except UNDELIVERED as error:
            log.warning("A %s's request failed (%s)", self._kind, brief(error))
            if isinstance(error, discord.RateLimited):
                rest = error.retry_after
            elif may_pass(error):
                rest = _RETRY_SECONDS if job.failing else _FIRST_RETRY_SECONDS
        except StoreError as error:
            log.error("The database failed during a %s: %s", self._kind, error)
            rest = _FIRST_RETRY_SECONDS
        except Refusal as refusal:  # For example, it was erased along with its server.
            log.warning("Work on a %s was refused (%s)", self._kind, refusal.code)
        except Exception:
            log.exception("A %s could not go on", self._kind)
        job.task, job.not_before, job.failing = None, time.monotonic() + rest, failing
