"""Low-priority worker processes, shared fairly, that never outlive the one that started them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

from rules.refusal import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")


class Asker(NamedTuple):
    """Who is charged for a job. In a DM, `guild_id` is 0."""

    guild_id: int
    user_id: int


class Limits(NamedTuple):
    workers: int
    niceness: int
    seconds: float
    """For one job, after which its worker counts as hung."""
    a_person: int
    a_server: int
    in_all: int
    """These three count the jobs that wait or run."""
    interrupt: bool = True
    """Whether a running job that nobody awaits is worth the start of a new worker."""


class WorkerLost(Exception):
    """It died, or was killed, before it answered."""


class Worker:
    def __init__(self, niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would copy threads and sockets.
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        with theirs:
            self._process.start()
        self.killed = False

    def run(self, job: Callable[[], T], seconds: float | None = None) -> T:
        """Blocks. The limit is kept by a thread, so it is real time whatever the loop's clock."""
        watchdog = threading.Timer(seconds or threading.TIMEOUT_MAX, self.kill)
        watchdog.start()
        try:
            self._pipe.send(job)
            result: T
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            self.kill()
            raise WorkerLost from None
        finally:
            watchdog.cancel()
        if error:
            raise error
        return result

    def kill(self) -> None:
        """It does not wait, and ends even a process that has been stopped."""
        self.killed = True
        self._process.kill()


@dataclass(eq=False)
class _Job:
    asker: Asker
    work: Callable[[], Any]
    answer: asyncio.Future[Any]
    repeated: bool = False


class Lane:
    """A queue with workers of its own, so that no other lane can hold it up.

    Servers take turns in it, and so do the people in each server.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(limits.workers, "analysis")
        self._idle: list[Worker] = []
        self._waiting: list[_Job] = []
        self._running: dict[_Job, tuple[Worker, asyncio.Future[Any]]] = {}
        self._closed = False

    async def run(self, asker: Asker, work: Callable[[], T]) -> T:
        """Cancelling the wait drops the job."""
        if self._closed or self._is_full_for(asker):
            raise Refusal("analysis-busy")
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job(asker, work, answer)
        self._waiting.append(job)
        try:
            self._hand_out()
            return await answer
        finally:
            if job in self._waiting:
                self._waiting.remove(job)
            elif job in self._running and self._limits.interrupt:
                self._running[job][0].kill()

    def close(self) -> None:
        self._closed = True
        for worker in self._idle:
            worker.kill()
        for worker, attempt in self._running.values():
            worker.kill()
            attempt.cancel()
        for job in self._awaited():
            job.answer.set_exception(Refusal("analysis-busy"))
        self._threads.shutdown(wait=False)

    def _awaited(self) -> list[_Job]:
        return [job for job in (*self._running, *self._waiting) if not job.answer.done()]

    def _is_full_for(self, asker: Asker) -> bool:
        askers = [job.asker for job in self._awaited()]
        return (
            len(askers) >= self._limits.in_all
            or sum(other.guild_id == asker.guild_id for other in askers) >= self._limits.a_server
            or sum(other.user_id == asker.user_id for other in askers) >= self._limits.a_person
        )

    def _hand_out(self) -> None:
        while self._waiting and len(self._running) < self._limits.workers:
            job = self._waiting.pop(0)
            if job.answer.done():
                continue
            try:
                worker = self._idle.pop() if self._idle else Worker(self._limits.niceness)
            except OSError as error:
                job.answer.set_exception(error)
                continue
            run = partial(worker.run, job.work, self._limits.seconds)
            attempt = asyncio.get_running_loop().run_in_executor(self._threads, run)
            attempt.add_done_callback(partial(self._finish, job))
            self._running[job] = worker, attempt
            self._send_to_the_back(job.asker)

    def _finish(self, job: _Job, attempt: asyncio.Future[Any]) -> None:
        worker, _ = self._running.pop(job)
        if not worker.killed:
            self._idle.append(worker)
        self._send_to_the_back(job.asker)
        error = None if attempt.cancelled() else attempt.exception()
        if not job.answer.done():
            if isinstance(error, WorkerLost):
                self._repeat(job)
            elif error:
                job.answer.set_exception(error)
            else:
                job.answer.set_result(attempt.result())
        self._hand_out()

    def _repeat(self, job: _Job) -> None:
        log.warning("A worker died or took over %g s, and is replaced", self._limits.seconds)
        if job.repeated:
            job.answer.set_exception(Refusal("analysis-busy"))
        else:
            job.repeated = True
            self._waiting.insert(0, job)

    def _send_to_the_back(self, asker: Asker) -> None:
        self._waiting.sort(key=lambda j: (j.asker.guild_id == asker.guild_id, j.asker == asker))


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the owner to act on.
    if hasattr(os, "nice"):
        os.nice(niceness)
    # The arrays are small: NumPy's own threads would only spin on cores that others need.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    threading.Thread(target=_exit_with_owner, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                outcome: tuple[object, Exception | None] = job(), None
            except Exception as error:
                error.add_note(traceback.format_exc())  # The traceback itself cannot be sent.
                outcome = None, error
            pipe.send(outcome)


def _exit_with_owner() -> None:
    if owner := multiprocessing.parent_process():
        owner.join()
        os._exit(0)
