"""Estimates win chances once the path is laid.

The method treats each soldier as running alone. `Course` models one soldier as a Markov chain: its
nodes are the soldier's possible situations, and a matrix gives the odds of each change in one turn.
`_play_out` applies that matrix round after round, which gives each soldier's chance of boarding in
each round. Combining those gives the chance of boarding first or, under last call, with the most
movement to spare.

A "spread" is a vector of probabilities over the nodes. A hidden card counts as any card that has
not been seen. The estimate ignores what a Cover Fire or Frag that is still held will do to its
target.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.games.choppa import race
from rules.games.choppa.pile import TRAPS
from rules.games.choppa.race import CARDS, COPIES, HIDDEN, REST, House, Soldier, landing
from rules.games.choppa.state import DEAL, Choppa

Floats = NDArray[np.float64]

_SWEEPS = 40
_MOST_ROUNDS = 120
_NEGLIGIBLE = 1e-5
_SPARE = 0.1
"""Under last call, one more square to spare is valued at this many turns."""
_BETTER_OF_TWO = np.arange(11, 0, -2) / 36
"""The chance of keeping each face of two dice, with the faces sorted from best to worst."""
# Six Gauss-Legendre points make the integral in `best_outcome` exact for up to twelve seats.
_SPLITS, _SPLIT_WEIGHTS = np.polynomial.legendre.leggauss(6)


class Node(NamedTuple):
    """One soldier's situation at the start of a turn."""

    square: int
    card: str | None = None
    """The card in hand, if it is one that moves its holder."""
    stuck: bool = False
    resting: bool = False
    spare: int = 0


def own_card(card: str | None, house: House) -> str | None:
    """Return the first card that moves its holder as `card` does, or None if it does not.

    Treating such cards as one keeps the number of nodes small.
    """
    if card is None or card == REST:
        return card
    alike = (other for other in CARDS if house.moves(other) == house.moves(card))
    return next(alike) if house.moves(card) else None


def kept_odds(turns_left: Floats) -> Floats:
    """Return how often each face is kept of two dice.

    The last axis of `turns_left` scores the six faces, and the lower score is kept.
    """
    return _BETTER_OF_TWO[turns_left.argsort(kind="stable").argsort()]


