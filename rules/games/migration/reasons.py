"""What speaks for a move and against it, as facts that a player can check on the board.

Only the solver knows which of two moves is better. These facts then say how the two differ.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.frozen import replace
from rules.games.migration.board import FINISH, GRASS, RIVER, WILD
from rules.games.migration.state import MOVES, POINTS_TO_CROSS, Migration, Wildebeest, worth

_LAST_TURNS = 3
"""With so few turns until night, a player may never move again, and plans count for nothing."""
_DUSK = 10
"""With so few turns until night, it matters who would win if it fell."""
_SAME_DANGER = {
    "still-finish": "gift-near-finish",
    "still-cross": "gift-near-cross",
    "still-exposed": "exposed",
}
"""Each danger that a move can leave standing, with its name when a move brings it about."""

_Aim = Callable[[Migration, Wildebeest, int], bool]
"""Says whether a square is of some kind, such as the Finish, for this wildebeest."""


class Reason(NamedTuple):
    """One fact about a move. Its numbers count cards out of six, or squares for a plain move."""

    kind: str
    before: int = 0
    after: int = 0


def for_move(view: Migration, move: str, worse: str | None = None) -> Reason:
    """The strongest reason to play `move`, among those that do not also hold for `worse`."""
    others = merits(view, worse) if worse else []
    own = (each for each in merits(view, move) if not any(_covers(o, each) for o in others))
    gains_ground = move in ("self forward", "other back")
    return next(own, _plain(view, move) if gains_ground else Reason("waiting"))


def against_move(view: Migration, move: str, better: str) -> Reason:
    """The strongest reason to avoid `move`, among those that do not also hold for `better`."""
    others = drawbacks(view, better)
    own = (each for each in drawbacks(view, move) if not any(_covers(o, each) for o in others))
    return next(own, _plain(view, move))


def merits(view: Migration, move: str) -> list[Reason]:
    """What a legal move does for the mover, the most important first."""
    played = _Move(view, move)
    if played.wins:
        return [Reason("win" if played.wins == 1 else "last-gamble")]
    if played.wins == 0:
        return []
    found = [*(_walk_merits(played) if played.own else _push_merits(played))]
    return [Reason("take-lead"), *found] if played.leads() == (False, True) else found


def drawbacks(view: Migration, move: str) -> list[Reason]:
    """What a legal move costs the mover, and then what it leaves undone."""
    played = _Move(view, move)
    if played.wins is not None:
        return [] if played.wins == 1 else [Reason("last-risk" if played.wins else "lose")]
    found = [*(_walk_drawbacks(played) if played.own else _push_drawbacks(played))]
    if played.leads()[1] is False:
        found.insert(0, Reason("behind-at-dusk"))
    return [*found, *_left_undone(played)]


class _Move:
    """A legal move, with what it lands on and the positions that it can lead to."""

    def __init__(self, view: Migration, move: str) -> None:
        self.view, self.rival = view, 3 - view.mover
        self.seat, self.square = view.destination(move)
        self.own, self.piece = self.seat == view.mover, view.herd[self.seat - 1]
        self.short = self.piece.points < POINTS_TO_CROSS
        self.crosses = _over_river(view, self.piece, self.square)
        letter = view.track[self.square]
        self.lands_on = "" if self.piece.used >> self.square & 1 else letter
        moved, _ = view.apply(move)
        self.ends = [moved]
        if self.lands_on == WILD:
            self.ends = [moved.apply(card)[0] for card, _ in moved.chances()]
        self.wins = None
        """The mover's chance to win, if the move ends the game."""
        if letter == FINISH or view.turns_left == 1:
            self.wins = sum(end.winner == view.mover for end in self.ends) / len(self.ends)

    def leads(self) -> tuple[bool | None, bool | None]:
        """Whether the mover leads before and after the move, if night is near and that is sure."""
        after = {end.lead()[0] == self.view.mover for end in self.ends}
        if not self.view.turns_left or self.view.turns_left > _DUSK or len(after) > 1:
            return None, None
        return self.view.lead()[0] == self.view.mover, after.pop()

    def more(self, kind: str, aim: _Aim) -> Iterator[Reason]:
        """Yield this reason if more cards now take the moved wildebeest to such a square."""
        return (each for each in self.reach(kind, aim, self.seat) if each.after > each.before)

    def fewer(self, kind: str, aim: _Aim) -> Iterator[Reason]:
        return (each for each in self.reach(kind, aim, self.seat) if each.after < each.before)

    def reach(self, kind: str, aim: _Aim, seat: int) -> Iterator[Reason]:
        """Yield how many cards take `seat` to such a square, unless a wild's draw decides that."""
        counts = {_cards(end, seat, aim) for end in self.ends}
        too_late = self.view.turns_left and self.view.turns_left <= _LAST_TURNS
        if len(counts) == 1 and not too_late:
            yield Reason(kind, _cards(self.view, seat, aim), counts.pop())

    @property
    def rival_is_next(self) -> bool:
        return self.ends[0].mover == self.rival


