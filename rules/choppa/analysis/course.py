"""One soldier's run along a finished path, as a Markov chain with a step for each of its turns."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.choppa.pile import TRAPS
from rules.choppa.race import (
    CARDS,
    DECOY,
    DECOY_MOVES,
    REST,
    REST_MOVES,
    SPOTTED,
    House,
    landing,
)

Floats = NDArray[np.float64]

_SWEEPS = 40


class Node(NamedTuple):
    square: int
    card: str | None = None
    """Only a card that moves its holder."""
    stuck: bool = False
    resting: bool = False


def own_card(card: str | None) -> str | None:
    return card if card in (DECOY, REST) else None


class Course:
    """The soldier plays a Decoy or a Rest Up where that shortens its run the most."""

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
            return [self._moved(node.square, REST_MOVES, node.card)]
        return [node, *(self._moved(node.square, die, node.card) for die in range(1, SPOTTED))]

    def _with_card(self, node: Node) -> list[Node]:
        if not node.card or not node.square or node.stuck or node.resting:
            return []
        drawn = map(own_card, CARDS) if self._house.new_cards else [None]
        if node.card == REST:
            return [Node(node.square, card, resting=True) for card in drawn]
        return [self._moved(node.square, DECOY_MOVES, card) for card in drawn]

    def _moved(self, square: int, squares: int, card: str | None) -> Node:
        last = self._aboard.square
        if square + squares > last and self._house.exact_landing:
            return Node(square, card)
        stop = self._stops[min(square + squares, last)]
        return self._aboard if stop == last else Node(stop, card, stop in self._traps)


@lru_cache(maxsize=64)
def course(tiles: tuple[str, ...], house: House) -> Course:
    return Course(tiles, house)
