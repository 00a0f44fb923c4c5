"""A tournament's own rules: what a game scores, and who is ahead."""

from collections.abc import Iterable
from typing import Any

from msgspec import field

from rules.contests.entrants import BaseEntrant, Presence
from rules.frozen import replace
from rules.games.game import Game
from rules.games.house_rules import Format

WIN, WIN_AFTER_WIN = 2, 3
POINTS_SCORED = "tournament_points"
"""The note on a game's ending that says what its winner scored."""
SIT_OUT_SECONDS = 120
"""Someone who leaves a game sits out this long, so that giving wins away is no quicker than play.
"""


class Entrant(BaseEntrant, frozen=True):
    """One person in one tournament."""

    contest_id: int = field(name="arena_id")
    free_since: float = 0.0
    """Since when they have been free to play. It is in the future while they sit out."""
    match_id: int = 0
    """The game that they are playing, or 0."""
    thread_id: int = 0
    """The thread of their present or last game."""
    met: tuple[int, ...] = ()
    """The numbers of their last opponents."""
    opponents: tuple[int, ...] = ()
    """The numbers of all their opponents so far, once for each game."""
    points: int = 0
    wins: int = 0
    games: int = 0
    streak: int = 0
    scored_at: float = 0.0
    place: int = 0
    """Their final place. It is stored at the end, so that an erasure moves nobody up."""
    queued: int = 0
    """Above 0 while they are on the waiting list, where the lowest is first. They are then paused.
    """
    revision: int = 0

    @property
    def has_place(self) -> bool:
        """Whether they take up one of the tournament's places. Pausing gives it up."""
        return self.presence is Presence.IN or bool(self.match_id)

    @property
    def is_ranked(self) -> bool:
        only_queued = self.queued and not (self.games or self.match_id)
        return self.presence is not Presence.REMOVED and not only_queued

    @property
    def waiting(self) -> bool:
        return self.presence is Presence.IN and not self.match_id

    def let_in(self, now: float) -> "Entrant":
        return replace(self, presence=Presence.IN, queued=0, free_since=max(self.free_since, now))

    def won(self, now: float) -> "Entrant":
        points = self.points + (WIN_AFTER_WIN if self.streak else WIN)
        after = replace(self, points=points, wins=self.wins + 1, scored_at=now)
        return replace(after, games=self.games + 1, streak=self.streak + 1)

    def lost(self) -> "Entrant":
        return replace(self, games=self.games + 1, streak=0)


def ranked(entrants: Iterable[Entrant]) -> list[Entrant]:
    """The entrants in order: most points, then fewest games, then whoever scored first."""
    return sorted(
        (each for each in entrants if each.is_ranked),
        key=lambda e: (-e.points, e.games, e.scored_at, e.number),
    )


def with_places(entrants: Iterable[Entrant]) -> list[tuple[int, Entrant]]:
    """The standings. Someone whose place is not fixed comes just after the one above them."""
    place, standings = 0, []
    for entrant in ranked(entrants):
        place = entrant.place or place + 1
        standings.append((place, entrant))
    return standings


def format_of(game: Game[Any]) -> Format:
    """The format that tournaments use. It is the game's last, which is its quickest."""
    return [*game.formats.values()][-1]


def table_sizes(game: Game[Any]) -> list[int]:
    return [size for size in (3, 4) if size in game.seats] or [game.seats[0]]
