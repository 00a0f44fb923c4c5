"""Measure the cost of a long history, by doing the same work on a full and an empty database."""

from pathlib import Path
from statistics import median

from benchmarks.clicks import loads
from benchmarks.clicks.report import Failure, Line, Target
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.tables import busy_tables, control
from benchmarks.clicks.venue import ours
from rules.games import GAMES


async def scale(scratch: Scratch, sizes: Sizes) -> list[Line]:
    async with (
        scratch.database(sizes.most_games, sizes.finished_games) as full,
        scratch.database() as empty,
    ):
        figures = {full: [], empty: []}
        for _ in range(sizes.rounds):
            for path, own in figures.items():
                own.append(await _start_and_play(scratch, sizes, path))
        gigabytes = full.stat().st_size / 1e9
    note = (
        f"The full database holds {sizes.most_games:,} open and {sizes.finished_games:,} finished "
        f"games in {gigabytes:.2f} GB. It was just copied, so the system may have it cached."
    )
    medians = ([median(column) for column in zip(*own, strict=True)] for own in figures.values())
    start, latency, cpu = zip(*medians, strict=True)
    judged = Target("<=", 1.2), "empty"
    return [
        Line("Start to first answer, full database, s", *start, *judged, note),
        Line("Click to answer, median, full database, ms", *latency, *judged),
        Line("Bot's CPU a move, full database, ms", *cpu, *judged),
    ]


async def _start_and_play(scratch: Scratch, sizes: Sizes, path: Path) -> tuple[float, ...]:
    async with ours(scratch, path) as venue:
        # Opening a lobby both reads and writes.
        game = next(iter(GAMES))
        first = await venue.newcomer().command(venue.new_channel(), "newgame", game=game)
        if not control(first.message, "join"):
            raise Failure(f"the first answer was no lobby: {first.text}")
        tables = await busy_tables(scratch, venue, 1)
        await loads.for_seconds(venue, tables, sizes.warm_seconds)
        run = await loads.for_seconds(venue, tables, sizes.one_game_seconds)
    return first.at + first.latency - venue.spawned_at, run.median_ms, run.cpu_ms
