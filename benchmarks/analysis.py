"""Time the solver, the hard level, reviews and the lab: python -m benchmarks.analysis"""

import multiprocessing
import os
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers; NumPy reads it on import.

from rules.analysis import questions
from rules.analysis.results import ChartWords
from rules.game import Level
from rules.games import GAMES
from rules.house_rules import HouseRules
from rules.migration.analysis.solver import solve
from rules.migration.board import PRESETS
from rules.playtest.lab import cores, play, playtest
from rules.playtest.report import Plan
from rules.record import Record

UNSOLVABLE = "S.GG*******.R.*G*..F"
GAMES_TIMED, LAB_GAMES = 5, 10_000


def cpu_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    time.sleep(0.05)
    multiprocessing.active_children()  # Collects those that have just been killed.
    workers = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + workers.ru_utime + workers.ru_stime


@contextmanager
def timed(name: str) -> Iterator[None]:
    cpu, wall = cpu_seconds(), time.perf_counter()
    yield
    wall = time.perf_counter() - wall
    print(f"{name:48} {wall:6.2f} s wall {cpu_seconds() - cpu:6.2f} s CPU")


def time_solver() -> None:
    for name, board in PRESETS.items():
        with timed(f"Solve the {name} board"):
            solution = solve(GAMES["migration"].start(2, {"board": board}))
        print(f"  {solution.values.size:,} positions, first mover {solution.values[0, 0, 0]:.6f}")


def time_answers(
    cache_dir: Path, name: str, game: str, seats: int, house_rules: HouseRules
) -> None:
    start = GAMES[game].start(seats, house_rules)
    questions.odds(cache_dir, game, start)
    players = [GAMES[game].simple_players[Level.NORMAL]] * seats
    games = [play(start, players, Random(seed)) for seed in range(GAMES_TIMED)]
    decisions = [m.before for moments in games for m in moments if m.before.to_move]
    print(name)
    for question in (questions.hint, questions.odds):
        times = []
        for state in decisions:
            view = state.view(state.to_move if question == questions.hint else None)
            began = time.process_time()
            question(cache_dir, game, view)
            times.append(1000 * (time.process_time() - began))
        median = statistics.median(times)
        print(f"  {question.__name__}: median {median:.2f} ms, slowest {max(times):.1f} ms CPU")
    names = tuple(f"Player {seat}" for seat in range(1, seats + 1))
    record = Record(game, names, tuple(moment.step for moment in games[0]), house_rules)
    words = ChartWords("Win chances", "Step", "Chance", names)
    with timed(f"  review of {len(record.steps)} steps, with its chart"):
        questions.charted_review(record, words, cache_dir, game, start)


def main(cache_dir: Path) -> None:
    time_solver()
    time_answers(cache_dir, "Migration", "migration", 2, {})
    time_answers(cache_dir, "Migration, searched", "migration", 2, {"board": UNSOLVABLE})
    time_answers(cache_dir, "Choppa, 4 seats", "choppa", 4, {})
    time_answers(cache_dir, "Choppa, 12 seats", "choppa", 12, {})
    every_switch = dict.fromkeys(("exact_landing", "new_cards", "predator"), True)
    time_answers(cache_dir, "Choppa, 12 seats, every switch on", "choppa", 12, every_switch)
    for game, seats in (("migration", 2), ("choppa", 4)):
        with timed(f"Lab: {LAB_GAMES:,} games of {game} on {cores()} cores"):
            playtest(Plan(game, ("normal",) * seats, {}, LAB_GAMES, 0, cache_dir), cores())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