def _walk_merits(move: _Move) -> Iterator[Reason]:
    if move.crosses:
        yield Reason("cross")
        return
    if move.lands_on == GRASS:
        yield Reason("graze" if move.short else "graze-to-leave")
    if move.lands_on == WILD and move.short:
        yield Reason("wild")
    if move.lands_on == RIVER:
        yield from move.more("wade", _over_river)
        return
    yield from move.more("near-finish", _finish)
    yield from move.more("near-cross", _over_river)
    yield from move.fewer("safe", _river)
    yield from move.more("near-grazing", _needed)
    if move.rival_is_next and move.lands_on != WILD:
        yield from move.fewer("safe-from-wild", _risky)


def _push_merits(move: _Move) -> Iterator[Reason]:
    if move.crosses:
        return
    if move.lands_on == RIVER and move.view.river_turns(move.seat) == 2:
        yield Reason("river")
    yield from move.fewer("deny-finish", _finish)
    if _risky(move.view, move.piece, move.square):
        yield Reason("gamble")
    yield from move.fewer("deny-cross", _over_river)
    if move.lands_on not in (GRASS, WILD):
        yield from move.fewer("deny-grazing", _needed)
    if move.lands_on != RIVER:
        yield from move.more("set-up", _river)


def _walk_drawbacks(move: _Move) -> Iterator[Reason]:
    if move.lands_on == RIVER and move.view.river_turns(move.seat) == 2:
        yield Reason("swim")
    if _risky(move.view, move.piece, move.square):
        yield Reason("risk")
    yield from move.fewer("far-finish", _finish)
    if not move.crosses:
        yield from move.fewer("far-cross", _over_river)
    if move.rival_is_next and move.lands_on != RIVER:
        yield from move.more("exposed", _river)
        yield from move.more("exposed-to-wild", _risky)
    if move.lands_on not in (GRASS, WILD):
        yield from move.fewer("far-grazing", _needed)


def _push_drawbacks(move: _Move) -> Iterator[Reason]:
    if move.crosses:
        yield Reason("gift-cross")
    if move.lands_on == GRASS:
        yield Reason("gift-grass")
    if move.lands_on == WILD and move.short:
        yield Reason("gift-wild")
    if move.lands_on == RIVER and move.view.owed:
        yield Reason("idle-river")
    yield from move.more("gift-near-finish", _finish)
    yield from move.more("gift-near-cross", _over_river)
    yield from move.more("gift-near-grazing", _needed)


def _left_undone(move: _Move) -> Iterator[Reason]:
    """Yield the dangers and needs that were there before the move, and still are."""
    mover = move.view.mover
    still = [*move.reach("still-finish", _finish, move.rival)]
    if move.rival_is_next:
        still += move.reach("still-exposed", _river, mover)
    still += move.reach("still-cross", _over_river, move.rival)
    yield from (each for each in still if 0 < each.before <= each.after)
    points = {position.herd[mover - 1].points for position in (move.view, *move.ends)}
    if len(points) == 1 and points.pop() < POINTS_TO_CROSS:
        yield Reason("still-short")


def _plain(view: Migration, move: str) -> Reason:
    pushes, way = MOVES[move]
    if pushes:
        return Reason("push-forward" if way > 0 else "push-back", after=worth(view.card))
    return Reason("walk-forward" if way > 0 else "walk-back", after=worth(view.card))


def _covers(one: Reason, other: Reason) -> bool:
    """Whether `one` is the same fact as `other`, and at least as strong."""
    if _SAME_DANGER.get(one.kind, one.kind) != _SAME_DANGER.get(other.kind, other.kind):
        return False
    return one.after <= other.after if other.after < other.before else one.after >= other.after


def _cards(view: Migration, seat: int, aim: _Aim) -> int:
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
    return view.track[square] == FINISH


def _needed(view: Migration, piece: Wildebeest, square: int) -> bool:
    """Whether the square is fresh grass, or a fresh wild while the wildebeest lacks points."""
    wanted = (GRASS, WILD) if piece.points < POINTS_TO_CROSS else (GRASS,)
    fresh = view.track[square] in wanted and not piece.used >> square & 1
    return fresh and not _over_river(view, piece, square)


def _risky(view: Migration, piece: Wildebeest, square: int) -> bool:
    """Whether the square is a fresh wild that could leave the wildebeest short of points."""
    fresh = view.track[square] == WILD and not piece.used >> square & 1
    return fresh and piece.points == POINTS_TO_CROSS
