"""The slow end of the clicks, at a set rate, while timers fire and reviews are drawn."""

import asyncio
import time
from itertools import cycle

from benchmarks.clicks import loads
from benchmarks.clicks.loads import Run
from benchmarks.clicks.report import Failure, Line, Target
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.stored import Stored, redrawn
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import FLOOR, USUAL, fresh, ours
from tests.loopback.messages import Message

FINISHED_GAMES = 40


async def steady(scratch: Scratch, sizes: Sizes) -> list[Line]:
    floor = await _baseline(scratch, sizes, FLOOR)
    run, meanwhile = await _ours(scratch, sizes)
    runs = run, floor, await _baseline(scratch, sizes, USUAL)
    return [
        Line(
            f"Click to answer, p99, {sizes.steady_rate} a second, {sizes.many_games:,} games, ms",
            *(run.p99_ms for run in runs),
            Target("<", 50, of_ratio=False),
            note=meanwhile,
        ),
        Line("median, ms", *(run.median_ms for run in runs)),
        Line("bot's CPU a move, ms", *(run.cpu_ms for run in runs)),
        Line("driver's CPU, % of a core", *(run.driver_share for run in runs)),
    ]


async def _baseline(scratch: Scratch, sizes: Sizes, kind: str) -> Run:
    async with fresh(scratch, kind) as venue:
        tables = await busy_tables(scratch, venue, round(sizes.steady_rate * sizes.steady_seconds))
        await loads.for_seconds(venue, tables[:10], sizes.warm_seconds)
        return await loads.steady(venue, tables, sizes.steady_rate)


async def _ours(scratch: Scratch, sizes: Sizes) -> tuple[Run, str]:
    rate, seconds = sizes.steady_rate, sizes.steady_seconds
    async with (
        scratch.database(sizes.many_games, FINISHED_GAMES) as path,
        ours(scratch, path) as venue,
    ):
        stored = Stored(venue, path)
        results = await stored.results(FINISHED_GAMES)
        for result in results[: sizes.first_reviews]:
            await stored.review(result)
        # A game for each click, so that every one is read from the database.
        tables = await stored.tables(round(rate * seconds))
        warming = await stored.tables(round(rate * sizes.warm_seconds))
        await loads.steady(venue, warming, rate)
        timers = range(round(sizes.timers_a_second * seconds))
        boards, first_due = await stored.timers([n / sizes.timers_a_second for n in timers])
        await asyncio.sleep(first_due - time.monotonic())

        drawn: list[float] = []
        async with asyncio.TaskGroup() as group:
            reviewing = group.create_task(_keep_reviewing(stored, results, drawn))
            run = await loads.steady(venue, tables, rate)
            reviewing.cancel()
        if not (fired := redrawn(boards, first_due)):
            raise Failure("no timer fired during the steady load")
    return run, (
        f"During the steady load, {fired} of {len(boards)} timers redrew their boards. "
        f"A review was always under way, and {len(drawn)} were finished."
    )


async def _keep_reviewing(stored: Stored, results: list[Message], drawn: list[float]) -> None:
    for result in cycle(results):  # Until the load ends and cancels it.
        drawn.append(await stored.review(result))
