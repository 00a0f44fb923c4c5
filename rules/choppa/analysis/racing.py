"""Win chances once the path is laid.

Each soldier is taken to run its own race, so its chance of boarding in each round can be worked
out alone. What this leaves out is any Cover Fire or Frag that is still to be played.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.choppa import race
from rules.choppa.pile import TRAPS
from rules.choppa.race import CARDS, COPIES, DECOY, HIDDEN, REST, House, Soldier, landing
from rules.choppa.state import DEAL, Choppa

Floats = NDArray[np.float64]

_SWEEPS = 40
_MOST_ROUNDS = 120
_NEGLIGIBLE = 1e-5


class Node(NamedTuple):
    square: int
    card: str | None = None
    """Only a card that moves its holder."""
    stuck: bool = False
    resting: bool = False


def own_card(card: str | None) -> str | None:
    return card if card in (DECOY, REST) else None


class Course:
    """One soldier's run along a path, as a Markov chain with a step for each of its turns.

    The soldier plays a Decoy or a Rest Up where that shortens its run the most.
    """

    def __init__(self, tiles: tuple[str, ...], house: House) -> None:
        self._house = house
        self._stops = [landing(tiles, square)[-1] for square in range(len(tiles))]
        self._traps = {square for square, tile in enumerate(tiles) if tile in TRAPS}
        squares = sorted(set(self._stops) - {len(tiles) - 1})
        self._aboard = Node(len(tiles) - 1)
        hands = (None, DECOY, REST)
        nodes = [Node(square, card) for square in squares for card in hands]
        nodes += [Node(square, card, resting=True) for square in squares for card in hands]
        nodes += [Node(square, card, stuck=True) for square in self._traps for card in hands]
        if not house.new_cards:
            nodes = [node for node in nodes if not (node.resting and node.card)]
        self.index = {node: at for at, node in enumerate([*nodes, self._aboard])}
        self.squares = np.eye(len(tiles))[[node.square for node in self.index]]
        """Turns a spread over nodes into a spread over squares."""
        self.turn = self._best_turn(nodes)
        """The odds of going from each node to each other. The last node is the Choppa."""

    def _best_turn(self, nodes: list[Node]) -> Floats:
        choices = np.zeros((2, len(self.index), len(self.index)))
        for at, node in enumerate(nodes):
            rolled = self._without_card(node)
            for choice, ends in enumerate((rolled, self._with_card(node) or rolled)):
                for end in ends:
                    choices[choice, at, self.index[end]] += 1 / len(ends)
        turns_left = np.zeros(len(self.index))
        for _ in range(_SWEEPS):
            turns_left[:-1] = 1 + (choices @ turns_left).min(axis=0)[:-1]
        best: Floats = choices[(choices @ turns_left).argmin(axis=0), range(len(self.index))]
        return best

    def _without_card(self, node: Node) -> list[Node]:
        if node.stuck:
            return [Node(node.square, node.card)]
        if node.resting:
            return [self._moved(node.square, race.REST_MOVES, node.card)]
        return [node, *(self._moved(node.square, die, node.card) for die in range(1, race.SPOTTED))]

    def _with_card(self, node: Node) -> list[Node]:
        if not node.card or not node.square or node.stuck or node.resting:
            return []
        drawn = map(own_card, CARDS) if self._house.new_cards else [None]
        if node.card == REST:
            return [Node(node.square, card, resting=True) for card in drawn]
        return [self._moved(node.square, race.DECOY_MOVES, card) for card in drawn]

    def _moved(self, square: int, squares: int, card: str | None) -> Node:
        last = self._aboard.square
        if square + squares > last and self._house.exact_landing:
            return Node(square, card)
        stop = self._stops[min(square + squares, last)]
        return self._aboard if stop == last else Node(stop, card, stop in self._traps)


_course = lru_cache(maxsize=64)(Course)


def race_odds(state: Choppa) -> dict[int, float]:
    """The chance of each seat still in the race, when cards are being dealt or a turn begins."""
    run = _course(state.tiles, state.house)
    seats = [seat for seat in state.order if not state.soldiers[seat - 1].out]
    soldiers = [state.soldiers[seat - 1] for seat in seats]
    have_moved = () if state.phase == DEAL else state.order[: state.turn]
    waits = [s.lost_turns + (seat in have_moved) for seat, s in zip(seats, soldiers, strict=True)]
    spread = np.array([_whereabouts(state, run, soldier) for soldier in soldiers])
    boards, caught = _play_out(state, run, spread, waits)
    wins = first_aboard(boards)
    if state.house.predator:
        wins += _last_caught(caught)
    wins += _NEGLIGIBLE**2  # On a path that holds everyone up, all are level.
    return dict(zip(seats, (wins / wins.sum()).tolist(), strict=True))


def first_aboard(boards: Floats) -> Floats:
    """Each soldier's chance of being first, given its chance of boarding in each round.

    The last two axes of `boards` are rounds, and soldiers in turn order.
    """
    still_out = np.maximum(1 - boards.cumsum(axis=-2), 0)
    earlier = _product_before(still_out)
    later = _product_before((still_out + boards)[..., ::-1])[..., ::-1]
    wins: Floats = (boards * earlier * later).sum(axis=-2)
    return wins


def _whereabouts(state: Choppa, run: Course, soldier: Soldier) -> Floats:
    """The soldier as a spread over nodes: a card that cannot be seen may be any unseen one."""
    hand: list[str | None] = [soldier.card]
    if soldier.card == HIDDEN or (soldier.card is None and state.phase == DEAL):
        seen = [*state.played, *(other.card for other in state.soldiers)]
        hand = [card for card in CARDS for _ in range(COPIES - seen.count(card))]
    spread = np.zeros(len(run.index))
    for card in hand:
        node = Node(soldier.square, own_card(card), resting=soldier.resting)
        spread[run.index[node]] += 1 / len(hand)
    return spread


def _play_out(
    state: Choppa, run: Course, spread: Floats, waits: list[int]
) -> tuple[Floats, Floats]:
    """Each soldier's chance of boarding in each round, and of being caught on each square."""
    boards, caught = [], [np.zeros((1, len(spread)))]
    for ahead in range(_MOST_ROUNDS):
        moved = spread @ run.turn
        for row, wait in enumerate(waits):
            if wait > ahead:
                moved[row] = spread[row]
        boards.append(moved[:, -1].copy())
        moved[:, -1] = 0
        reach = race.predator_square(state.rounds + ahead + 1, state.tiles)
        if state.house.predator and reach is not None:
            behind = run.squares[:, : reach + 1]
            caught.append((moved @ behind).T)
            moved[:, behind.any(axis=1)] = 0
        spread = moved
        running = spread.sum(axis=1)
        if (running.max() if state.house.predator else running.prod()) < _NEGLIGIBLE:
            break
    return np.array(boards), np.concatenate(caught)


def _last_caught(caught: Floats) -> Floats:
    """The Predator spares the leader, so of soldiers who would all be caught, the last wins."""
    outlasted = caught.cumsum(axis=0) - caught / 2
    others = _product_before(outlasted) * _product_before(outlasted[:, ::-1])[:, ::-1]
    wins: Floats = (caught * others).sum(axis=0)
    return wins


def _product_before(factors: Floats) -> Floats:
    products = np.ones_like(factors)
    products[..., 1:] = factors[..., :-1].cumprod(axis=-1)
    return products
