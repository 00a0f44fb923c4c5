"""Measure moves per second and the time from a click to its answer.

The bots take turns, so that the machine's noise affects them all alike.
"""

import sys
from pathlib import Path
from statistics import median

from benchmarks.clicks import loads
from benchmarks.clicks.loads import Run
from benchmarks.clicks.report import Line, Target
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import FLOOR, OURS, USUAL, Venue, fresh, ours

Runs = dict[str, list[Run]]
HECKLED = "heckled"


async def throughput(scratch: Scratch, sizes: Sizes) -> list[Line]:
    runs = await _in_turns(scratch, sizes, sizes.busy_games, sizes.busy_seconds)
    return [
        Line(
            f"Moves a second, {sizes.busy_games} busy games",
            *medians(runs, "rate"),
            Target(">=", 1),
            note=spread("Moves a second", runs, "rate"),
        ),
        Line("bot's CPU a move, ms", *medians(runs, "cpu_ms")),
        Line("bot's CPU, % of a core", *medians(runs, "bot_share")),
        Line("driver's CPU, % of a core", *medians(runs, "driver_share")),
    ]


async def latency(scratch: Scratch, sizes: Sizes) -> list[Line]:
    runs = await _in_turns(scratch, sizes, 1, sizes.one_game_seconds, HECKLED)
    heckled = {OURS: runs.pop(HECKLED), FLOOR: runs[FLOOR]}
    return [
        Line(
            "Click to answer, median, one game, ms",
            *medians(runs, "median_ms"),
            note=spread("Click to answer", runs, "median_ms"),
        ),
        Line("bot's CPU a move, ms", *medians(runs, "cpu_ms")),
        Line(
            "The same, with a refused click before each",
            *medians(heckled, "median_ms"),
        ),
    ]


async def profile(scratch: Scratch, sizes: Sizes, file: Path) -> None:
    """Profile the bot's main thread in a separate run, because profiling halves the speed."""
    argv = [sys.executable, "-m", "cProfile", "-o", file, "-m", "bot", "run"]
    async with scratch.database() as path, ours(scratch, path, argv) as venue:
        await _busy(scratch, venue, sizes, sizes.busy_games, sizes.rounds * sizes.busy_seconds)
        await venue.stop()  # The profile is written on a clean exit.


async def _in_turns(scratch: Scratch, sizes: Sizes, games: int, seconds: float, *more: str) -> Runs:
    runs: Runs = {kind: [] for kind in (OURS, FLOOR, USUAL, *more)}
    for _ in range(sizes.rounds):
        for kind, own in runs.items():
            async with fresh(scratch, OURS if kind == HECKLED else kind) as venue:
                venue.heckled = kind == HECKLED
                own.append(await _busy(scratch, venue, sizes, games, seconds))
    return runs


async def _busy(scratch: Scratch, venue: Venue, sizes: Sizes, games: int, seconds: float) -> Run:
    if venue.kind == OURS:
        await venue.keeps_time()
    tables = await busy_tables(scratch, venue, games)
    await loads.for_seconds(venue, tables, sizes.warm_seconds)
    return await loads.for_seconds(venue, tables, seconds)


def medians(runs: Runs, figure: str) -> list[float]:
    return [median(getattr(run, figure) for run in own) for own in runs.values()]


def spread(what: str, runs: Runs, figure: str) -> str:
    rounds = (
        " ".join([kind, *(f"{getattr(run, figure):.4g}" for run in own)])
        for kind, own in runs.items()
    )
    return f"{what}, by round: {'; '.join(rounds)}."
