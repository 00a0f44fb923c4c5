"""Time pairing with a long queue, from two processes on one PostgreSQL database.

The queue is filled directly, since people who can meet would otherwise not be left waiting. Each
process then has people arrive one after another, and puts one more in the queue for each of them.
"""

import argparse
import asyncio
import multiprocessing
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from random import Random

from bot.places import cache_dir
from data.db.database import Statement
from data.engine.store import open_database, store_on
from data.features.pairing import SqlSearches, SqlStrengths
from rules.analysis.analyst import Analyst
from rules.engine.rating import Rating
from rules.features.pairing.ratings import Strength
from rules.features.pairing.search import SEARCH_SECONDS, Search, Wish
from rules.games import GAMES
from rules.match.parts import Pace, Person
from tests.postgres import Cluster, find_binaries
from tests.wired import WiredEngine

_GAME, _PROCESSES, _SERVERS, _BLOCKS_EACH = next(iter(GAMES)), 2, 5000, 2
_IDS_A_PROCESS = 10**9


def _rating(rng: Random) -> int:
    """A third are newcomers. They share one rating, so both processes want the same opponent."""
    return Rating().rating if rng.random() < 1 / 3 else round(rng.gauss(1100, 150))


def _waiting(user_id: int, rng: Random) -> Search:
    now, server = time.time(), rng.randint(1, _SERVERS)
    wish = server, True, _GAME, Pace.SLOW, _rating(rng)
    ends_at = now + SEARCH_SECONDS[Pace.SLOW]
    return Search(user_id, "Name", "en", user_id, *wish, now, ends_at, now, False, ends_at, 1)


async def _fill(url: str, people: int) -> None:
    database, rng = await open_database(url), Random(0)
    for user_id in range(1, people + 1):
        await SqlSearches(database).put(_waiting(user_id, rng))
    await database.write(
        Statement(
            "INSERT INTO pairing_blocks SELECT user_id, (user_id + n) % $1 + 1"
            " FROM searches, generate_series(1, $2::int) n",
            (people, _BLOCKS_EACH),
        )
    )
    await database.write(Statement("ANALYZE"))  # PostgreSQL would soon do this by itself.
    await database.close()


async def _arrive(url: str, process: int, arrivals: int) -> list[float]:
    """Return the seconds from each arrival until its game was committed."""
    database, rng, times = await open_database(url), Random(process), []
    with closing(Analyst(cache_dir())) as analyst:
        queue = WiredEngine(store_on(database), database, analyst, time.time).pairing.queue
        for user_id in range(process * _IDS_A_PROCESS, process * _IDS_A_PROCESS + 2 * arrivals, 2):
            strength = Strength(user_id, _GAME, Rating(rating=_rating(rng)), games=1)
            await database.write(*SqlStrengths(database).saved([strength]))
            await SqlSearches(database).put(_waiting(user_id + 1, rng))
            wish, began = (
                Wish(_GAME, Pace.SLOW, rng.randint(1, _SERVERS), True),
                time.perf_counter(),
            )
            await queue.begin(Person(user_id, "Name"), user_id, wish)
            await queue.look(user_id)
            times.append(time.perf_counter() - began)
    await database.close()
    return times


def _process(url: str, process: int, arrivals: int) -> list[float]:
    return asyncio.run(_arrive(url, process, arrivals))


async def _check(url: str, everyone: int) -> int:
    """Stop unless each person is either waiting or in one game. Return the number of games."""
    database = await open_database(url)
    rows = await database.fetch(
        "SELECT user_id FROM members UNION ALL SELECT user_id FROM searches"
    )
    games = len(await database.fetch("SELECT id FROM matches"))
    blocked = await database.fetch(
        "SELECT 1 FROM members one JOIN members other USING (match_id)"
        " JOIN pairing_blocks b ON b.user_id = one.user_id AND blocked_id = other.user_id"
    )
    await database.close()
    places = Counter(user_id for (user_id,) in rows)
    if blocked or len(places) != everyone or max(places.values()) > 1:
        raise SystemExit("Somebody was lost, paired twice, or paired in spite of a block.")
    return games


def measure(url: str, people: int, arrivals: int) -> None:
    asyncio.run(_fill(url, people))
    with ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn")) as pool:
        jobs = [pool.submit(_process, url, number + 1, arrivals) for number in range(_PROCESSES)]
        times = [1000 * seconds for job in jobs for seconds in job.result()]
    games = asyncio.run(_check(url, people + 2 * len(times)))
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{people:>8,}{len(times):>10,}{games:>8,}{median:>8.1f} ms{slow:>8.1f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiting", type=int, nargs="+", default=[100, 10_000])
    parser.add_argument("--arrivals", type=int, default=1000, help="in each process")
    args = parser.parse_args()
    if (binaries := find_binaries()) is None:
        raise SystemExit("PostgreSQL's server is not installed (apt install postgresql).")
    cluster = Cluster(binaries)
    try:
        cluster.create()
        cluster.start()
        print(f"{'waiting':>8}{'arrivals':>10}{'games':>8}{'median':>11}{'99th':>11}")
        for people in args.waiting:
            measure(cluster.new_database(), people, args.arrivals)
    finally:
        cluster.destroy()


if __name__ == "__main__":
    main()
