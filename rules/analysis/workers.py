"""Low-priority worker processes that never outlive the process that started them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple

from rules.refusal import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Pool:
    """Processes start when first needed, and exit as soon as the pool or its owner is gone."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        # Forking would copy the owner's threads and sockets, and the lifeline's sending end too.
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(
            size, context, initializer=_settle_in, initargs=(self._lifeline[0], niceness)
        )

    def close(self) -> None:
        """End the workers, busy or not."""
        for end in self._lifeline:
            end.close()
        self.executor.shutdown()


class Lane:
    """A bounded queue of jobs with workers of its own, so that no other lane can hold it up."""

    def __init__(self, workers: int, niceness: int, most_jobs: int) -> None:
        self._workers, self._niceness, self._most_jobs = workers, niceness, most_jobs
        self._pool: Pool | None = None
        self._jobs = 0
        self._slots = asyncio.Semaphore(workers + 1)  # One more, so that no worker stands idle.
        self._closed = False

    async def run(self, job: Callable[[*Ts], T], *args: *Ts) -> T:
        if self._jobs >= self._most_jobs:
            raise Refusal("analysis-busy")
        self._jobs += 1
        try:
            with suppress(BrokenProcessPool):  # A worker died; jobs are safe to repeat.
                return await self._attempt(job, *args)
            return await self._attempt(job, *args)
        finally:
            self._jobs -= 1

    def close(self) -> None:
        self._closed = True
        if self._pool:
            self._pool.close()
            self._pool = None

    async def _attempt(self, job: Callable[[*Ts], T], *args: *Ts) -> T:
        # Jobs wait here, where they can be cancelled, and are shielded once the executor has them:
        # in Python 3.11, a cancelled job keeps a broken executor from failing those behind it.
        await self._slots.acquire()
        running = asyncio.create_task(self._execute(job, *args))
        running.add_done_callback(self._free_slot)
        return await asyncio.shield(running)

    async def _execute(self, job: Callable[[*Ts], T], *args: *Ts) -> T:
        if self._closed:
            raise Refusal("analysis-busy")
        pool = self._pool = self._pool or Pool(self._workers, self._niceness)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool.executor, job, *args)
        except BrokenProcessPool:
            if self._pool is pool:
                pool.close()
                self._pool = None
            raise

    def _free_slot(self, running: asyncio.Task[Any]) -> None:
        self._slots.release()
        if not running.cancelled():
            running.exception()  # Its caller may have left, and then nobody needs to hear of it.


def _settle_in(lifeline: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the owner to act on.
    if hasattr(os, "nice"):
        os.nice(niceness)
    # The arrays are small: NumPy's own threads would only spin on cores that others need.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    threading.Thread(target=_exit_with_owner, args=(lifeline,), daemon=True).start()


def _exit_with_owner(lifeline: Connection) -> None:
    """Nothing is ever sent: the wait ends when the owner closes the pipe, or dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
