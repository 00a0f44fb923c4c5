"""Looks one move ahead: where a move ends, who can still win, and whether a Rest Up is too late.

It uses only what everyone can see, so nothing that follows from it can give a card away.
"""

from rules.games.choppa.race import CARDS, REST, SPOTTED, landing
from rules.games.choppa.state import RACE, ROLL, Choppa


def destination(view: Choppa, seat: int, squares: int) -> int | None:
    """Return the square where `seat` would stop, or None if it would overshoot the Choppa."""
    goal, last = view.soldiers[seat - 1].square + squares, len(view.tiles) - 1
    if goal > last and view.house.exact_landing:
        return None
    return landing(view.tiles, max(0, min(goal, last)))[-1]


def spare_after(view: Choppa, seat: int, squares: int) -> int | None:
    """Return the movement that `seat` would have to spare, or None if it would not be aboard."""
    last = len(view.tiles) - 1
    if destination(view, seat, squares) != last:
        return None
    return max(0, view.soldiers[seat - 1].square + squares - last)


def spare_to_beat(view: Choppa) -> int | None:
    """Return the most movement that anyone aboard has to spare, or None if nobody is aboard."""
    return max((each.spare for each in view.soldiers if each.spare is not None), default=None)


def hopeless_step(view: Choppa) -> str | None:
    """Return the step to take for a mover who cannot win the last round, or None if they can.

    Someone who holds a card counts as holding the best one, and their card is never played for
    them. Places go by square, so the die that ends further along is kept.
    """
    best = spare_to_beat(view)
    if best is None or view.phase != RACE:
        return None
    spares = (spare_after(view, view.mover, move) for move in _possible_moves(view, view.mover))
    if any(spare is not None and spare >= best for spare in spares):
        return None
    keeps = view.keeps()
    return max(keeps, key=lambda step: _reach(view, keeps[step]), default=ROLL)


def may_end_before_sprint(view: Choppa, seat: int) -> bool:
    """Return whether a rival's next move could end the game before `seat`'s Rest Up pays off.

    Under last call a round is played out, so only those who move later in this round can end it.
    """
    rivals = view.targets(seat)
    if view.house.last_call:
        rivals = [rival for rival in rivals if view.order.index(rival) > view.order.index(seat)]
    return any(
        spare_after(view, rival, move) is not None
        for rival in rivals
        for move in _possible_moves(view, rival)
    )


def _possible_moves(view: Choppa, seat: int) -> set[int]:
    """Return the distances that `seat` might move in its next turn, for all that others know."""
    soldier = view.soldiers[seat - 1]
    if soldier.lost_turns:
        return set()
    if soldier.resting:
        return {view.house.moves(REST)}
    moves = set(view.rolls if view.rolls and seat == view.mover else range(SPOTTED)) - {SPOTTED}
    if soldier.card and soldier.square:
        moves |= {view.house.moves(card) for card in CARDS if card != REST}
    return moves - {0}


def _reach(view: Choppa, die: int) -> tuple[int, int]:
    """Return the square and the movement to spare with which the mover would end on this die."""
    square = None if die == SPOTTED else destination(view, view.mover, die)
    if square is None:
        return view.soldiers[view.mover - 1].square, 0
    return square, spare_after(view, view.mover, die) or 0
