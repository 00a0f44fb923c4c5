"""A position in Migration, and how each step changes it.

The seats are 1 and 2, so `3 - seat` is the opponent.
"""

from typing import Any

from msgspec import Struct

from rules.frozen import replace
from rules.games.game import PASS, Chances, Event, leaver, rank
from rules.games.migration.board import FINISH, GRASS, RIVER, WILD, Board, read_board
from rules.refusal import Refusal

OPENING, DRAW, CHOOSE, WILD_DRAW = "opening", "draw", "choose", "wild"
POINTS_TO_CROSS = 2
NIGHTFALLS = range(20, 101, 2)
"""The numbers of turns after which night may be set to fall."""
MOVES = {
    "self forward": (False, 1),
    "self back": (False, -1),
    "other forward": (True, 1),
    "other back": (True, -1),
}
"""For each move: whether it moves the opponent, and its direction."""
_CARDS = {f"card {card}": card for card in range(1, 7)}
_DECK: Chances = tuple((step, 1) for step in _CARDS)
_WILD_POINTS = {1: 1, 2: 0, 3: -1}


def worth(card: int) -> int:
    """Return how many squares a card moves: 1 for Ace and Four, 2 for Two and Five, else 3."""
    return (card - 1) % 3 + 1


class Wildebeest(Struct, frozen=True, order=True, gc=False):
    square: int = 0
    points: int = 0
    used: int = 0
    """The grass and wild squares of its stretch that it has landed on. Bit n is square n."""


Herd = tuple[Wildebeest, Wildebeest]


