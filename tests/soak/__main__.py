import argparse
import asyncio
import shutil
import sys
import tempfile
from contextlib import ExitStack

from cogs.platform.emoji import shipped
from tests.postgres import Cluster, find_binaries
from tests.soak.audit import problems
from tests.soak.run import soak


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--games", type=int, default=200, help="how many run at once")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tiles", action="store_true", help="upload the tiles, and draw in them")
    parser.add_argument(
        "--tournament", type=int, default=0, help="players in each game's tournament"
    )
    parser.add_argument("--league", type=int, default=0, help="players in each game's league")
    parser.add_argument("--postgres", action="store_true", help="run on PostgreSQL, not SQLite")
    parser.add_argument("--life", type=float, default=5, help="mean seconds from login to kill")
    parser.add_argument("--unsteady", action="store_true", help="step the clock, and hang workers")
    parser.add_argument("--outages", action="store_true", help="hang requests, and cause outages")
    args = parser.parse_args()

    uploads = sum(map(len, shipped().values())) if args.tiles else 0
    kept = tempfile.mkdtemp(prefix="stampede-soak-")
    print(f"If anything goes wrong, the bot's log and SQLite file will be in {kept}", flush=True)
    with ExitStack() as stack:
        url = None
        if args.postgres:
            cluster = Cluster(find_binaries() or parser.error("PostgreSQL is not installed"))
            stack.callback(cluster.destroy)
            cluster.create()
            cluster.start()
            url = cluster.new_database()
        evidence = asyncio.run(
            soak(
                args.games,
                args.kills,
                args.seed,
                uploads,
                args.tournament,
                url,
                args.life,
                args.unsteady,
                args.outages,
                args.league,
                kept,
            )
        )
    found = list(problems(evidence))
    for name, figure in {**evidence.figures, "problems": len(found)}.items():
        print(f"{name:40}{figure:>10,}")
    print(*found, sep="\n")
    if found:
        print(f"The bot's log and SQLite file are in {kept}")
    else:
        shutil.rmtree(kept)
    return bool(found)


sys.exit(main())
