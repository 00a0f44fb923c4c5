"""Time real bot processes through the stand-in for Discord, beside two other discord.py bots.

The peer is Connect Four from the discord-games package. The floor answers each click with a board
and stores nothing. A refused move or a logged error ends the run; a missed target does not.
"""

import argparse
import json
import os
import platform
import signal
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.clicks import loads
from benchmarks.clicks.report import Line, progress, table
from benchmarks.clicks.rows.latency import latency
from benchmarks.clicks.rows.memory import growth, memory
from benchmarks.clicks.rows.requests import requests
from benchmarks.clicks.rows.review import review
from benchmarks.clicks.rows.scale import scale
from benchmarks.clicks.rows.steady import steady
from benchmarks.clicks.rows.storm import storm
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import FULL, QUICK, Sizes
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import ours

ROWS = {row.__name__: row for row in (latency, memory, review, steady, requests, storm)}
ON_REQUEST = {"scale": scale, "growth": growth}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.clicks", description=__doc__)
    add = parser.add_argument
    add(
        "--only",
        nargs="+",
        choices=ROWS | ON_REQUEST,
        metavar="ROW",
        help=f"some of: {', '.join(ROWS)}; and the slow ones, which run only if named here: "
        "scale (a million stored games) and growth (memory over a million clicks)",
    )
    add("--quick", action="store_true", help="small sizes, only to see that it all works")
    add("--rounds", type=int, help="how many runs each median is taken from")
    add("--json", action="store_true", help="print JSON instead of a table")
    add(
        "--profile",
        type=Path,
        metavar="FILE",
        help="cProfile the bot while it plays flat out, and measure only what --only names",
    )
    add(
        "--scratch",
        type=Path,
        metavar="FOLDER",
        help="keep the databases here and reuse them; commits are timed on its disk",
    )
    return parser.parse_args()


async def profile(scratch: Scratch, sizes: Sizes, file: Path) -> None:
    """Profile the bot's main thread in a separate run, because profiling halves the speed."""
    argv = [sys.executable, "-m", "cProfile", "-o", file, "-m", "bot", "run"]
    async with scratch.database() as path, ours(scratch, path, argv) as venue:
        tables = await busy_tables(scratch, venue, sizes.busy_games)
        await loads.for_seconds(venue, tables, sizes.profile_seconds)
        await venue.stop()  # The profile is written on a clean exit.


async def measure(args: argparse.Namespace, scratch: Scratch, sizes: Sizes, lines: list) -> None:
    await scratch.write_samples()
    for name in args.only or (() if args.profile else ROWS):
        began = time.monotonic()
        progress(name)
        lines += await (ROWS | ON_REQUEST)[name](scratch, sizes)
        progress(f"  took {time.monotonic() - began:.0f} s")
    if args.profile:
        await profile(scratch, sizes, args.profile.resolve())
        progress(f"Read the profile with: python -m pstats {args.profile}")


def main() -> None:
    args = arguments()
    sizes = QUICK if args.quick else FULL
    if args.rounds:
        sizes = sizes._replace(rounds=args.rounds)
    machine = (
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}, load {os.getloadavg()[0]:.1f} at the start"
    )
    # Treat SIGTERM like Ctrl-C, so that no bot and no copy of a database is left behind.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    lines: list[Line] = []
    try:
        with TemporaryDirectory(prefix="stampede-clicks-") as temporary:
            uvloop.run(measure(args, Scratch(args.scratch or Path(temporary)), sizes, lines))
    finally:  # If a measurement fails, the results of the earlier ones are still reported.
        if args.json:
            rows = [line.as_json() for line in lines]
            print(
                json.dumps({"machine": machine, "sizes": sizes._asdict(), "rows": rows}, indent=2)
            )
        elif lines:
            print(f"{machine}\n\n{table(lines)}")


if __name__ == "__main__":
    main()
