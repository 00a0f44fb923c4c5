"""The history is what a simulation leaves to be audited. It knows people by their names."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/Berlin")
NIGHT_WEEKDAY, NIGHT_HOUR, DAILY_HOUR = 4, 20, 9
"""The organiser asks for a night on Fridays at 20:00, and for the daily post at 09:00."""


class Post(NamedTuple):
    at: float
    channel: str
    text: str


class Ping(NamedTuple):
    at: float
    channel: str
    """A ping in a thread has the name of the thread's channel. A DM has "dm"."""
    name: str


class Ranking(NamedTuple):
    """These are the month's points and the ratings, as /leaderboard showed them."""

    at: float
    month: list[tuple[int, str, int]]
    ratings: list[tuple[int, str, int]]


@dataclass
class Night:
    id: int
    announced: float
    """This is the start that its message gave."""
    joined: dict[str, float] = field(default_factory=dict)
    table: list[tuple[str, int]] = field(default_factory=list)
    ended: float | None = None


@dataclass
class History:
    began: float
    ended: float = 0
    games: list = field(default_factory=list)
    downtimes: list[tuple[float, float]] = field(default_factory=list)
    seasons: list = field(default_factory=list)
    nights: list[Night] = field(default_factory=list)
    rankings: list[Ranking] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    pings: list[Ping] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    regulars: set[str] = field(default_factory=set)
    """These people look in three times a day, and sleep for eight hours."""
    joined: dict[str, float] = field(default_factory=dict)
    """This and the next three say when someone joined the league, left it, and so on."""
    quit: dict[str, float] = field(default_factory=dict)
    reminded: dict[str, float] = field(default_factory=dict)
    erased: dict[str, float] = field(default_factory=dict)
    figures: Counter = field(default_factory=Counter)
