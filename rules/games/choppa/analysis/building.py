"""Estimates win chances while the path is being laid.

No card has been dealt and everyone will run the same path, so the seats differ only in the order in
which they will race. A path that spreads the soldiers out helps those who start last. This finishes
the path in 12 fixed ways, and works out the race on each with dice alone, leaving out cards and the
Predator. The estimate is the average of those races.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray

from rules.games.choppa.analysis.racing import Floats, first_aboard, kept_odds
from rules.games.choppa.pile import CHOPPA, LOOSE_TILES, MOST_TILES, TRAPS, obstacles, without
from rules.games.choppa.race import SPOTTED, House, landing
from rules.games.choppa.state import Choppa

_PATHS = 12
_ROUNDS = 40
_TRAP = 3.5  # A trap costs a turn, which is worth this many squares with two dice.


def build_odds(states: Sequence[Choppa]) -> list[dict[int, float]]:
    """Return the seats' chances in each of `states`, which may differ only in their tiles."""
    order = _race_order(states[0])
    # Under last call everyone gets the same number of turns, so the order gives no advantage.
    if states[0].house.last_call:
        return [dict.fromkeys(order, 1 / len(order)) for _ in states]
    paths = [_completed(state, _shuffle(nth)) for state in states for nth in range(_PATHS)]
    boards = _boarding(paths, states[0].house)
    wins = first_aboard(np.repeat(boards[..., None], len(order), axis=-1))
    wins = wins.reshape(len(states), _PATHS, len(order)).sum(axis=1)
    wins /= wins.sum(axis=1, keepdims=True)
    return [dict(zip(order, row, strict=True)) for row in wins.tolist()]


def _race_order(state: Choppa) -> list[int]:
    """Return the seats in the order in which they will race, once the path is finished."""
    seats = state.order[state.turn :] + state.order[: state.turn]
    building = [seat for seat in seats if not state.soldiers[seat - 1].out]
    first = state.to_lay % len(building)
    return building[first:] + building[:first]


@cache
def _shuffle(nth: int) -> list[tuple[str, int]]:
    """Return the `nth` fixed order of all possible tiles, each with the number of its copy.

    Every pile is laid in the same orders, and across them each tile comes early and late equally
    often. So a difference between two positions is not just the luck of the shuffle.
    """

    def place(tile: tuple[str, int]) -> float:
        rng = Random(repr(tile))
        return rng.sample(range(_PATHS), _PATHS)[nth] + rng.random()

    return sorted(product(LOOSE_TILES, range(MOST_TILES)), key=place)


def _completed(state: Choppa, shuffle: list[tuple[str, int]]) -> tuple[str, ...]:
    """Finish the path with the rest of the pile, as close to `shuffle` as the rules allow."""
    tiles, pile = state.tiles, state.pile
    counts = dict(zip(LOOSE_TILES, pile, strict=True))
    waiting = [tile for tile, copy in shuffle if copy < counts[tile]]
    while waiting:
        forbidden = obstacles(tiles, pile)
        tile = next(tile for tile in waiting if not forbidden[tile])
        waiting.remove(tile)
        tiles, pile = (*tiles, tile), without(pile, tile)
    return tiles if tiles[-1] == CHOPPA else (*tiles, CHOPPA)


def _boarding(paths: list[tuple[str, ...]], house: House) -> Floats:
    """Return, for each path, the chance that a soldier without a card boards in each round."""
    length = len(paths[0])
    squares = np.arange(length)
    stops = np.array([[landing(path, square)[-1] for square in range(length)] for path in paths])
    traps = np.array([[tile in TRAPS for tile in path] for path in paths])
    rows = np.arange(len(paths))[:, None]

    # This is a Markov chain with two nodes for each square. The second is for a soldier who is
    # stuck there for a turn.
    arrivals = stops + length * traps[rows, stops]
    turn = np.zeros((len(paths), 2 * length, 2 * length))
    turn[:, squares + length, squares] = 1
    dice = np.arange(1, SPOTTED + 1)
    goals = squares[:, None] + dice
    stays = (dice == SPOTTED) | (house.exact_landing & (goals >= length))
    ends = np.where(stays, squares[:, None], arrivals[:, np.minimum(goals, length - 1)])
    odds = _kept(ends) if house.two_dice else 1 / SPOTTED
    np.add.at(turn, (rows[..., None], squares[:, None], ends), odds)

    spread = np.zeros((len(paths), 1, 2 * length))
    spread[..., 0] = 1
    aboard = np.empty((len(paths), _ROUNDS))
    for ahead in range(_ROUNDS):
        spread = spread @ turn
        aboard[:, ahead] = spread[:, 0, length - 1]
    return np.diff(aboard, prepend=0)


def _kept(ends: NDArray[np.int_]) -> Floats:
    """Return how often each face is kept of two dice, indexed by path, square and face.

    The soldier keeps the die that gains more ground.
    """
    stuck, square = np.divmod(ends, ends.shape[1])
    return kept_odds(_TRAP * stuck - square)
