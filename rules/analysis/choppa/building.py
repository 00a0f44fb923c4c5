"""Win chances while the path is being laid.

No card is dealt yet and all will run the same path, so seats differ only in the order in which
they will race. A path that spreads the field helps those who start last. This tries some ways in
which the rest of the pile may fall, and races each of them with dice alone.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from rules.analysis.choppa.course import Floats
from rules.analysis.choppa.racing import first_aboard
from rules.choppa.pile import CHOPPA, LOOSE_TILES, TRAPS, layable, without
from rules.choppa.race import SPOTTED, landing
from rules.choppa.state import Choppa

_PATHS = 8
_ROUNDS = 40


def build_chances(states: Sequence[Choppa]) -> list[dict[int, float]]:
    """The seats' chances in each of `states`, which differ in nothing but their tiles."""
    order = _race_order(states[0])
    paths = [_completed(state, Random(nth)) for state in states for nth in range(_PATHS)]
    boards = _boarding(paths, states[0].house.exact_landing)
    wins = first_aboard(np.repeat(boards[..., None], len(order), axis=-1))
    wins = wins.reshape(len(states), _PATHS, len(order)).sum(axis=1)
    wins /= wins.sum(axis=1, keepdims=True)
    return [dict(zip(order, row, strict=True)) for row in wins.tolist()]


def _race_order(state: Choppa) -> list[int]:
    seats = state.order[state.turn :] + state.order[: state.turn]
    building = [seat for seat in seats if not state.soldiers[seat - 1].out]
    first = state.to_lay % len(building)
    return building[first:] + building[:first]


def _completed(state: Choppa, rng: Random) -> tuple[str, ...]:
    """The path, finished from a shuffled pile.

    Each tile's place in the shuffle depends on `rng` alone, so that the paths of two states are as
    alike as can be, and a difference between them is not just luck.
    """
    tiles, pile = state.tiles, state.pile
    places = [
        (Random(rng.random()), tile, count) for tile, count in zip(LOOSE_TILES, pile, strict=True)
    ]
    shuffled = sorted((own.random(), tile) for own, tile, count in places for _ in range(count))
    waiting = [tile for _, tile in shuffled]
    while waiting:
        allowed = layable(tiles, pile)
        tile = next(tile for tile in waiting if tile in allowed)
        waiting.remove(tile)
        tiles, pile = (*tiles, tile), without(pile, tile)
    return tiles if tiles[-1] == CHOPPA else (*tiles, CHOPPA)


def _boarding(paths: list[tuple[str, ...]], exact_landing: bool) -> Floats:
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
    for die in range(1, SPOTTED + 1):
        stays = (die == SPOTTED) | (exact_landing & (squares + die >= length))
        ends = np.where(stays, squares, arrivals[:, np.minimum(squares + die, length - 1)])
        turn[rows, squares, ends] += 1 / SPOTTED

    spread = np.zeros((len(paths), 1, 2 * length))
    spread[..., 0] = 1
    aboard = np.empty((len(paths), _ROUNDS))
    for ahead in range(_ROUNDS):
        spread = spread @ turn
        aboard[:, ahead] = spread[:, 0, length - 1]
    return np.diff(aboard, prepend=0)
