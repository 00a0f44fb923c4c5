"""One step of a game that has been played, and who chose it."""

from enum import StrEnum, auto
from typing import NamedTuple

from rules.games.game import Event, State


class Chooser(StrEnum):
    """Who chose a seat's step."""

    PLAYER = auto()
    """The person or the computer player in that seat chose it."""
    TIMEOUT = auto()
    """The player's time ran out, so the easy computer moved for them."""
    COMPUTER = auto()
    """The computer took a set-up turn for a person, or the turn of one who could not win."""


class Moment(NamedTuple):
    """One step of a game, with the positions before and after it."""

    before: State
    step: str
    after: State
    events: list[Event]
    chooser: Chooser = Chooser.PLAYER
