"""Win chances once the path is laid.

Each soldier is taken to run its own race, so its chance of boarding in each round can be worked
out alone. What this leaves out is any Cover Fire or Frag that is still to be played.
"""

import numpy as np

from rules.choppa.analysis.course import Course, Floats, Node, course, own_card
from rules.choppa.race import CARDS, COPIES, HIDDEN, Soldier, predator_square
from rules.choppa.state import DEAL, Choppa

_MOST_ROUNDS = 120
_NEGLIGIBLE = 1e-5


def race_odds(state: Choppa) -> dict[int, float]:
    """The chance of each seat still in the race, when cards are being dealt or a turn begins."""
    run = course(state.tiles, state.house)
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
        reach = predator_square(state.rounds + ahead + 1, state.tiles)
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