class Course:
    """One soldier's run along a path, as a Markov chain with one step for each turn.

    The soldier always keeps the die, or plays the card, that shortens the run most. That choice is
    found by improving an estimate of the turns left from each node, `_SWEEPS` times over.
    """

    def __init__(self, tiles: tuple[str, ...], house: House) -> None:
        self._house = house
        self._stops = [landing(tiles, square)[-1] for square in range(len(tiles))]
        self._traps = {square for square, tile in enumerate(tiles) if tile in TRAPS}
        squares = sorted(set(self._stops) - {len(tiles) - 1})
        self._last = len(tiles) - 1
        self.spares = max(race.SPOTTED - 1, house.moves(REST)) if house.last_call else 1
        """The Choppa has this many nodes, one for each amount to spare, the largest first."""
        aboard = [Node(self._last, spare=spare) for spare in reversed(range(self.spares))]
        hands = dict.fromkeys(own_card(card, house) for card in (None, *CARDS))
        nodes = [Node(square, card) for square in squares for card in hands]
        nodes += [Node(square, card, resting=True) for square in squares for card in hands]
        nodes += [Node(square, card, stuck=True) for square in self._traps for card in hands]
        if not house.new_cards:
            nodes = [node for node in nodes if not (node.resting and node.card)]
        self.index = {node: at for at, node in enumerate([*nodes, *aboard])}
        self.squares = np.eye(len(tiles))[[node.square for node in self.index]]
        """This matrix turns a spread over nodes into a spread over squares."""
        self.turn = self._best_of_two(nodes) if house.two_dice else self._best_turn(nodes)
        """The odds of going from each node to each other. The last nodes are the Choppa."""

    def _best_turn(self, nodes: list[Node]) -> Floats:
        choices = np.zeros((2, len(self.index), len(self.index)))
        for at, node in enumerate(nodes):
            rolled = self._without_card(node)
            for choice, ends in enumerate((rolled, self._with_card(node) or rolled)):
                for end in ends:
                    choices[choice, at, self.index[end]] += 1 / len(ends)
        turns_left = self._head_starts()
        for _ in range(_SWEEPS):
            turns_left[: len(nodes)] = 1 + (choices @ turns_left).min(axis=0)[: len(nodes)]
        best: Floats = choices[(choices @ turns_left).argmin(axis=0), range(len(self.index))]
        return best

    def _best_of_two(self, nodes: list[Node]) -> Floats:
        rolled = [np.resize([self.index[end] for end in self._without_card(n)], 6) for n in nodes]
        faces, cards = np.array(rolled), np.zeros((len(nodes), len(self.index)))
        for at, ends in enumerate(map(self._with_card, nodes)):
            for end in ends:
                cards[at, self.index[end]] += 1 / len(ends)
        turns_left, unplayable = self._head_starts(), np.where(cards.any(axis=1), 0, np.inf)
        for _ in range(_SWEEPS):
            by_die, by_card = turns_left[faces], (cards @ turns_left + unplayable)[:, None]
            turns_left[: len(nodes)] = 1 + np.sort(np.minimum(by_die, by_card)) @ _BETTER_OF_TWO
        kept = kept_odds(by_die) * (by_die <= by_card)
        best = np.zeros((len(self.index), len(self.index)))
        best[: len(nodes)] = cards * np.maximum(1 - kept.sum(axis=1, keepdims=True), 0)
        np.add.at(best, (np.arange(len(nodes))[:, None], faces), kept)
        return best

    def _head_starts(self) -> Floats:
        return np.array([-_SPARE * node.spare for node in self.index])

    def _without_card(self, node: Node) -> list[Node]:
        if node.stuck:
            return [Node(node.square, node.card)]
        if node.resting:
            return [self._moved(node.square, self._house.moves(REST), node.card)]
        return [node, *(self._moved(node.square, die, node.card) for die in range(1, race.SPOTTED))]

    def _with_card(self, node: Node) -> list[Node]:
        if not node.card or not node.square or node.stuck or node.resting:
            return []
        house = self._house
        drawn = [own_card(card, house) for card in CARDS] if house.new_cards else [None]
        if node.card == REST:
            return [Node(node.square, card, resting=True) for card in drawn]
        return [self._moved(node.square, house.moves(node.card), card) for card in drawn]

    def _moved(self, square: int, squares: int, card: str | None) -> Node:
        last = self._last
        if square + squares > last and self._house.exact_landing:
            return Node(square, card)
        stop = self._stops[min(square + squares, last)]
        if stop < last:
            return Node(stop, card, stop in self._traps)
        return Node(last, spare=max(0, square + squares - last) * self._house.last_call)


_course = lru_cache(maxsize=64)(Course)


@lru_cache(maxsize=256)  # With two dice, many throws lead to the same few positions.
def race_odds(state: Choppa) -> dict[int, float]:
    """Return each remaining seat's chance, while cards are dealt or as a turn begins."""
    run = _course(state.tiles, state.house)
    seats = [seat for seat in state.order if not state.soldiers[seat - 1].out]
    soldiers = [state.soldiers[seat - 1] for seat in seats]
    have_moved = () if state.phase == DEAL else state.order[: state.turn]
    waits = [
        s.lost_turns + (seat in have_moved or s.spare is not None)
        for seat, s in zip(seats, soldiers, strict=True)
    ]
    spread = np.array([_whereabouts(state, run, soldier) for soldier in soldiers])
    boards, caught = _play_out(state, run, spread, waits)
    wins = best_outcome(boards) if state.house.last_call else first_aboard(boards)
    if state.house.predator:
        wins += _last_caught(caught)
    # If nobody can finish, this makes the chances equal and avoids dividing by zero.
    wins += _NEGLIGIBLE**2
    return dict(zip(seats, (wins / wins.sum()).tolist(), strict=True))


