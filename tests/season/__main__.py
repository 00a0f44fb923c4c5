import argparse
import asyncio
import sys

from tests.season.audit import figures, problems
from tests.season.run import simulate


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.season")
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--weeks", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    history = asyncio.run(simulate(args.people, args.weeks, args.seed))
    found = list(problems(history))
    for name, figure in {**figures(history), "problems": len(found)}.items():
        print(f"{name:40}{figure:>10,}")
    print(*found, sep="\n")
    return bool(found)


sys.exit(main())
