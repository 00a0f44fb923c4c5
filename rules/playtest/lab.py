"""Playing a plan's games on several cores."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from random import Random

from rules.analysis.workers import Pool
from rules.games import GAMES
from rules.playtest.levels import HARD, judge, levels
from rules.playtest.notes import NOTE_TAKERS
from rules.playtest.plan import Plan
from rules.playtest.play import play
from rules.playtest.report import Report, report
from rules.playtest.tally import Tally

_BATCH = 50


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def playtest(
    plan: Plan, workers: int = 1, progress: Callable[[int], object] = lambda _games: None
) -> Report:
    """Each game has a generator of its own, so the report is the same for any `workers`."""
    start = GAMES[plan.game].start(len(plan.levels), plan.house_rules)
    if HARD in plan.levels:
        judge(plan.cache_dir).odds(start)  # Solves the board once, for all the workers.
    numbers = range(plan.games)
    batches = [numbers[first : first + _BATCH] for first in numbers[::_BATCH]]
    total = Tally()
    for batch, tally in zip(batches, _tallies(plan, batches, workers), strict=True):
        total.add(tally)
        progress(len(batch))
    return report(plan, total)


def _tallies(plan: Plan, batches: list[range], workers: int) -> Iterator[Tally]:
    workers = min(workers, len(batches))
    if workers == 1:
        yield from map(partial(_play_batch, plan), batches)
        return
    with closing(Pool(workers)) as pool:
        futures = [pool.executor.submit(_play_batch, plan, batch) for batch in batches]
        for future in futures:
            yield future.result()


def _play_batch(plan: Plan, numbers: range) -> Tally:
    start = GAMES[plan.game].start(len(plan.levels), plan.house_rules)
    players = levels(plan.game, plan.cache_dir)
    tally = Tally()
    for number in numbers:
        seating = plan.seating(number)
        rng = Random(f"{plan.seed}:{number}")
        moments = play(start, [players[level] for level in seating], rng)
        if winner := moments[-1].after.winner:
            tally.count(NOTE_TAKERS[plan.game](moments), winner, seating)
    return tally
