"""The people in a contest. Each kind of contest adds what it scores."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.match.parts import Person


class Presence(StrEnum):
    IN = auto()
    PAUSED = auto()
    """They get no new games, until they join again."""
    REMOVED = auto()
    """An organiser has removed them, and they cannot join again."""


class BaseEntrant(Struct, frozen=True):
    """One person in one contest."""

    contest_id: int
    user_id: int
    number: int
    """Entrants are numbered in the order in which they joined.

    Other records name them by this number, so that an erasure has only one row to delete.
    """
    name: str = ""
    language: str = "en"
    presence: Presence = Presence.IN

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.language)
