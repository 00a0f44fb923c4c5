"""Puts a review's figures into sentences, for Discord and for `stampede review`."""

from collections.abc import Collection, Sequence

from cogs.board.turns import Turn, turn_of_step
from cogs.games import SCREENS
from cogs.ui.names import escaped
from cogs.ui.parts import percent
from cogs.ui.seat_labels import SeatLabels
from rules.analysis.results import Review, TurningPoint
from rules.games.moment import Chooser

_MOST_MISTAKES = 3
_EVEN, _EVEN_PLAY = 0.05, 0.02
"""Luck or play that changed the chance to win by less than this counts as even.

The smaller limit is for play in a game whose odds are exact.
"""


def verdict(
    turns: Sequence[Turn], review: Review, seat: int, labels: SeatLabels, *, own: bool = False
) -> str:
    """Say in one sentence how the game ended for a player, and why. `own` addresses them."""
    words, end = labels.words, turns[-1].after
    who: dict[str, str | int] = {"own": int(own), "player": labels.name(seat)}
    leavings = {point.seat: point for point in review.turning_points if not point.better}
    if left := leavings.get(seat):
        choice = turns[turn_of_step(turns, left.number)].choice
        timed_out = choice and choice.chooser is Chooser.TIMEOUT
        key = "review-timed-out" if timed_out else "review-left"
        return words(key, percent=percent(left.chance), **who)
    if not end.winner:
        return words("review-stopped", percent=percent(review.curve[-1][seat - 1]), **who)
    if end.winner != seat:
        return words("review-lost", cause=_cause(review, seat, -1), **who)
    walkover = len(leavings) == len(labels.seats) - 1
    return words("review-won", cause="walkover" if walkover else _cause(review, seat, 1), **who)


def swing(turns: Sequence[Turn], review: Review, seat: int, labels: SeatLabels) -> str:
    """Say how low the winner's chance sank, or how high anyone else's rose."""
    chances = [percent(review.curve[turn.end][seat - 1]) for turn in turns]
    won = turns[-1].after.winner == seat
    extreme = min(chances) if won else max(chances)
    key = "review-lowest" if won else "review-highest"
    return labels.words(key, percent=extreme, turn=chances.index(extreme))


def mistakes(review: Review, seats: Collection[int]) -> list[TurningPoint]:
    """Those seats' costliest moves, without any that is too slight to show in whole percentages."""
    theirs = [point for point in review.turning_points if point.better and point.seat in seats]
    clear = [point for point in theirs if percent(point.chance) > percent(point.chance_after)]
    return sorted(clear, key=lambda point: -point.cost)[:_MOST_MISTAKES]


def mistake(
    game: str, turns: Sequence[Turn], point: TurningPoint, labels: SeatLabels, *, own: bool = False
) -> str:
    return labels.words(
        "review-mistake",
        own=int(own),
        player=labels.name(point.seat),
        turn=str(turn_of_step(turns, point.number)),
        move=_label(game, turns, point, point.step, labels),
        before=percent(point.chance),
        after=percent(point.chance_after),
    )


def better_move(game: str, turns: Sequence[Turn], point: TurningPoint, labels: SeatLabels) -> str:
    return labels.words("review-better", move=_label(game, turns, point, point.better, labels))


def _cause(review: Review, seat: int, result: int) -> str:
    """Name what brought about a win (`result` is 1) or a loss (-1): luck, play, or both.

    Play is the chance that the others' mistakes gave a player, less what their own gave away.
    """
    at = seat - 1
    edge = review.gifts[at] - review.cost[at]
    # Another player's leaving is not counted as good play.
    for left in (point for point in review.turning_points if not point.better):
        edge -= left.cost * review.curve[left.number][at]
    compared = 0 < review.choices[at] < sum(review.choices)
    play = _sign(edge, _EVEN_PLAY if review.exact else _EVEN) * result if compared else 0
    luck = _sign(review.luck[at], _EVEN) * result
    if play > 0:
        return {1: "both", 0: "play", -1: "play-despite-luck"}[luck]
    if luck > 0:
        return "luck-despite-play" if play else "luck"
    return "unclear"


def _sign(edge: float, even: float) -> int:
    return 0 if abs(edge) < even else 1 if edge > 0 else -1


def _label(
    game: str, turns: Sequence[Turn], point: TurningPoint, step: str, labels: SeatLabels
) -> str:
    choice = turns[turn_of_step(turns, point.number)].choice
    assert choice
    return escaped(SCREENS[game].step_label(choice.before, step, labels))
