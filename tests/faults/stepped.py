"""Runs the bot with a wall clock that is off by the seconds in the file `offset`.

Each tick of its timers adds a byte to the file `ticks`. Both are in the working folder.
"""

import datetime
import sys
import time
from pathlib import Path

true_time = time.time


def stepped_time():
    offset = Path("offset")
    return true_time() + (float(offset.read_text()) if offset.exists() else 0)


class SteppedDatetime(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(stepped_time(), tz)


def main():
    time.time, datetime.datetime = stepped_time, SteppedDatetime
    from bot import cli
    from cogs.timekeeper import Timekeeper

    tick = Timekeeper._tick

    async def counted(timekeeper):
        ticks.write(b".")
        await tick(timekeeper)

    Timekeeper._tick = counted
    with Path("ticks").open("ab", buffering=0) as ticks:
        return cli.main(["run"])


if __name__ == "__main__":
    sys.exit(main())
