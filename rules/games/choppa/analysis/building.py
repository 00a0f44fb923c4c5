"""Win chances while the path is being laid.

No card is dealt yet and all will run the same path, so seats differ only in the order in which
they will race. A path that spreads the field helps those who start last. This tries some ways in
which the rest of the pile may fall, and races each of them with dice alone.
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
_TRAP = 3.5  # The squares that a turn with two dice is worth.


def build_odds(states: Sequence[Choppa]) -> list[dict[int, float]]:
    """The seats' chances in each of `states`, which differ in nothing but their tiles."""
    order = _race_order(states[0])
    if states[0].house.last_call:  # All get as many turns, so the order is worth nothing.
        return [dict.fromkeys(order, 1 / len(order)) for _ in states]
    paths = [_completed(state, _shuffle(nth)) for state in states for nth in range(_PATHS)]
    boards = _boarding(paths, states[0].house)
    wins = first_aboard(np.repeat(boards[..., None], len(order), axis=-1))
    wins = wins.reshape(len(states), _PATHS, len(order)).sum(axis=1)
    wins /= wins.sum(axis=1, keepdims=True)
    return [dict(zip(order, row, strict=True)) for row in wins.tolist()]


def _race_order(state: Choppa) -> list[int]:
    seats = state.order[state.turn :] + state.order[: state.turn]
    building = [seat for seat in seats if not state.soldiers[seat - 1].out]
    first = state.to_lay % len(building)
    return building[first:] + building[:first]


@cache
def _shuffle(nth: int) -> list[tuple[str, int]]:
    """The `nth` order of all the tiles that a pile could hold, each with its copy's number.

    Every pile falls in the same orders, and over them each tile comes evenly early and late, so
    that a difference between two states is not just the luck of the shuffle.
    """

    def place(tile: tuple[str, int]) -> float:
        rng = Random(repr(tile))
        return rng.sample(range(_PATHS), _PATHS)[nth] + rng.random()

    return sorted(product(LOOSE_TILES, range(MOST_TILES)), key=place)


def _completed(state: Choppa, shuffle: list[tuple[str, int]]) -> tuple[str, ...]:
    """The path, finished with the rest of the pile as near to that order as the rules allow."""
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
    """For each path, the chance that a soldier who only rolls boards in each round."""
    length = len(paths[0])
    squares = np.arange(length)
    stops = np.array([[landing(path, square)[-1] for square in range(length)] for path in paths])
    traps = np.array([[tile in TRAPS for tile in path] for path in paths])
    rows = np.arange(len(paths))[:, None]

    # A path's nodes are its squares, and then its squares again for a soldier stuck there.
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
    """By path, square and face, how often that face is kept: for the ground that it gains."""
    stuck, square = np.divmod(ends, ends.shape[1])
    return kept_odds(_TRAP * stuck - square)
