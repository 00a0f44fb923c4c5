"""Runs the bot with a wall clock that is off by the seconds in the file `offset`.

Each tick of its timers adds a byte to the file `ticks`. Both are in the working folder.
"""

import datetime
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

STEPPED = [sys.executable, "-m", "tests.faults.stepped"]
true_time = time.time


def stepped_time():
    offset = Path("offset")
    return true_time() + (float(offset.read_text()) if offset.exists() else 0)


class SteppedDatetime(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(stepped_time(), tz)


def step(stage, offset):
    (stage.bot.folder / "next").write_text(str(offset))
    (stage.bot.folder / "next").replace(stage.bot.folder / "offset")


def stop_workers(bot, stack):
    def kill(handle):
        with suppress(ProcessLookupError):
            signal.pidfd_send_signal(handle, signal.SIGKILL)
        os.close(handle)

    lists = Path(f"/proc/{bot.process.pid}/task").glob("*/children")
    children = [pid for file in lists for pid in file.read_text().split()]
    workers = [
        pid for pid in children if b"analysis.workers" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]
    for pid in map(int, workers):
        stack.callback(kill, os.pidfd_open(pid))
        os.kill(pid, signal.SIGSTOP)
    return len(workers)


def main():
    time.time, datetime.datetime = stepped_time, SteppedDatetime
    from bot import cli
    from cogs.delivery.timekeeper import Timekeeper

    tick = Timekeeper._tick

    async def counted(timekeeper):
        ticks.write(b".")
        await tick(timekeeper)

    Timekeeper._tick = counted
    with Path("ticks").open("ab", buffering=0) as ticks:
        return cli.main(["run"])


if __name__ == "__main__":
    sys.exit(main())
