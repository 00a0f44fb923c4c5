"""Measure the resident memory of the bot's process after it has done some of everything."""

from benchmarks.clicks import loads
from benchmarks.clicks.report import Line, Target, progress
from benchmarks.clicks.rows.steady import FINISHED_GAMES
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import MILLION, Sizes
from benchmarks.clicks.stored import Stored
from benchmarks.clicks.tables import Echo, Seats, busy_tables
from benchmarks.clicks.venue import FLOOR, USUAL, Venue, fresh, ours

_SAMPLES = 10
_FLAT = Target("<=", 1.05)


async def memory(scratch: Scratch, sizes: Sizes) -> list[Line]:
    baselines, lines = [], []
    for kind in (FLOOR, USUAL):
        async with fresh(scratch, kind) as venue:
            await _settle(scratch, venue, sizes)
            baselines.append(venue.megabytes())
    for games in (sizes.many_games, sizes.most_games):
        async with scratch.database(games, FINISHED_GAMES) as path, ours(scratch, path) as venue:
            stored = Stored(venue, path)
            for result in (await stored.results(FINISHED_GAMES))[: sizes.first_reviews]:
                await stored.review(result)
            await loads.steady(venue, await stored.tables(sizes.visited_games), sizes.steady_rate)
            tables = await _settle(scratch, venue, sizes)
            what, workers = f"Memory, {games:,} open games, MB", venue.workers_megabytes()
            lines.append(Line(what, venue.megabytes(), *baselines, Target("<=", 1.5)))
            lines.append(Line(f"besides, {len(workers)} child processes, MB", sum(workers)))
            if games == sizes.most_games:
                lines.append(await _growth(venue, tables, sizes.long_clicks))
    return lines


async def _settle(scratch: Scratch, venue: Venue, sizes: Sizes) -> list[Seats] | list[Echo]:
    tables = await busy_tables(scratch, venue, sizes.busy_games)
    await loads.for_moves(venue, tables, sizes.settling_clicks)
    return tables


async def _growth(venue: Venue, tables: list[Seats], clicks: int) -> Line:
    samples, step = [], clicks // _SAMPLES
    for number in range(1, _SAMPLES + 1):
        await loads.for_moves(venue, tables, step)
        samples.append(venue.megabytes())
        progress(f"    {number * step:,} clicks: {samples[-1]:.1f} MB")
    note = f"Memory every {step:,} clicks: {' '.join(f'{mb:.1f}' for mb in samples)} MB."
    if clicks < MILLION:
        note += " The target is for a million clicks, which --million makes."
    what = f"Memory after {clicks:,} clicks, MB"
    return Line(what, samples[-1], samples[0], None, _FLAT, f"at {step:,}", note)