def first_aboard(boards: Floats) -> Floats:
    """Return each soldier's chance of being first, from its chance of boarding in each round.

    The last two axes of `boards` are the rounds, and the soldiers in turn order.
    """
    still_out = np.maximum(1 - boards.cumsum(axis=-2), 0)
    earlier = _product_before(still_out)
    later = _product_before((still_out + boards)[..., ::-1])[..., ::-1]
    wins: Floats = (boards * earlier * later).sum(axis=-2)
    return wins


def best_outcome(outcomes: Floats) -> Floats:
    """Return each soldier's chance of doing best, when those who are level roll off.

    `outcomes` has a row for each outcome, the best first, with each soldier's chance of it. A
    roll-off is modelled as each soldier drawing a number between 0 and 1, and this integrates over
    that number.
    """
    worse = np.maximum(1 - outcomes.cumsum(axis=0), 0)
    beaten = worse + outcomes * (_SPLITS[:, None, None] + 1) / 2
    wins: Floats = _SPLIT_WEIGHTS / 2 @ (outcomes * _product_of_others(beaten)).sum(axis=1)
    return wins


def roll_off_odds(state: Choppa) -> dict[int, float]:
    [level] = state.groups
    faces = np.full((6, len(level)), 1 / 6)
    faces[:, : len(state.rolls)] = np.arange(6, 0, -1)[:, None] == state.rolls
    wins = best_outcome(faces)
    return dict(zip(level, (wins / wins.sum()).tolist(), strict=True))


def _whereabouts(state: Choppa, run: Course, soldier: Soldier) -> Floats:
    """Return the soldier's spread over nodes. A hidden card may be any card not yet seen."""
    hand: list[str | None] = [soldier.card]
    if soldier.card == HIDDEN or (soldier.card is None and state.phase == DEAL):
        seen = [*state.played, *(other.card for other in state.soldiers)]
        hand = [card for card in CARDS for _ in range(COPIES - seen.count(card))]
    spread = np.zeros(len(run.index))
    for card in hand:
        node = Node(soldier.square, own_card(card, state.house), resting=soldier.resting)
        if soldier.spare is not None:
            node = Node(soldier.square, spare=soldier.spare)
        spread[run.index[node]] += 1 / len(hand)
    return spread


def _play_out(
    state: Choppa, run: Course, spread: Floats, waits: list[int]
) -> tuple[Floats, Floats]:
    """Return each soldier's chances of boarding in each round and of being caught on each square.

    `waits` holds the rounds that each soldier sits out first. Under last call, a round has a row
    for each amount to spare.
    """
    boards, caught = [], [np.zeros((1, len(spread)))]
    for ahead in range(_MOST_ROUNDS):
        moved = spread @ run.turn
        for row, wait in enumerate(waits):
            if wait > ahead:
                moved[row] = spread[row]
        boards.append(moved[:, -run.spares :].T.copy())
        moved[:, -run.spares :] = 0
        reach = race.predator_square(state.rounds + ahead + 1, state.tiles)
        if state.house.predator and reach is not None:
            behind = run.squares[:, : reach + 1]
            caught.append((moved @ behind).T)
            moved[:, behind.any(axis=1)] = 0
        spread = moved
        running = spread.sum(axis=1)
        if (running.max() if state.house.predator else running.prod()) < _NEGLIGIBLE:
            break
    return np.concatenate(boards), np.concatenate(caught)


def _last_caught(caught: Floats) -> Floats:
    """Return each soldier's chance of winning as the last one left.

    The Predator spares the leader, so if all would be caught, the one who would be caught last
    wins.
    """
    outlasted = caught.cumsum(axis=0) - caught / 2
    wins: Floats = (caught * _product_of_others(outlasted)).sum(axis=0)
    return wins


def _product_of_others(factors: Floats) -> Floats:
    return _product_before(factors) * _product_before(factors[..., ::-1])[..., ::-1]


def _product_before(factors: Floats) -> Floats:
    products = np.ones_like(factors)
    products[..., 1:] = factors[..., :-1].cumprod(axis=-1)
    return products
