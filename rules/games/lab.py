"""How a game tells the playtest lab what to measure."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from rules.games.moment import Moment

Player = Callable[[Any, Random], str]


class Mark(NamedTuple):
    """Something that happened to a seat. The lab reports how often such seats went on to win."""

    seat: int
    topic: str
    name: str
    by_level: bool = False
    """Whether to count each computer level separately, because skill changes what this is worth."""


class Notes(NamedTuple):
    """What the lab notes down about one finished game."""

    order: Sequence[int]
    """The seats in the order of their first turns."""
    turns: int
    squares: Sequence[list[int]] = ()
    """Every seat's square at the start of each turn, from which lead changes are counted."""
    marks: Sequence[Mark] = ()
    happenings: Collection[str] = ()
    """The notable things that happened at least once, such as "rains"."""
    rounds: int = 0
    shares: Mapping[str, Sequence[bool]] = {}
    """Yes-or-no results that are reported as percentages, such as whether each card was played."""


def _plain_notes(moments: list[Moment]) -> Notes:
    movers = [seat for moment in moments if (seat := moment.before.to_move)]
    return Notes(list(dict.fromkeys([*movers, *moments[0].before.playing()])), len(movers))


class Lab(NamedTuple):
    """A game's settings for the lab. A game may declare one as `LAB` in its own `lab.py`."""

    notes: Callable[[list[Moment]], Notes] = _plain_notes
    length: str = "Decisions"
    """The report's heading for `Notes.turns`.

    `topics`, `happenings` and `shares` hold the headings for the other parts of `Notes`.
    """
    topics: Mapping[str, str] = {}
    happenings: Mapping[str, str] = {}
    shares: Mapping[str, str] = {}
    players: Mapping[str, Player] = {}
    """Extra computer players that exist only in the lab, to compare the real levels with."""
