"""Measure the slowest clicks at a fixed rate, while timers fire and reviews are drawn."""

import asyncio
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import median

from benchmarks.clicks import loads
from benchmarks.clicks.loads import Run
from benchmarks.clicks.report import Failure, Line, Target
from benchmarks.clicks.rows.speed import Runs, medians, spread
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.stored import Stored, redrawn
from benchmarks.clicks.tables import Table, busy_tables
from benchmarks.clicks.venue import FLOOR, OURS, USUAL, fresh, ours
from benchmarks.clicks.watched import longest_stall_ms
from tests.loopback.messages import Message
from tests.loopback.process import STAMPEDE

FINISHED_GAMES = 40
SUSPECTS = ("reviews", "timers", "cold cache", "collector")


async def steady(scratch: Scratch, sizes: Sizes) -> list[Line]:
    runs: Runs = {OURS: [], FLOOR: [], USUAL: []}
    for _ in range(sizes.rounds):
        for kind, own in runs.items():
            own.append(
                await (_ours(scratch, sizes) if kind == OURS else _baseline(scratch, sizes, kind))
            )
    return [
        Line(
            f"Click to answer, p99, {sizes.steady_rate} a second, {sizes.many_games:,} games, ms",
            *medians(runs, "p99_ms"),
            Target("<=", 5),
            note=spread("The 99th percentile", runs, "p99_ms"),
        ),
        Line("median, ms", *medians(runs, "median_ms")),
        Line("driver's CPU, % of a core", *medians(runs, "driver_share")),
        Line("The bot's CPU a move under that load, ms", *medians(runs, "cpu_ms")),
    ]


async def tail(scratch: Scratch, sizes: Sizes) -> list[Line]:
    """Look for the cause of slow clicks, by removing each suspect in turn and then all of them."""
    runs: dict[Sequence[str], list[Run]] = {each: [] for each in ((), *zip(SUSPECTS), SUSPECTS)}
    for _ in range(sizes.rounds):
        for without, own in runs.items():
            argv = [sys.executable, "-m", "benchmarks.clicks.watched", *without]
            own.append(await _ours(scratch, sizes, without, argv))
    return [
        Line(f"{what}, ms, without {', '.join(without) or 'nothing'}", median(map(figure, own)))
        for without, own in runs.items()
        for what, figure in {
            "p99": lambda run: run.p99_ms,
            "the loop's longest stall": lambda run: longest_stall_ms(run.log),
        }.items()
    ]


async def _baseline(scratch: Scratch, sizes: Sizes, kind: str) -> Run:
    async with fresh(scratch, kind) as venue:
        tables = await busy_tables(scratch, venue, round(sizes.steady_rate * sizes.steady_seconds))
        await loads.for_seconds(venue, tables[:10], sizes.warm_seconds)
        return await loads.steady(venue, tables, sizes.steady_rate)


async def _ours(
    scratch: Scratch, sizes: Sizes, without: Sequence[str] = (), argv: Sequence[str] = STAMPEDE
) -> Run:
    rate, seconds = sizes.steady_rate, sizes.steady_seconds
    async with (
        scratch.database(sizes.many_games, FINISHED_GAMES) as path,
        ours(scratch, path, argv) as venue,
    ):
        stored = Stored(venue, path)
        results = [] if "reviews" in without else await stored.results(FINISHED_GAMES)
        for result in results[: sizes.first_reviews]:
            await stored.review(result)
        # Each click goes to a different game, so that every game is read from the database.
        tables = await stored.tables(round(rate * seconds))
        warming = await stored.tables(round(rate * sizes.warm_seconds))
        await loads.steady(venue, warming, rate)
        if "cold cache" in without:
            tables = _in_rotation(warming, len(tables))
        timers = range(0 if "timers" in without else round(sizes.timers_a_second * seconds))
        boards, first_due = await stored.timers([n / sizes.timers_a_second for n in timers])
        await asyncio.sleep(first_due - time.monotonic())

        async with asyncio.TaskGroup() as group:
            reviewing = group.create_task(_keep_reviewing(stored, results))
            run = await loads.steady(venue, tables, rate)
            reviewing.cancel()
        if boards and not redrawn(boards, first_due):
            raise Failure("no timer fired during the steady load")
    return run


def _in_rotation(tables: list[Table], moves: int) -> Iterator[Table]:
    return islice((table for table in cycle(tables) if not table.over), moves)


async def _keep_reviewing(stored: Stored, results: list[Message]) -> None:
    for result in cycle(results):  # This goes on until the load ends and the task is cancelled.
        await stored.review(result)
