"""Time the queries behind /leaderboard, /stats and /replay with a long history."""

import argparse
import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Sized
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.history import BIG_SERVER, REGULAR, fill
from data.store import open_database, store_on
from rules.engine.store import Store
from rules.games import GAMES

_RUNS = 200


def queries(store: Store) -> dict[str, Callable[[], Awaitable[Sized]]]:
    async def stats(user_id: int) -> list[object]:
        rows = list[object]()
        for game in GAMES:
            rows += await store.community.standings(BIG_SERVER, game, [user_id])
            rows += await store.community.rivalries(user_id, BIG_SERVER, game, most=5)
        return rows

    return {
        "/leaderboard": lambda: store.community.leaders(BIG_SERVER, next(iter(GAMES)), 10),
        "/stats, a usual player": lambda: stats(REGULAR + 1),
        "/stats, the busiest player": lambda: stats(REGULAR),
        "/replay's list": lambda: store.matches.finished_in_server(BIG_SERVER, 25),
    }


async def measure(location: str, games: int) -> None:
    database = await open_database(location)
    try:
        if await database.fetch("SELECT 1 FROM servers UNION ALL SELECT 1 FROM matches LIMIT 1"):
            raise SystemExit("The database already holds data. Name an empty one.")
        began = time.perf_counter()
        await fill(database, open_games=0, finished_games=games)
        print(f"{games:,} finished games stored in {time.perf_counter() - began:.0f} s")
        print(f"{'query':<28}{'rows':>7}{'median':>11}{'99th':>11}")
        for name, query in queries(store_on(database)).items():
            times = []
            for _ in range(_RUNS):
                began = time.perf_counter()
                rows = await query()
                times.append(1000 * (time.perf_counter() - began))
            median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            print(f"{name:<28}{len(rows):>7,}{median:>8.2f} ms{slow:>8.2f} ms")
    finally:
        await database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--database", help="an empty database to fill; a temporary file if none")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        file = Path(folder, "history.db")
        asyncio.run(measure(args.database or str(file), args.games))
        if not args.database:
            print(f"The file took {file.stat().st_size / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
