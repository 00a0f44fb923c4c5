"""What a game may tell the playtest lab about itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from rules.games.moment import Moment

Player = Callable[[Any, Random], str]


class Mark(NamedTuple):
    """Something that befell a seat, and that may bear on whether it wins."""

    seat: int
    topic: str
    name: str
    by_level: bool = False
    """Whether its worth depends on who plays it, so that each level is counted apart."""


class Notes(NamedTuple):
    order: Sequence[int]
    """The seats in the order of their first turns."""
    turns: int
    squares: Sequence[list[int]] = ()
    """The seats' squares as each turn began."""
    marks: Sequence[Mark] = ()
    happenings: Collection[str] = ()
    rounds: int = 0
    shares: Mapping[str, Sequence[bool]] = {}
    """For each name, whether it held of each card, turn or the like."""


def _plain_notes(moments: list[Moment]) -> Notes:
    movers = [seat for moment in moments if (seat := moment.before.to_move)]
    return Notes(list(dict.fromkeys([*movers, *moments[0].before.playing()])), len(movers))


class Lab(NamedTuple):
    """A game may declare one, as `LAB` in its `lab.py`."""

    notes: Callable[[list[Moment]], Notes] = _plain_notes
    length: str = "Decisions"
    """The heading for `Notes.turns`. The next three hold those for its other parts."""
    topics: Mapping[str, str] = {}
    happenings: Mapping[str, str] = {}
    shares: Mapping[str, str] = {}
    players: Mapping[str, Player] = {}
    """Levels that exist only to be compared with the bot's."""
