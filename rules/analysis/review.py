"""Splits a game's result into luck and choices.

The game is replayed, and each choice is compared with the best one that the player had, judging by
what they could see. The difference in win chance is that player's cost, and is shared among the
others as gifts. Whatever else changed a seat's chance is its luck.
"""

from typing import Any

from rules.analysis.results import Accuracy, Review, TurningPoint
from rules.games.game import leaver
from rules.games.moment import Chooser, Moment
from rules.games.oracle import Oracle
from rules.games.record import Record


def luck_and_choices(record: Record, oracle: Oracle[Any]) -> Review:
    seats = range(len(record.players))
    curve = [oracle.odds(record.start())]
    cost, gifts, choices = [0.0 for _ in seats], [0.0 for _ in seats], [0 for _ in seats]
    points = []
    for number, moment in enumerate(record.moments(), 1):
        before, after = curve[-1], oracle.odds(moment.after)
        curve.append(after)
        if seat := leaver(moment.step, moment.before):
            # Leaving costs the whole chance, even if the player was removed for missed turns.
            lost = before[seat - 1]
            points.append(TurningPoint(number, seat, moment.step, "", lost, lost))
        elif seat := chooser(moment):
            chance, costs, noise = _costs(moment, oracle)
            lost = costs[moment.step]
            choices[seat - 1] += max(costs.values()) >= noise
            if lost >= noise:
                best = min(costs, key=costs.__getitem__)
                points.append(TurningPoint(number, seat, moment.step, best, chance, lost))
        else:
            continue
        cost[seat - 1] += lost
        for other, share in _shares(seat, moment, after).items():
            gifts[other - 1] += lost * share
    luck = [curve[-1][at] - curve[0][at] + cost[at] - gifts[at] for at in seats]
    sums = tuple(luck), tuple(cost), tuple(gifts)
    return Review(tuple(curve), *sums, tuple(points), tuple(choices), oracle.exact)


def accuracy(record: Record, seat: int, oracle: Oracle[Any]) -> Accuracy:
    """Count one seat's good choices as a review would, without judging the other seats."""
    own = (moment for moment in record.moments() if chooser(moment) == seat)
    weighed = ((moment.step, *_costs(moment, oracle)) for moment in own)
    good = [cost[step] < noise for step, _, cost, noise in weighed if max(cost.values()) >= noise]
    return Accuracy(sum(good), len(good))


def chooser(moment: Moment) -> int | None:
    """Return the seat that chose this step, or None if it was chance, forced or automatic."""
    legal = moment.before.legal()
    own = moment.chooser == Chooser.PLAYER and len(legal) > 1 and moment.step in legal
    return moment.before.to_move if own else None


def _costs(moment: Moment, oracle: Oracle[Any]) -> tuple[float, dict[str, float], float]:
    """Return the mover's best chance, what each step costs, and the least cost of a mistake."""
    view = moment.before.view(moment.before.to_move)
    moves = oracle.moves(view)
    best = max(moves.values())
    return best, {step: best - chance for step, chance in moves.items()}, oracle.noise(view)


def _shares(giver: int, moment: Moment, odds: tuple[float, ...]) -> dict[int, float]:
    """Divide what `giver` gives away among the others, in proportion to their chances.

    If none of them has any chance, they get equal shares.
    """
    others = [seat for seat in moment.before.playing() if seat != giver]
    total = sum(odds[seat - 1] for seat in others)
    return {seat: odds[seat - 1] / total if total else 1 / len(others) for seat in others}