class Migration(Struct, frozen=True, omit_defaults=True, gc=False):
    track: str
    """The board's letters."""
    gentle_river: bool = False
    herd: Herd = (Wildebeest(), Wildebeest())
    phase: str = OPENING
    mover: int = 1
    card: int = 0
    """The card that the mover drew. During the opening draw it is seat 1's card."""
    owed: int = 0
    """How many turns a river has given the mover, including this one. It is usually 0."""
    grazer: int = 0
    """The seat that is drawing for a wild square."""
    left: int = 0
    """The seat that has left the game, or 0."""
    winner: int | None = None
    turns_left: int | None = None
    """The turns until night, including this one.

    It is 0 once night has fallen, and None without Nightfall.
    """
    second: int = 0
    """Under Nightfall, the seat that lost the opening draw. It wins a complete tie."""

    @property
    def board(self) -> Board:
        return read_board(self.track)

    @property
    def to_move(self) -> int | None:
        return self.mover if self.phase == CHOOSE and self.winner is None else None

    def legal(self) -> tuple[str, ...]:
        if self.to_move is None:
            return ()
        return tuple([move for move in MOVES if not self.obstacle(move)]) or (PASS,)

    def chances(self) -> Chances:
        return () if self.phase == CHOOSE or self.winner else _DECK

    def destination(self, move: str) -> tuple[int, int]:
        """Return the seat that `move` moves, and the square that it would reach."""
        pushes, way = MOVES[move]
        seat = 3 - self.mover if pushes else self.mover
        return seat, self.herd[seat - 1].square + way * worth(self.card)

    def obstacle(self, move: str) -> str | None:
        """Return the refusal code that forbids `move`, or None if it is legal."""
        seat, square = self.destination(move)
        piece = self.herd[seat - 1]
        stretch = self.board.stretch_at[piece.square]
        finish = len(self.track) - 1
        if square < stretch.first:
            return "river-behind" if stretch.first else "before-start"
        if square > finish:
            return "overshoot"
        if square > stretch.last or square == finish:
            if piece.points < POINTS_TO_CROSS:
                return "needs-points"
            if stretch.grass & ~piece.used:
                return "needs-grass"
        return None

    def apply(self, step: str) -> "Applied":
        if self.winner:
            raise Refusal("game-over")
        if self.phase != CHOOSE and step in _CARDS:
            return self._draw(_CARDS[step])
        if self.phase == CHOOSE and step in MOVES:
            return self._move(step)
        if seat := leaver(step, self):
            events = [Event("left", seat), Event("won", 3 - seat)]
            return replace(self, left=seat, winner=3 - seat), events
        if self.phase != CHOOSE:
            raise Refusal("card-due")
        if step != PASS:
            raise Refusal("move-due")
        if self.legal() != (PASS,):
            raise Refusal("must-move")
        return self._next_turn(self.herd, [Event("passed", self.mover)])

    def view(self, seat: int | None) -> "Migration":
        return self

    def playing(self) -> tuple[int, ...]:
        return (3 - self.left,) if self.left else (1, 2)

    def places(self) -> tuple[int, ...]:
        first = self.winner or (self.second and self.lead()[0])
        return rank([(seat == first, p.square) for seat, p in enumerate(self.herd, 1)])

    def lead(self) -> tuple[int, str]:
        """Return the seat that would win if night fell now, and the reason."""
        one, two = self.herd
        if one.square != two.square:
            return 1 if one.square > two.square else 2, "square"
        if one.points != two.points:
            return 1 if one.points > two.points else 2, "points"
        return self.second, "second"

    def last_chance(self, move: str) -> float:
        """Return the mover's chance of winning with `move` on the last turn before night.

        It is 0 or 1, unless the move lands on a wild square.
        """
        after, _ = self.apply(move)
        ends = [after.apply(card)[0] for card, _ in after.chances()] or [after]
        return sum(end.winner == self.mover for end in ends) / len(ends)

    def summary(self) -> list[dict[str, Any] | None]:
        return [
            None if seat == self.left else {"square": piece.square, "points": piece.points}
            for seat, piece in enumerate(self.herd, 1)
        ]

    def _draw(self, card: int) -> "Applied":
        if self.phase == DRAW:
            drawn = replace(self, phase=CHOOSE, card=card)
            return drawn, [Event("drew", self.mover, card)]
        if self.phase == WILD_DRAW:
            return self._draw_wild(card)
        if not self.card:
            return replace(self, card=card), [Event("cut", 1, card)]
        if card == self.card:
            return replace(self, card=0), [Event("cut", 2, card), Event("tied", 0)]
        first = 1 if self.card > card else 2
        events = [Event("cut", 2, card), Event("first", first)]
        second = 3 - first if self.turns_left else 0
        return replace(self, phase=DRAW, mover=first, card=0, second=second), events

    def _draw_wild(self, card: int) -> "Applied":
        piece = self.herd[self.grazer - 1]
        change = _WILD_POINTS[worth(card)]
        outcome = "gain" if change > 0 else "loss" if change and piece.points else "nothing"
        events = [Event("wild", self.grazer, card, outcome)]
        piece = replace(piece, points=max(0, piece.points + change))
        return self._next_turn(self._after_rains(self.grazer, piece, events), events)

    def _move(self, move: str) -> "Applied":
        seat, square = self.destination(move)
        if code := self.obstacle(move):
            raise Refusal(code)
        piece = self.herd[seat - 1]
        before, points, used = piece.square, piece.points, piece.used
        kind = "walked" if seat == self.mover else "pushed"
        way = "forward" if square > before else "back"
        events = [Event(kind, self.mover, worth(self.card), way, seat)]
        if square > self.board.stretch_at[before].last:
            # It cannot return to the old stretch. Forgetting those squares makes positions that
            # play alike compare equal, which keeps the solver's tables small.
            used = 0
            events.append(Event("crossed", seat))
        letter = self.track[square]
        if letter in (GRASS, WILD) and not used >> square & 1:
            used |= 1 << square
            if letter == WILD:
                herd = self._with(seat, Wildebeest(square, points, used))
                return replace(self, herd=herd, phase=WILD_DRAW, card=0, grazer=seat), events
            points += 1
            events.append(Event("grazed", seat))
        herd = self._after_rains(seat, Wildebeest(square, points, used), events)
        if letter == FINISH:
            return replace(self, herd=herd, card=0, winner=seat), [*events, Event("won", seat)]
        if letter == RIVER and self.turns_left != 1:
            turns = self.river_turns(seat)
            events.append(Event("river", seat, turns))
            if turns:
                return self._turn(herd, 3 - seat, turns, events)
        return self._next_turn(herd, events)

    def river_turns(self, seat: int) -> int:
        """Return how many turns in a row the opponent gets if `seat` lands in a river now."""
        if seat == self.mover:
            turns = 2
        elif self.owed:
            turns = 0  # Lost turns do not pile up, or a player could be held here for ever.
        else:
            turns = 1 if self.gentle_river else 2
        return min(turns, self.turns_left - 1) if self.turns_left else turns

    def _after_rains(self, seat: int, piece: Wildebeest, events: list[Event]) -> Herd:
        """Return the herd with `piece` in it, after the rains if they are due.

        The rains make a stretch fresh again for a wildebeest that has used all of it and still
        lacks the points to cross.
        """
        stranded = piece.used == self.board.stretch_at[piece.square].grazing
        if stranded and piece.used and piece.points < POINTS_TO_CROSS:
            events.append(Event("rains", seat))
            piece = replace(piece, used=0)
        return self._with(seat, piece)

    def _with(self, seat: int, piece: Wildebeest) -> Herd:
        return (piece, self.herd[1]) if seat == 1 else (self.herd[0], piece)

    def _next_turn(self, herd: Herd, events: list[Event]) -> "Applied":
        mover, owed = (self.mover, 1) if self.owed == 2 else (3 - self.mover, 0)
        return self._turn(herd, mover, owed, events)

    def _turn(self, herd: Herd, mover: int, owed: int, events: list[Event]) -> "Applied":
        after = replace(self, herd=herd, phase=DRAW, mover=mover, card=0, owed=owed, grazer=0)
        if self.turns_left is None:
            return after, events
        if self.turns_left > 1:
            return replace(after, turns_left=self.turns_left - 1), events
        winner, why = after.lead()
        events += [Event("night", winner, word=why), Event("won", winner)]
        return replace(after, turns_left=0, winner=winner), events


Applied = tuple[Migration, list[Event]]
