"""Measure the resident memory of the bot's process."""

from benchmarks.clicks import loads
from benchmarks.clicks.report import Line, Target, progress
from benchmarks.clicks.rows.steady import FINISHED_GAMES
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.stored import Stored
from benchmarks.clicks.tables import busy_tables
from benchmarks.clicks.venue import OURS, PEER, fresh, ours

_SAMPLES = 10


async def memory(scratch: Scratch, sizes: Sizes) -> list[Line]:
    """Make one move in every open game, so that each bot has had all of them in hand."""
    games = sizes.open_games
    async with fresh(scratch, PEER) as venue:
        await loads.once_each(await busy_tables(scratch, venue, games))
        peer = venue.megabytes()
    async with scratch.database(games, FINISHED_GAMES) as path, ours(scratch, path) as venue:
        stored = Stored(venue, path)
        await loads.once_each(await stored.tables(games))
        lines = [
            Line(f"Memory, {games:,} open games, MB", venue.megabytes(), peer, Target("<=", 0.6))
        ]
        for result in (await stored.results(FINISHED_GAMES))[: sizes.first_reviews]:
            await stored.review(result)
        workers = venue.workers_megabytes()
    return [*lines, Line(f"besides, {len(workers)} workers after reviews, MB", sum(workers))]


async def growth(scratch: Scratch, sizes: Sizes) -> list[Line]:
    """Look for a leak. The first sample is taken once the bot's caches have filled."""
    samples, step = [], sizes.long_clicks // _SAMPLES
    async with fresh(scratch, OURS) as venue:
        tables = await busy_tables(scratch, venue, sizes.busy_games)
        for number in range(1, _SAMPLES + 1):
            await loads.for_moves(venue, tables, step)
            samples.append(venue.megabytes())
            progress(f"    {number * step:,} clicks: {samples[-1]:.1f} MB")
    note = f"Memory every {step:,} clicks: {' '.join(f'{mb:.1f}' for mb in samples)} MB."
    what = f"Memory after {sizes.long_clicks:,} clicks, MB"
    return [Line(what, samples[-1], samples[0], Target("<=", 1.05), f"at {step:,}", note)]
