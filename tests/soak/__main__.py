import argparse
import asyncio
import sys

from tests.soak.audit import problems
from tests.soak.run import soak


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--games", type=int, default=200, help="how many run at once")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    evidence, figures = asyncio.run(soak(args.games, args.kills, args.seed))
    found = list(problems(evidence))
    for name, figure in {**figures, "problems": len(found)}.items():
        print(f"{name:32}{figure:>10,}")
    print(*found[:50], sep="\n")
    return bool(found)


sys.exit(main())
