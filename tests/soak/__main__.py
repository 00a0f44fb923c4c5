import argparse
import asyncio
import sys

from cogs.edge.emoji import shipped
from tests.soak.audit import problems
from tests.soak.run import soak


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--games", type=int, default=200, help="how many run at once")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tiles", action="store_true", help="upload the tiles, and draw in them")
    args = parser.parse_args()

    uploads = sum(map(len, shipped().values())) if args.tiles else 0
    evidence, figures = asyncio.run(soak(args.games, args.kills, args.seed, uploads))
    found = list(problems(evidence))
    for name, figure in {**figures, "problems": len(found)}.items():
        print(f"{name:32}{figure:>10,}")
    print(*found[:50], sep="\n")
    return bool(found)


sys.exit(main())
