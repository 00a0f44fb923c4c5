"""What is stored of a person's Journey, and what follows from it."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple, Protocol

import msgspec

from rules.engine.store import ErasableStore
from rules.features.journey.attempt import Attempt
from rules.features.journey.levels import Level, levels, levels_of
from rules.features.journey.stars import NO_STARS, Result, Stars
from rules.games.rivals import Rival

STARS_A_LEVEL = len(Stars)


class Visit(NamedTuple):
    """A person's stars in one level, and their latest attempt at it.

    Each level keeps its own attempt, so leaving a level and coming back never changes its dice.
    """

    level: str
    stars: Stars
    """The stars of all their attempts together."""
    number: int
    """It counts the attempts from 1."""
    design: int
    """The `fingerprint` of the level as it was when the attempt began."""
    seed: str
    chosen: tuple[str, ...]
    result: Result | None
    played_at: float

    @property
    def fits(self) -> bool:
        """Whether the attempt can be replayed. A later release may have changed its level."""
        return self.level in levels() and self.design == fingerprint(levels()[self.level])

    @property
    def is_under_way(self) -> bool:
        return self.result is None and self.fits

    def replayed(self) -> Attempt:
        return Attempt(levels()[self.level], self.seed, self.chosen)


def fingerprint(level: Level) -> int:
    return zlib.crc32(msgspec.json.encode(level))


class Progress(NamedTuple):
    visits: Mapping[str, Visit]

    def stars(self, level: Level) -> Stars:
        return self.visits[level.id].stars if level.id in self.visits else NO_STARS

    def star_count(self, game: str | None = None) -> tuple[int, int]:
        """Return the stars that were earned and that there are, in one game or in all."""
        counted = levels_of(game) if game else tuple(levels().values())
        return sum(len(self.stars(level)) for level in counted), STARS_A_LEVEL * len(counted)

    def open_levels(self, game: str) -> list[Level]:
        """Any star opens the next level. A level that has been begun stays open."""
        each = levels_of(game)
        return [
            level
            for at, level in enumerate(each)
            if not at or self.stars(each[at - 1]) or level.id in self.visits
        ]

    def next_level(self, game: str) -> Level | None:
        """Offer the level that they just left, or a new one, or one with a star to earn."""
        latest = self._latest(game)
        if latest and latest.is_under_way and latest.chosen:
            return levels()[latest.level]
        unfinished = [
            level for level in self.open_levels(game) if len(self.stars(level)) < STARS_A_LEVEL
        ]
        return min(unfinished, key=lambda level: bool(self.stars(level)), default=None)

    def has_begun(self, game: str) -> bool:
        return self._latest(game) is not None

    @property
    def game(self) -> str:
        """The game that they played last, or else the first."""
        latest = self._latest(None)
        return (levels()[latest.level] if latest else next(iter(levels().values()))).game

    @property
    def beaten(self) -> list[Rival]:
        """The rivals of the levels that they have won, weakest first."""
        won = [level for level in levels().values() if Stars.WON in self.stars(level)]
        return [rival for rival in Rival if any(rival in level.rivals for level in won)]

    def _latest(self, game: str | None) -> Visit | None:
        among = levels_of(game) if game else levels().values()
        visits = (self.visits[level.id] for level in among if level.id in self.visits)
        return max(visits, key=lambda visit: visit.played_at, default=None)


class JourneyStore(ErasableStore, Protocol):
    async def visits(self, user_id: int) -> list[Visit]: ...

    async def swap(self, user_id: int, old: Visit | None, new: Visit) -> None:
        """Store `new`. Raises `Conflict` if what is stored is no longer `old`."""
