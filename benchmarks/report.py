"""Time the organiser's report on one server with many games, all within the report's weeks."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Sequence
from typing import Any, cast

from benchmarks.history import BIG_SERVER, fill
from cogs.features.report.spreadsheets import spreadsheets
from cogs.ui.words import Words
from data.db.database import Database, Row, Statement
from data.db.location import is_postgres
from data.engine.store import open_database
from data.features.report import SqlReport
from rules.features.report import WEEKS, count

_RUNS = 5
_WEEK = 7 * 24 * 60 * 60


class Timed:
    """Stands in for a database, and notes how long each query takes."""

    def __init__(self, database: Database) -> None:
        self._database, self.seconds = database, list[float]()

    async def fetch(self, sql: str, *args: Any) -> Sequence[Row]:
        began = time.perf_counter()
        rows = await self._database.fetch(sql, *args)
        self.seconds.append(time.perf_counter() - began)
        return rows


async def measure(location: str, games: int) -> None:
    database, now = await open_database(location), time.time()
    try:
        apart = (WEEKS - 1) * _WEEK / games
        await fill(database, open_games=0, finished_games=games, seconds_apart=apart, big_share=1)
        if is_postgres(location):
            await database.write(Statement("ANALYZE"))
        timed = Timed(database)
        store, counts, files = SqlReport(cast(Database, timed)), [], []
        for _ in range(_RUNS):
            began = time.perf_counter()
            report = await count(store, BIG_SERVER, "Europe/Berlin", now)
            counts.append(time.perf_counter() - began)
            names = await store.names({n: p.last_match for n, p in report.players.items()})
            spreadsheets(report, names, Words())
            files.append(time.perf_counter() - began)
    finally:
        await database.close()
    print(f"{sum(week.games for week in report.weeks):,} games of {len(names):,} people")
    print(f"Counting: {statistics.median(counts):.2f} s")
    print(f"Counting, and writing the files: {statistics.median(files):.2f} s")
    usual, longest = statistics.median(timed.seconds), max(timed.seconds)
    print(f"One query: {1000 * usual:.1f} ms, and at most {1000 * longest:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--database", help="the URL of an empty PostgreSQL database")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(options.database or f"{folder}/stampede.db", options.games))


if __name__ == "__main__":
    main()
