"""Measure the bot when thousands of timers fall due at once, while other people go on playing."""

import asyncio
import time

from benchmarks.clicks import loads
from benchmarks.clicks.report import Failure, Line, Target
from benchmarks.clicks.rows.steady import FINISHED_GAMES
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.stored import Stored, redrawn
from benchmarks.clicks.venue import ours


async def storm(scratch: Scratch, sizes: Sizes) -> list[Line]:
    rate, seconds = sizes.storm_rate, sizes.storm_seconds
    async with (
        scratch.database(sizes.many_games, FINISHED_GAMES) as path,
        ours(scratch, path) as venue,
    ):
        stored, clicks = Stored(venue, path), round(rate * seconds)
        before, during = await stored.tables(clicks), await stored.tables(clicks)
        warming = await stored.tables(round(rate * sizes.warm_seconds))
        await loads.steady(venue, warming, rate)
        calm = await loads.steady(venue, before, rate)

        boards, due = await stored.timers([0] * sizes.storm_timers)
        venue.discord.traffic.clear()
        await asyncio.sleep(due - time.monotonic())
        run = await loads.steady(venue, during, rate)
        if not (fired := redrawn(boards, due)):
            raise Failure("no timer fired during the storm")
        busiest = max(venue.discord.traffic.by_second.values())
    under_50 = Target("<", 50, of_ratio=False)
    return [
        Line(
            f"Requests in the busiest second, {len(boards):,} timers due",
            busiest,
            target=under_50,
            note=f"The storm was watched for {seconds:g} s, in which {fired} boards were redrawn.",
        ),
        Line(
            "Click to answer, p99, in the storm, ms",
            run.p99_ms,
            calm.p99_ms,
            under_50,
            "calm",
        ),
        Line("median, ms", run.median_ms, calm.median_ms, against="calm"),
    ]
