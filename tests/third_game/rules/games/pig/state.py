"""A position in Pig, and how each step changes it."""

from typing import Any

from msgspec import Struct

from rules.frozen import replace
from rules.games.game import Chances, Event, leaver, rank
from rules.refusal import Refusal

GOAL = 20
ROLL, HOLD = "roll", "hold"
_FACES = {f"die {face}": face for face in range(1, 7)}


class Pig(Struct, frozen=True):
    scores: tuple[int, ...]
    mover: int = 1
    pot: int = 0
    """What the mover has rolled this turn, and can still lose."""
    rolling: bool = False
    left: tuple[int, ...] = ()
    winner: int | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.rolling or self.winner else self.mover

    def legal(self) -> tuple[str, ...]:
        if self.to_move is None:
            return ()
        return (ROLL, HOLD) if self.pot else (ROLL,)

    def chances(self) -> Chances:
        return tuple((step, 1) for step in _FACES) if self.rolling else ()

    def apply(self, step: str) -> tuple["Pig", list[Event]]:
        if self.winner:
            raise Refusal("game-over")
        if seat := leaver(step, self):
            return self._leave(seat)
        if self.rolling:
            if step not in _FACES:
                raise Refusal("pig-die-due")
            return self._land(_FACES[step])
        if step not in self.legal():
            raise Refusal("pig-choice-due")
        if step == ROLL:
            return replace(self, rolling=True), []
        return self._bank()._next_turn(), [Event("held", self.mover, self.pot)]

    def view(self, seat: int | None) -> "Pig":
        return self

    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(1, len(self.scores) + 1) if seat not in self.left)

    def places(self) -> tuple[int, ...]:
        return rank([(seat not in self.left, score) for seat, score in enumerate(self.scores, 1)])

    def summary(self) -> list[dict[str, Any] | None]:
        seats = enumerate(self.scores, 1)
        return [None if seat in self.left else {"score": score} for seat, score in seats]

    def _land(self, face: int) -> tuple["Pig", list[Event]]:
        rolled = Event("rolled", self.mover, face)
        after = replace(self, rolling=False, pot=self.pot + face)
        if face == 1:
            return after._next_turn(), [rolled, Event("bust", self.mover)]
        if self.scores[self.mover - 1] + after.pot >= GOAL:
            return replace(after._bank(), winner=self.mover), [rolled, Event("won", self.mover)]
        return after, [rolled]

    def _leave(self, seat: int) -> tuple["Pig", list[Event]]:
        after, events = replace(self, left=(*self.left, seat)), [Event("left", seat)]
        if seat == self.mover:
            after = after._next_turn()
        if len(after.playing()) > 1:
            return after, events
        return replace(after, winner=after.mover), [*events, Event("won", after.mover)]

    def _bank(self) -> "Pig":
        scores = list(self.scores)
        scores[self.mover - 1] += self.pot
        return replace(self, scores=tuple(scores), pot=0)

    def _next_turn(self) -> "Pig":
        playing = self.playing()
        mover = next((seat for seat in playing if seat > self.mover), playing[0])
        return replace(self, mover=mover, pot=0)
