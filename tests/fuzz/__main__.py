import argparse
import contextlib
import resource
import signal
import sys
import tempfile
import traceback
from collections import Counter
from random import Random

from bot.errors import HostError
from rules.refusal import Refusal
from tests.fuzz.parsers import PARSERS, check_wording

MOST_BYTES, MOST_CPU_SECONDS = 500 << 20, 5


class TooSlow(BaseException):
    """Not an `Exception`, which a parser might catch."""


def outcome(check, given):
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    try:
        check(given)
    except (Refusal, HostError) as refusal:
        check_wording(refusal)
        return "refused"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "read"


def fuzz(make, check, inputs, rng):
    counts, told = Counter(), set()
    for _ in range(inputs):
        given = make(rng)
        try:
            counts[outcome(check, given)] += 1
        except (Exception, TooSlow) as error:
            counts["faults"] += 1
            if (where := str(traceback.extract_tb(error.__traceback__)[-1])) not in told:
                told.add(where)
                print(f"{given!r:.600}\n{traceback.format_exc(-2):.900}", file=sys.stderr)
    return counts


def too_slow(*_):
    raise TooSlow


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz")
    parser.add_argument("--inputs", type=int, default=100_000, help="for each parser")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=PARSERS, default=PARSERS)
    args = parser.parse_args()

    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, too_slow)
    faults = 0
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name in args.only:
            counts = fuzz(*PARSERS[name], args.inputs, Random(args.seed))
            faults += counts["faults"]
            print(f"{name}: {counts['read']} read, {counts['refused']} refused", flush=True)
    print(f"{faults} faults")
    return bool(faults)


sys.exit(main())
