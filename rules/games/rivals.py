"""The eight rivals: computer players who each have a name and a style.

Each game gives every rival a habit, which is a player that looks one move ahead and has that
rival's tastes. The first five play by habit alone. The last three also ask the analysis, and drop
their habit whenever it would cost too much.
"""

from collections.abc import Sequence
from enum import StrEnum, auto

from rules.games.game import Level


class Rival(StrEnum):
    """They stand in order of strength. The values are stored, so they must never change."""

    TICKTOCK = auto()
    TURBO = auto()
    JACKPOT = auto()
    RUSTY = auto()
    BUMPER = auto()
    BYTE = auto()
    MEMO = auto()
    RADAR = auto()

    @property
    def level(self) -> Level:
        """The level that is nearest in strength. A result against the rival counts under it."""
        if self in (Rival.TICKTOCK, Rival.TURBO, Rival.JACKPOT):
            return Level.EASY
        return Level.HARD if self in (Rival.MEMO, Rival.RADAR) else Level.NORMAL

    @property
    def uses_analysis(self) -> bool:
        return self in _OVERLOOKED

    def considered_step(self, habit: str, ranked: Sequence[tuple[str, float]]) -> str:
        """Choose between the rival's habit and the best step, which comes first in `ranked`."""
        best, chance = ranked[0]
        cost = abs(chance - dict(ranked)[habit])
        return habit if cost < _OVERLOOKED[self] and chance < 1 else best


_OVERLOOKED = {Rival.BYTE: 0.05, Rival.MEMO: 0.027, Rival.RADAR: 0.0}
"""A rival does not notice that its habit is a mistake if it costs less win chance than this."""
