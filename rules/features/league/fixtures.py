"""A fixture is one pairing in one week. This file says how each is decided."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Stop

WIN, DRAW = 2, 1
TURN_SECONDS = 48 * 60 * 60
FREE_SECONDS = 12 * 60 * 60
"""This much of every turn is never held against a player, so that nobody pays for sleeping."""


class Result(StrEnum):
    HOME = auto()
    AWAY = auto()
    DRAW = auto()
    BOTH_LOSE = auto()


class Reason(StrEnum):
    """How a fixture came by its result."""

    PLAYED = auto()
    ABSENT = auto()
    """The loser never came, or stopped coming."""
    HELD_UP = auto()
    AHEAD = auto()
    """The week ended, nobody had held the game up, and so its position decided it."""
    WITHDRAWN = auto()
    STOPPED = auto()
    CORRECTED = auto()


class Fixture(Struct, frozen=True):
    season_id: int
    week: int
    home: int
    away: int
    """This and `home` are entrants' numbers. Home has the first seat, which is no advantage."""
    division: int
    match_id: int = 0
    """The game that is under way, or 0."""
    thread_id: int = 0
    result: Result | None = None
    reason: Reason | None = None
    ready: int = 0
    """The number of the entrant who last pressed Play now, or 0."""
    ready_until: float = 0.0
    revision: int = 0

    @property
    def players(self) -> tuple[int, int]:
        return self.home, self.away

    @property
    def winner(self) -> int | None:
        return {Result.HOME: self.home, Result.AWAY: self.away}.get(self.result or Result.DRAW)

    @property
    def absent(self) -> list[int]:
        if self.reason is not Reason.ABSENT:
            return []
        return [number for number in self.players if number != self.winner]

    @property
    def waits_to_begin(self) -> bool:
        return not (self.result or self.match_id)

    def opponent(self, number: int) -> int:
        return self.away if number == self.home else self.home

    def points(self, number: int) -> int:
        return DRAW if self.result is Result.DRAW else WIN * (number == self.winner)

    def decided(self, result: Result, reason: Reason) -> "Fixture":
        return replace(self, result=result, reason=reason)


def against(home: bool, away: bool) -> Result:
    """The result when these players lose. If neither does, it is a draw."""
    if home:
        return Result.BOTH_LOSE if away else Result.AWAY
    return Result.HOME if away else Result.DRAW


def held_up_by(waited: float) -> float:
    """How much of one turn's wait counts as holding the game up."""
    return max(waited - FREE_SECONDS, 0)


def at_end_of_week(held_up: tuple[float, float], places: tuple[int, ...]) -> tuple[Result, Reason]:
    """Decide a game that is not finished. Both arguments are in the order of the seats."""
    if held_up[0] != held_up[1]:
        return against(held_up[0] > held_up[1], held_up[1] > held_up[0]), Reason.HELD_UP
    return against(places[0] > places[1], places[1] > places[0]), Reason.AHEAD


def verdict(match: Match) -> tuple[Result, Reason]:
    """What a game that has ended means for its fixture."""
    home, away = match.seats
    if winner := match.position.winner:
        loser = match.seat(3 - winner)
        reason = Reason.ABSENT if loser.left and loser.missed > 1 else Reason.PLAYED
        return against(winner == 2, winner == 1), reason
    match match.ending.stopped:
        case Stop.OVERDUE:
            return at_end_of_week((home.held_up, away.held_up), match.position.places())
        case Stop.ABSENT | Stop.DESERTED:
            return against(home.missed > 0, away.missed > 0), Reason.ABSENT
    # A moderator who ends their own game has left it.
    return against(home.left, away.left), Reason.STOPPED
