"""Measure the slowest clicks at a fixed rate, while timers fire and reviews are drawn."""

import asyncio
import time
from itertools import cycle

from benchmarks.clicks import loads
from benchmarks.clicks.loads import Run, Runs, medians, spread
from benchmarks.clicks.report import Failure, Line, Target
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.stored import Stored, redrawn
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import FLOOR, OURS, fresh, ours
from tests.loopback.messages import Message

FINISHED_GAMES = 40


async def steady(scratch: Scratch, sizes: Sizes) -> list[Line]:
    runs: Runs = {OURS: [], FLOOR: []}
    for _ in range(sizes.rounds):
        for kind, own in runs.items():
            own.append(await (_ours if kind == OURS else _floor)(scratch, sizes))
    return [
        Line(
            f"Click to answer, p99, {sizes.steady_rate} a second, {sizes.many_games:,} games, ms",
            *medians(runs, "p99_ms"),
            Target("<=", 5),
            against=FLOOR,
            note=spread("The 99th percentile", runs, "p99_ms"),
        ),
        Line("median, ms", *medians(runs, "median_ms"), against=FLOOR),
        Line("bot's CPU a move, ms", *medians(runs, "cpu_ms"), against=FLOOR),
        Line("driver's CPU, % of a core", *medians(runs, "driver_share"), against=FLOOR),
    ]


async def _floor(scratch: Scratch, sizes: Sizes) -> Run:
    async with fresh(scratch, FLOOR) as venue:
        tables = await busy_tables(scratch, venue, round(sizes.steady_rate * sizes.steady_seconds))
        await loads.for_seconds(venue, tables[:10], sizes.warm_seconds)
        return await loads.steady(venue, tables, sizes.steady_rate)


async def _ours(scratch: Scratch, sizes: Sizes) -> Run:
    rate, seconds = sizes.steady_rate, sizes.steady_seconds
    async with (
        scratch.database(sizes.many_games, FINISHED_GAMES) as path,
        ours(scratch, path) as venue,
    ):
        stored = Stored(venue, path)
        results = await stored.results(FINISHED_GAMES)
        for result in results[: sizes.first_reviews]:
            await stored.review(result)
        # Each click goes to a different game, so that every game is read from the database.
        tables = await stored.tables(round(rate * seconds))
        warming = await stored.tables(round(rate * sizes.warm_seconds))
        await loads.steady(venue, warming, rate)
        timers = range(round(sizes.timers_a_second * seconds))
        boards, first_due = await stored.timers([n / sizes.timers_a_second for n in timers])
        await asyncio.sleep(first_due - time.monotonic())

        async with asyncio.TaskGroup() as group:
            reviewing = group.create_task(_keep_reviewing(stored, results))
            run = await loads.steady(venue, tables, rate)
            reviewing.cancel()
        if not redrawn(boards, first_due):
            raise Failure("no timer fired during the steady load")
    return run


async def _keep_reviewing(stored: Stored, results: list[Message]) -> None:
    for result in cycle(results):  # This goes on until the load ends and the task is cancelled.
        await stored.review(result)
