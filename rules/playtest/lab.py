"""Plays the games of a playtest, on several cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from queue import SimpleQueue
from random import Random

from rules.analysis import questions
from rules.analysis.workers import Worker
from rules.games import GAMES
from rules.games.game import Chances, Level, State
from rules.games.lab import Player
from rules.games.moment import Moment
from rules.games.rivals import Rival
from rules.playtest.notes import Tally, lab_of
from rules.playtest.report import Plan, Report, report

MOST_STEPS = 20_000
"""A game that nobody has won after this many steps counts as unfinished."""
_BATCH = 50


def levels(game: str, cache_dir: Path) -> dict[str, Player]:
    """Return every computer player that the lab offers for `game`, by name."""
    found: dict[str, Player] = {str(level): p for level, p in GAMES[game].simple_players.items()}
    if GAMES[game].analysed:
        found[Level.HARD] = lambda view, _rng: questions.choose(cache_dir, game, view)
        for name in GAMES[game].rival_players:
            found[str(name)] = partial(_rival_step, Rival(name), cache_dir, game)
    found["random"] = lambda view, rng: rng.choice(view.legal())
    return {**found, **lab_of(game).players}


def _rival_step(rival: Rival, cache_dir: Path, game: str, view: State, rng: Random) -> str:
    rules = GAMES[game]
    habit = rules.rival_players[rival](view, rng)
    if not rival.uses_analysis or (rules.in_set_up and rules.in_set_up(view)):
        return habit
    return questions.rival_step(rival, habit, cache_dir, game, view)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def playtest(
    plan: Plan, workers: int = 1, progress: Callable[[int], object] = lambda _games: None
) -> Report:
    """Play the plan's games and report on them.

    Each game has its own random generator, so the number of workers does not change the report.
    """
    start = GAMES[plan.game].start(len(plan.levels), plan.house_rules)
    if {Level.HARD, *(rival for rival in Rival if rival.uses_analysis)} & {*plan.levels}:
        # Asking for odds solves the board now, so that the workers do not each solve it.
        questions.odds(plan.cache_dir, plan.game, start)
    numbers = range(plan.games)
    batches = [numbers[first : first + _BATCH] for first in numbers[::_BATCH]]
    total = Tally()
    for batch, tally in zip(batches, _tallies(plan, batches, workers), strict=True):
        total.add(tally)
        progress(len(batch))
    return report(plan, total)


def bounded_playtest(plan: Plan, steps_a_game: int, steps_in_all: int) -> Report:
    """Play the plan's games in this process, but begin none after `steps_in_all` steps."""
    total, games = Tally(), 0
    while games < plan.games and steps_in_all > 0:
        steps_in_all -= _play_game(plan, games, total, steps_a_game)
        games += 1
    return report(plan._replace(games=games), total)


def _tallies(plan: Plan, batches: list[range], workers: int) -> Iterator[Tally]:
    workers = min(workers, len(batches))
    if workers == 1:
        yield from map(partial(_play_batch, plan), batches)
        return
    pool, idle = [Worker() for _ in range(workers)], SimpleQueue[Worker]()

    def play_batch(batch: range) -> Tally:
        worker = idle.get()
        try:
            return worker.run(partial(_play_batch, plan, batch))
        finally:
            idle.put(worker)

    with ThreadPoolExecutor(workers) as threads:
        try:
            for worker in pool:
                idle.put(worker)
            yield from threads.map(play_batch, batches)
        finally:
            for worker in pool:
                worker.kill()


def _play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        _play_game(plan, number, tally, MOST_STEPS)
    return tally


def _play_game(plan: Plan, number: int, tally: Tally, most_steps: int) -> int:
    """Play one game, add it to `tally` if somebody won, and return its number of steps."""
    start = GAMES[plan.game].start(len(plan.levels), plan.house_rules)
    players, seating = levels(plan.game, plan.cache_dir), plan.seating(number)
    rng = Random(f"{plan.seed}:{number}")
    moments = play(start, [players[level] for level in seating], rng, most_steps)
    if winner := moments[-1].after.winner:
        tally.count(lab_of(plan.game).notes(moments), winner, seating)
    return len(moments)


def play(
    state: State, players: Sequence[Player], rng: Random, most_steps: int = MOST_STEPS
) -> list[Moment]:
    """Play a game from `state`. Each player is shown only its own view."""
    moments = []
    for _ in range(most_steps):
        if seat := state.to_move:
            step = players[seat - 1](state.view(seat), rng)
        else:
            outcomes = _outcomes(state.chances())
            step = outcomes[int(rng.random() * len(outcomes))]
        after, events = state.apply(step)
        moments.append(Moment(state, step, after, events))
        state = after
        if state.winner:
            break
    return moments


@lru_cache(maxsize=256)
def _outcomes(chances: Chances) -> list[str]:
    return [step for step, weight in chances for _ in range(weight)]
