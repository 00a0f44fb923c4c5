"""Measure the time from a click to its answer.

The bots take turns, so that the machine's noise affects them all alike.
"""

from benchmarks.clicks import loads
from benchmarks.clicks.loads import Runs, medians, spread
from benchmarks.clicks.report import Line, Target
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import OURS, PEER, fresh

NETWORK_MS = 60
"""The trip to Discord and back is assumed to take this long. It is added, and not simulated."""


async def latency(scratch: Scratch, sizes: Sizes) -> list[Line]:
    runs: Runs = {OURS: [], PEER: []}
    for _ in range(sizes.rounds):
        for kind, own in runs.items():
            async with fresh(scratch, kind) as venue:
                if kind == OURS:
                    await venue.keeps_time()
                tables = await busy_tables(scratch, venue, 1)
                await loads.for_seconds(venue, tables, sizes.warm_seconds)
                own.append(await loads.for_seconds(venue, tables, sizes.one_game_seconds))
    alone = medians(runs, "median_ms")
    return [
        Line(
            f"Click to answer, median, plus {NETWORK_MS} ms of network, ms",
            *(ms + NETWORK_MS for ms in alone),
            Target("<=", 1.05),
            note=spread("Click to answer", runs, "median_ms"),
        ),
        Line("without the network, ms", *alone),
    ]
