"""A finished game as one player lived it. This is all that a badge's test may look at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.analysis.results import Review
from rules.games.game import Event, Level, leaver
from rules.games.moment import Chooser, Moment


@dataclass
class Played:
    game: str
    moments: Sequence[Moment]
    seat: int
    coached: bool = False
    computers: Sequence[Level] = ()
    review: Review | None = None

    @property
    def positions(self) -> list[Any]:
        """The position before each step."""
        return [moment.before for moment in self.moments]

    @property
    def end(self) -> Any:
        return self.moments[-1].after

    @property
    def played_out(self) -> bool:
        """Whether the game reached its end. A win by resignation could be a friend's gift."""
        last = self.moments[-1]
        return self.end.winner is not None and not leaver(last.step, last.before)

    @property
    def won(self) -> bool:
        return self.end.winner == self.seat and self.played_out

    @property
    def unaided(self) -> bool:
        """Whether the player had no hints, and the clock made none of their moves."""
        own = (moment for moment in self.moments if moment.before.to_move == self.seat)
        return not self.coached and all(moment.chooser != Chooser.TIMEOUT for moment in own)

    def events(self, *kinds: str) -> list[Event]:
        """The events of these kinds that happened to the player, in order."""
        return [event for event in self._own_events if event.kind in kinds]

    @cached_property
    def _own_events(self) -> list[Event]:
        return [event for each in self.moments for event in each.events if event.seat == self.seat]
