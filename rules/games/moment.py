"""One step of a game that has been played, and who chose it."""

from enum import StrEnum, auto
from typing import NamedTuple

from rules.games.game import Event, State


class Chooser(StrEnum):
    """Who chose a seat's step."""

    PLAYER = auto()
    """Whoever sits there, a computer included."""
    TIMEOUT = auto()
    COMPUTER = auto()
    """The computer, building for a person."""


class Moment(NamedTuple):
    """One step of a game, with the position on either side."""

    before: State
    step: str
    after: State
    events: list[Event]
    chooser: Chooser = Chooser.PLAYER
