"""Time the solver, the hard level, reviews and the lab: python -m benchmarks.analysis"""

import os
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import cast

# The bot's workers use one thread too. NumPy reads this setting when it is imported.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from rules.analysis import questions
from rules.analysis.results import ChartWords
from rules.frozen import replace
from rules.games import GAMES
from rules.games.game import Level
from rules.games.house_rules import HouseRules
from rules.games.migration.analysis import Searching, night
from rules.games.migration.analysis.solver import solve
from rules.games.migration.board import PRESETS
from rules.games.migration.players import greedy
from rules.games.migration.state import Migration
from rules.games.record import Record
from rules.playtest.lab import cores, play, playtest
from rules.playtest.report import Plan

UNSOLVABLE = "S.GG*******.R.*G*..F"
UNFITTED = "SG..G.R..G.*.R.*...R...F"
"""This board can be solved, and is not among those to which the estimates were fitted."""
GAMES_TIMED, GAMES_WEIGHED, LAB_GAMES = 5, 30, 10_000


def cpu_seconds() -> float:
    """Return the CPU time used by this process and by the workers that have ended."""
    time.sleep(0.05)  # A worker that has just been killed is counted only once it has been reaped.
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
        start = GAMES["migration"].start(2, {"board": board})
        with timed(f"Solve the {name} board"):
            solution = solve(start)
        print(f"  {solution.values.size:,} positions, first mover {solution.values[0, 0, 0]:.6f}")
        with timed("  and under Nightfall"):
            pieces, kept = night.solve(start)
        chance = night.Night(start, pieces, kept).table(60)[0, 0, 0, 0]
        print(f"  {kept.nbytes / 1e6:.1f} MB, first mover of 60 turns {chance:.6f}")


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
    players = dict(enumerate(names, 1))
    words = ChartWords("Chance to win", "Turn", players, players, range(len(games[0])))
    with timed(f"  review of {len(record.steps)} steps, with its chart"):
        questions.charted_review(record, words, cache_dir, game, start)


def weigh_night_estimates(cache_dir: Path) -> None:
    """Compare the estimates with the exact odds, at each decision in games of normal players."""
    for board in (*PRESETS.values(), UNFITTED):
        start = GAMES["migration"].start(2, {"board": board, "nightfall": 60})
        games = (play(start, [greedy] * 2, Random(seed)) for seed in range(GAMES_WEIGHED))
        errors = []
        for state in (cast(Migration, m.before) for g in games for m in g if m.before.to_move):
            exact = questions.odds(cache_dir, "migration", state).by_seat[0]
            views = state, replace(state, turns_left=None)
            errors.append([abs(Searching().odds(view)[0] - exact) for view in views])
        aware, unaware = (100 * statistics.mean(each) for each in zip(*errors, strict=True))
        print(f"Estimates on {board}: off by {aware:.1f} points; {unaware:.1f} ignoring the night")


def main(cache_dir: Path) -> None:
    time_solver()
    weigh_night_estimates(cache_dir)
    time_answers(cache_dir, "Migration", "migration", 2, {})
    time_answers(cache_dir, "Migration, Nightfall", "migration", 2, {"nightfall": 60})
    time_answers(cache_dir, "Migration, searched", "migration", 2, {"board": UNSOLVABLE})
    time_answers(cache_dir, "Choppa, 4 seats", "choppa", 4, {})
    time_answers(cache_dir, "Choppa, 12 seats", "choppa", 12, {})
    every_switch = dict.fromkeys(("exact_landing", "new_cards", "predator"), True)
    time_answers(cache_dir, "Choppa, 12 seats, three switches on", "choppa", 12, every_switch)
    commando = GAMES["choppa"].formats["commando"].house_rules
    time_answers(cache_dir, "Commando, 12 seats", "choppa", 12, commando)
    for game, seats in (("migration", 2), ("choppa", 4)):
        with timed(f"Lab: {LAB_GAMES:,} games of {game} on {cores()} cores"):
            playtest(Plan(game, ("normal",) * seats, {}, LAB_GAMES, 0, cache_dir), cores())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
