"""Time the queries behind /leaderboard, /stats and /replay with a long history."""

import argparse
import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sized
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from benchmarks.history import BIG_SERVER, CROWDED_SERVER, REGULAR, crowd, fill
from data.db.database import Statement
from data.db.location import is_postgres
from data.engine.store import open_database
from rules.engine.fair_play import FairPlay
from rules.engine.matches import Matches
from rules.engine.store import Shards
from rules.features.lobby_alerts import LobbyAlerts
from rules.features.rankings.leaderboards import Leaderboards, Ranking
from rules.games import GAMES
from tests.wired import all_stores

_RUNS, _MONTHS = 200, 25


def queries(store: SimpleNamespace, now: float) -> dict[str, Callable[[], Awaitable[Sized]]]:
    async def stats(user_id: int) -> list[object]:
        rows = list[object]()
        for game in GAMES:
            rows += await store.ratings.standings(BIG_SERVER, game, [user_id])
            rows += await store.ratings.rivalries(user_id, BIG_SERVER, game, most=5)
        return rows

    async def summaries() -> list[object]:
        each = [await boards.summary(CROWDED_SERVER, game, REGULAR) for game in GAMES]
        return [entry for s in each for entry in (*s.all_time.entries, *s.this_month.entries)]

    async def page(ranking: Ranking, number: int) -> Sized:
        return (await boards.page(ranking, number, REGULAR)).entries

    async def winners() -> Sized:
        return (await boards.winners(month, 1)).entries

    boards = Leaderboards(store.leaderboards, lambda: now, FairPlay(store.meetings))
    month = boards.ranking(CROWDED_SERVER, next(iter(GAMES)))
    notices = LobbyAlerts(store.alerts, Matches(store.matches, lambda: now, []))
    return {
        "/leaderboard": summaries,
        "All time, the last page": lambda: page(month._replace(all_time=True), sys.maxsize),
        "This month, the last page": lambda: page(month, sys.maxsize),
        "Winners": winners,
        "Looking for open lobbies": lambda: notices.due(Shards(), 8),
        "Results in /stats, a usual player": lambda: stats(REGULAR + 1),
        "Results in /stats, the busiest player": lambda: stats(REGULAR),
        "/replay's list": lambda: store.matches.finished_in_server(BIG_SERVER, 25),
    }


async def measure(location: str, games: int, people: int) -> None:
    database = await open_database(location)
    try:
        if await database.fetch("SELECT 1 FROM servers UNION ALL SELECT 1 FROM matches LIMIT 1"):
            raise SystemExit("The database already holds data. Name an empty one.")
        began, now = time.perf_counter(), time.time()
        await fill(database, open_games=0, finished_games=games, now=now)
        await crowd(database, people=people, months=_MONTHS, now=now)
        if is_postgres(location):  # PostgreSQL would soon gather these statistics by itself.
            await database.write(Statement("ANALYZE"))
        print(f"{games:,} finished games stored in {time.perf_counter() - began:.0f} s")
        print(f"{'query':<28}{'rows':>7}{'median':>11}{'99th':>11}{'CPU':>11}")
        for name, query in queries(all_stores(database), now).items():
            times, used = [], time.process_time()
            for _ in range(_RUNS):
                began = time.perf_counter()
                rows = await query()
                times.append(1000 * (time.perf_counter() - began))
            median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            cpu = 1000 * (time.process_time() - used) / _RUNS
            print(f"{name:<28}{len(rows):>7,}{median:>8.2f} ms{slow:>8.2f} ms{cpu:>8.2f} ms")
    finally:
        await database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--people", type=int, default=50_000, help="on one leaderboard")
    parser.add_argument("--database", help="an empty database to fill; a temporary file if none")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        file = Path(folder, "history.db")
        asyncio.run(measure(args.database or str(file), args.games, args.people))
        if not args.database:
            print(f"The file took {file.stat().st_size / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
