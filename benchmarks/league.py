"""Whether a league's fixtures end within their week: `python -m benchmarks.league`.

Two normal computers play each game, but may move only when their person looks in. A person is awake
for 16 hours a day, and visits at random moments in them, so pings hurry nobody. On a visit they
take every turn that is theirs. Nobody presses Play now, and nobody premoves.
"""

import argparse
import math
from bisect import bisect_left
from collections import Counter
from random import Random
from statistics import median

from rules.features.league.fixtures import Reason, at_end_of_week, held_up_by
from rules.features.league.formats import formats_of
from rules.features.league.state import DAY
from rules.games import GAMES
from rules.games.game import PASS, Level

HOUR, WEEK = 60 * 60, 7 * DAY
AWAKE = 16 * HOUR
HOURS_APART = (0, 6, 9)
"""Each fixture's players are one of these apart, as within Europe or from there to America."""


def visits(a_day, wakes_at, rng):
    """The moments at which one person looks in, in order."""
    days = range(-2, 8)
    moments = (day * DAY + wakes_at + rng.uniform(0, AWAKE) for day in days for _ in range(a_day))
    return [*sorted(moments), math.inf]


def needs_person(game, state):
    """Whether the engine would wait for the mover, in a slow game with a quick set-up."""
    if (game.in_set_up and game.in_set_up(state)) or state.legal() == (PASS,):
        return False
    only_rolls = game.premove_steps and len(game.premove_steps(state, state.to_move)) == 1
    return not (only_rolls or game.hopeless_step(state.view(None)))


def fixture(game, house_rules, a_day, rng):
    """Play one, and return how it was decided and after how many seconds."""
    wakes_at = rng.uniform(0, DAY)
    people = [visits(a_day, wakes_at + h * HOUR, rng) for h in (0, rng.choice(HOURS_APART))]
    state, now, held_up = game.start(2, house_rules), 0.0, [0.0, 0.0]
    while not state.winner:
        if chances := state.chances():
            (step,) = rng.choices(*zip(*chances, strict=True))
        else:
            if needs_person(game, state):
                own = people[state.to_move - 1]
                comes = min(own[bisect_left(own, now)], WEEK)
                held_up[state.to_move - 1] += held_up_by(comes - now)
                if (now := comes) == WEEK:
                    return at_end_of_week(tuple(held_up), state.places())[1], WEEK
            step = game.simple_players[Level.NORMAL](state.view(state.to_move), rng)
        state, _ = state.apply(step)
    return Reason.PLAYED, now


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each row of the table")
    games = parser.parse_args().games
    print("| Game | Format | Visits a day | Ended in the week | Median days | Decided as held up |")
    print("|---|---|---|---|---|---|")
    for game in GAMES.values():
        for each in formats_of(game.name).values():
            for a_day in (2, 3, 4, 5):
                rng = Random(1)
                played = [fixture(game, each.house_rules, a_day, rng) for _ in range(games)]
                share = Counter(reason for reason, _ in played)
                days = median(seconds for _, seconds in played) / DAY
                print(
                    f"| {game.name} | {each.name} | {a_day} | {share[Reason.PLAYED] / games:.1%} "
                    f"| {days:.1f} | {share[Reason.HELD_UP] / games:.1%} |"
                )


if __name__ == "__main__":
    main()
