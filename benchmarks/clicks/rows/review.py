"""Measure the first review on a new host, where no board is solved and no worker is running."""

from statistics import median

from benchmarks.clicks.report import Line, Target
from benchmarks.clicks.rows.steady import FINISHED_GAMES
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.sizes import Sizes
from benchmarks.clicks.stored import Stored
from benchmarks.clicks.venue import ours


async def review(scratch: Scratch, sizes: Sizes) -> list[Line]:
    firsts, seconds = [], []
    for _ in range(sizes.rounds):
        async with (
            scratch.database(finished_games=FINISHED_GAMES) as path,
            ours(scratch, path, cache=path.parent / "empty cache") as venue,
        ):
            await venue.keeps_time()
            stored = Stored(venue, path)
            results = await stored.results(FINISHED_GAMES, only="migration")
            firsts.append(await stored.review(results[0]))
            seconds.append(await stored.review(results[1]))
    target = Target("<=", 2, of_ratio=False)
    note = f"The first review, by round: {' '.join(f'{each:.2f}' for each in firsts)}."
    return [
        Line("First review on a new host, s", median(firsts), target=target, note=note),
        Line("the next review, s", median(seconds)),
    ]
