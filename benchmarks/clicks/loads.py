"""A bot is put under load in two ways: as fast as it answers, or at a fixed rate."""

import asyncio
import math
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import median

from benchmarks.clicks.report import Failure
from benchmarks.clicks.tables import Busy, Table
from benchmarks.clicks.venue import Venue

# A run for a set number of moves is given up if it makes fewer moves a second than this.
_SLOWEST_RATE = 50
_AT_ONCE = 10


@dataclass
class Run:
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    bot_seconds: float = 0
    driver_seconds: float = 0

    @property
    def moves(self) -> int:
        return len(self.latencies)

    @property
    def cpu_ms(self) -> float:
        """Return the bot's CPU time per move, in all threads and including lobbies and timers."""
        return 1000 * self.bot_seconds / self.moves

    @property
    def driver_share(self) -> float:
        return 100 * self.driver_seconds / self.seconds

    @property
    def median_ms(self) -> float:
        return self._quantile_ms(0.5)

    @property
    def p99_ms(self) -> float:
        return self._quantile_ms(0.99)

    def _quantile_ms(self, share: float) -> float:
        return 1000 * sorted(self.latencies)[math.ceil(share * self.moves) - 1]


Runs = dict[str, list[Run]]


def medians(runs: Runs, figure: str) -> list[float]:
    return [median(getattr(run, figure) for run in own) for own in runs.values()]


def spread(what: str, runs: Runs, figure: str) -> str:
    rounds = (
        " ".join([kind, *(f"{getattr(run, figure):.4g}" for run in own)])
        for kind, own in runs.items()
    )
    return f"{what}, by round: {'; '.join(rounds)}."


async def for_seconds(venue: Venue, tables: Sequence[Busy], seconds: float) -> Run:
    return await _flat_out(venue, tables, seconds, math.inf)


async def for_moves(venue: Venue, tables: Sequence[Busy], moves: int) -> Run:
    run = await _flat_out(venue, tables, 10 + moves / _SLOWEST_RATE, moves)
    if run.moves < moves:
        raise Failure(f"only {run.moves:,} of {moves:,} moves were made in {run.seconds:.0f} s")
    return run


async def once_each(tables: Iterable[Table | Busy]) -> None:
    """Make one move at each table, a few at a time, so that clicks never pile up in the bot."""
    waiting = iter(tables)

    async def play() -> None:
        for table in waiting:
            await table.move()

    await asyncio.gather(*(play() for _ in range(_AT_ONCE)))


async def steady(venue: Venue, tables: Iterable[Table | Busy], rate: float) -> Run:
    """Make one move at each table, at a fixed rate.

    Each wait is counted from when the click was due, so a stall always shows in the figures.
    """

    async def move(table: Table | Busy, due: float) -> None:
        late = max(time.monotonic() - due, 0)
        run.latencies.append(late + await table.move())

    with _metered(venue) as run:
        began = time.monotonic()
        async with asyncio.TaskGroup() as group:
            for number, table in enumerate(tables):
                due = began + number / rate
                await asyncio.sleep(due - time.monotonic())
                group.create_task(move(table, due))
    return run


async def _flat_out(venue: Venue, tables: Sequence[Busy], seconds: float, moves: float) -> Run:
    end = time.monotonic() + seconds

    async def play(table: Busy) -> None:
        while run.moves < moves and time.monotonic() < end:
            run.latencies.append(await table.move())

    with _metered(venue) as run:
        async with asyncio.TaskGroup() as group:
            for table in tables:
                group.create_task(play(table))
    return run


@contextmanager
def _metered(venue: Venue) -> Iterator[Run]:
    run, began, bot, driver = Run(), time.monotonic(), venue.cpu_seconds(), time.process_time()
    yield run
    run.seconds = time.monotonic() - began
    run.bot_seconds = venue.cpu_seconds() - bot
    run.driver_seconds = time.process_time() - driver
