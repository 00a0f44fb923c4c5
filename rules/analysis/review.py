"""Splitting a game's result into luck and choices."""

from typing import Any

from rules.analysis.oracle import Oracle
from rules.analysis.results import Review, TurningPoint
from rules.game import leaver
from rules.record import Chooser, Moment, Record

_TURNING_POINTS = 3
_WORTH_TELLING = 0.001


def luck_and_choices(record: Record, oracle: Oracle[Any]) -> Review:
    """Whatever change in a seat's chance no player's own choice accounts for is its luck."""
    seats = range(len(record.players))
    curve = [oracle.odds(record.start())]
    cost, gifts = [0.0 for _ in seats], [0.0 for _ in seats]
    mistakes, leavings = [], []
    for number, moment in enumerate(record.moments(), 1):
        before, after = curve[-1], oracle.odds(moment.after)
        curve.append(after)
        if seat := leaver(moment.step, moment.before):
            lost = before[seat - 1]  # A forfeit, also where it came by timing out.
            leavings.append(TurningPoint(number, seat, moment.step, "", lost))
        elif (seat := moment.before.to_move) and moment.chooser == Chooser.PLAYER:
            choice = _weighed(number, seat, moment, oracle)
            lost = choice.cost
            if lost >= _WORTH_TELLING:
                mistakes.append(choice)
        else:
            continue
        cost[seat - 1] += lost
        for other, share in _shares(seat, moment, after).items():
            gifts[other - 1] += lost * share
    luck = [curve[-1][at] - curve[0][at] + cost[at] - gifts[at] for at in seats]
    worst = sorted(mistakes, key=lambda choice: -choice.cost)[:_TURNING_POINTS]
    points = tuple(sorted(worst + leavings))
    return Review(tuple(curve), tuple(luck), tuple(cost), tuple(gifts), points, oracle.exact)


def _weighed(number: int, seat: int, moment: Moment, oracle: Oracle[Any]) -> TurningPoint:
    """The choice, weighed by what its maker could see."""
    moves = oracle.moves(moment.before.view(seat))
    best = max(moves, key=moves.__getitem__)
    return TurningPoint(number, seat, moment.step, best, moves[best] - moves[moment.step])


def _shares(giver: int, moment: Moment, odds: tuple[float, ...]) -> dict[int, float]:
    """How the others divide what `giver` gives away: by their chances, if they have any."""
    others = [seat for seat in moment.before.playing() if seat != giver]
    total = sum(odds[seat - 1] for seat in others)
    return {seat: odds[seat - 1] / total if total else 1 / len(others) for seat in others}
