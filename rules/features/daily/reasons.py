"""What a move achieves, as a fact that a player can check on the classic board."""

from collections.abc import Callable
from typing import NamedTuple

from rules.frozen import replace
from rules.games.migration.board import GRASS, RIVER, WILD
from rules.games.migration.state import POINTS_TO_CROSS, Migration, Wildebeest

Aim = Callable[[Migration, Wildebeest, int], bool]
"""Says whether a square is of some kind, such as the finish, for this wildebeest."""


class Reason(NamedTuple):
    kind: str
    before: int = 0
    """For a reason about reaching a square, how many of the six cards did so before the move."""
    after: int = 0


def reason(view: Migration, move: str) -> Reason | None:
    """The most important thing that a legal move does for the mover, if anything stands out."""
    seat, square = view.destination(move)
    piece = view.herd[seat - 1]
    acts = view.track[square] in (GRASS, WILD) and not piece.used >> square & 1
    fresh = view.track[square] if acts else ""
    in_river = view.track[square] == RIVER

    def reach(kind: str, aim: Aim, *, more: bool) -> Reason | None:
        """This reason, if the move makes more cards (or fewer) reach a square of that kind."""
        moved, _ = view.apply(move)
        ends = [moved.apply(card)[0] for card, _ in moved.chances()] if fresh == WILD else [moved]
        before, counts = _cards(view, seat, aim), {_cards(end, seat, aim) for end in ends}
        after = counts.pop()  # If there are several counts, it depends on a wild's draw.
        changed = not counts and (after > before if more else after < before)
        return Reason(kind, before, after) if changed else None

    if _over_river(view, piece, square):
        return Reason("cross") if seat == view.mover else None
    if seat == view.mover:
        if fresh and piece.points < POINTS_TO_CROSS:
            return Reason("graze" if fresh == GRASS else "wild")
        if in_river and reach("near-cross", _over_river, more=True):
            return Reason("wade")
        return (
            reach("near-finish", _finish, more=True)
            or reach("near-cross", _over_river, more=True)
            or (None if in_river else reach("safe", _river, more=False))
        )
    if in_river and view.river_turns(seat) == 2:
        return Reason("river")
    return (
        reach("deny-finish", _finish, more=False)
        or (Reason("gamble") if fresh == WILD and piece.points == POINTS_TO_CROSS else None)
        or reach("deny-cross", _over_river, more=False)
    )


def _cards(view: Migration, seat: int, aim: Aim) -> int:
    """How many of the six cards could take this seat's wildebeest to such a square."""
    hands = (replace(view, mover=seat, card=card) for card in range(1, 7))
    return sum(
        any(
            not hand.obstacle(move) and aim(view, view.herd[seat - 1], hand.destination(move)[1])
            for move in ("self forward", "self back")
        )
        for hand in hands
    )


def _river(view: Migration, _piece: Wildebeest, square: int) -> bool:
    return view.track[square] == RIVER


def _over_river(view: Migration, piece: Wildebeest, square: int) -> bool:
    return square > view.board.stretch_at[piece.square].last


def _finish(view: Migration, _piece: Wildebeest, square: int) -> bool:
    return square == len(view.track) - 1
