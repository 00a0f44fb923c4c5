"""Low-priority worker processes, and the queues that share them fairly.

A job is a pickled function, which is sent to a worker through a pipe. A worker exits when that pipe
closes, so it never outlives the process that started it.
"""

import asyncio
import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, TypeVar

from rules.refusal import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")

IDLE_SECONDS = 9 * 60
"""A worker is stopped after this long without a job. A move in a live game seldom takes as long."""
_MAIN = f"import sys; sys.path[:] = sys.argv[2:]; import {__name__} as w; w.serve(int(sys.argv[1]))"


class Asker(NamedTuple):
    """The server and the person whose limits a job counts towards. In a DM, `guild_id` is 0."""

    guild_id: int
    user_id: int


class Limits(NamedTuple):
    workers: int
    niceness: int
    seconds: float
    """How long one job may take before its worker counts as hung."""
    per_person: int
    per_server: int
    in_all: int
    """This and the two fields above limit the jobs that are waiting or running at once."""
    interrupt: bool = True
    """Whether to kill a worker whose job nobody waits for, at the cost of starting another."""


class WorkerLost(Exception):
    """The worker died, or was killed, before it answered."""


class Worker:
    """One worker process. It does not use `multiprocessing`, whose resource tracker is an extra
    process that would stay for as long as the bot runs.
    """

    def __init__(self, niceness: int = 0) -> None:
        command = [sys.executable, "-c", _MAIN, str(niceness), *sys.path]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.killed = False
        threading.Thread(target=self._reap, daemon=True).start()

    def run(self, job: Callable[[], T], seconds: float | None = None) -> T:
        """Run `job` in the worker, and block until it answers.

        A thread enforces `seconds`, so the limit is real time even if the event loop has a virtual
        clock.
        """
        jobs, outcomes, pickled = self._process.stdin, self._process.stdout, pickle.dumps(job)
        assert jobs
        assert outcomes
        watchdog = threading.Timer(seconds or threading.TIMEOUT_MAX, self.kill)
        watchdog.start()
        try:
            jobs.write(pickled)
            jobs.flush()
            result: T
            result, error = pickle.load(outcomes)
        except Exception:  # A pipe broke, was closed, or ended partway through the answer.
            self.kill()
            raise WorkerLost from None
        finally:
            watchdog.cancel()
        if error:
            raise error
        return result

    def kill(self) -> None:
        """Kill the process without waiting for it. This works even if it is suspended."""
        self.killed = True
        self._process.kill()

    def _reap(self) -> None:
        with suppress(OSError), self._process:  # Leaving this block closes the pipes.
            self._process.wait()


@dataclass(eq=False)
class _Job:
    asker: Asker
    work: Callable[[], Any]
    answer: asyncio.Future[Any]
    repeated: bool = False


class Lane:
    """A queue with its own workers, so that other kinds of job cannot hold it up.

    Servers take turns in it, and so do the people in each server.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(limits.workers, "analysis")
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        self._waiting: list[_Job] = []
        self._running: dict[_Job, tuple[Worker, asyncio.Future[Any]]] = {}
        self._closed = False

    @property
    def has_worker(self) -> bool:
        return bool(self._idle or self._running)

    async def run(self, asker: Asker, work: Callable[[], T]) -> T:
        """Queue `work` and wait for its result. Cancelling the wait drops the job."""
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
        for worker in [*self._idle]:
            self._retire(worker)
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
            or sum(other.guild_id == asker.guild_id for other in askers) >= self._limits.per_server
            or sum(other.user_id == asker.user_id for other in askers) >= self._limits.per_person
        )

    def _hand_out(self) -> None:
        while self._waiting and len(self._running) < self._limits.workers:
            job = self._waiting.pop(0)
            if job.answer.done():
                continue
            try:
                worker = self._free_worker()
            except OSError as error:
                job.answer.set_exception(error)
                continue
            run = partial(worker.run, job.work, self._limits.seconds)
            attempt = asyncio.get_running_loop().run_in_executor(self._threads, run)
            attempt.add_done_callback(partial(self._finish, job))
            self._running[job] = worker, attempt
            self._send_to_the_back(job.asker)

    def _free_worker(self) -> Worker:
        """Return the idle worker that was used last, so that spare ones time out, or a new one."""
        if not self._idle:
            return Worker(self._limits.niceness)
        worker, retirement = self._idle.popitem()
        retirement.cancel()
        return worker

    def _retire(self, worker: Worker) -> None:
        self._idle.pop(worker).cancel()
        worker.kill()

    def _finish(self, job: _Job, attempt: asyncio.Future[Any]) -> None:
        worker, _ = self._running.pop(job)
        if not worker.killed:
            self._idle[worker] = attempt.get_loop().call_later(IDLE_SECONDS, self._retire, worker)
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
        """Queue a job again after its worker was lost. Each job gets only one more try."""
        log.warning("A worker died or took over %g s, and is replaced", self._limits.seconds)
        if job.repeated:
            job.answer.set_exception(Refusal("analysis-busy"))
        else:
            job.repeated = True
            self._waiting.insert(0, job)

    def _send_to_the_back(self, asker: Asker) -> None:
        self._waiting.sort(key=lambda j: (j.asker.guild_id == asker.guild_id, j.asker == asker))


def serve(niceness: int) -> None:
    """Run as a worker: read jobs from standard input, and write outcomes to standard output."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent process handles Ctrl-C.
    _lower_priority(niceness)
    # The arrays are small, so NumPy's own threads would only take cores that others need.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    pipe_in, pipe_out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Redirect standard input and output, so that a library's print cannot corrupt the pipes.
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    jobs = SimpleQueue[Callable[[], object]]()
    threading.Thread(target=_listen, args=(pipe_in, jobs), daemon=True).start()
    with suppress(OSError):
        while True:
            try:
                outcome: tuple[object, Exception | None] = jobs.get()(), None
            except Exception as error:
                error.add_note(traceback.format_exc())  # The traceback itself cannot be sent.
                outcome = None, error
            pipe_out.write(pickle.dumps(outcome))
            pipe_out.flush()


def _lower_priority(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    elif niceness:
        from ctypes import c_void_p, windll  # type: ignore[attr-defined]

        # On Windows, -1 means this process and 0x4000 means below normal priority.
        windll.kernel32.SetPriorityClass(c_void_p(-1), 0x4000)


def _listen(pipe: IO[bytes], jobs: SimpleQueue[Callable[[], object]]) -> None:
    """Read jobs until the parent's end of the pipe closes. Then exit, even during a job."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)
