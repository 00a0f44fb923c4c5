"""One person's search for a game, and who of those waiting should share a table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.engine.downtime import DAY
from rules.engine.lobby import WAITED_SECONDS
from rules.games import GAMES
from rules.games.house_rules import CLASSIC, Format
from rules.match.parts import Pace, Person, Terms

SEARCH_SECONDS = {Pace.LIVE: 5 * 60, Pace.SLOW: 3 * DAY}
LAST_SEAT_SECONDS = {Pace.LIVE: 30, Pace.SLOW: 10 * 60}
"""How long a table that could start waits for its last seat to be filled."""
ANSWER_SECONDS = 60
"""How long someone has to say that they are still there."""
_FEWEST, _MOST = 3, 4
"""The size of a table, in a game that can seat so many."""


class Wish(NamedTuple):
    """The game that someone wants, and with whom."""

    game: str
    pace: Pace
    guild_id: int
    """The server on which they asked. They can always meet others who asked there."""
    anyone: bool
    """Whether they can also meet people from elsewhere."""


class Search(NamedTuple):
    user_id: int
    name: str
    """The only name of theirs that their opponents will see."""
    language: str
    channel_id: int
    """Their DM with the bot, where their board will be."""
    guild_id: int
    anyone: bool
    game: str
    pace: Pace
    rating: int
    starts_at: float
    """Someone who has abandoned games is paired with nobody until then."""
    ends_at: float
    seen_at: float
    """When they last pressed something for this search."""
    asked: bool
    """Whether they have been asked if they are still there, and have yet to answer."""
    look_at: float
    """When to look for their opponents again."""
    revision: int

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.language)

    def is_ready(self, now: float) -> bool:
        """Whether their game can start without asking if they are still there."""
        return self.pace is Pace.SLOW or (not self.asked and now - self.seen_at <= WAITED_SECONDS)


def table_sizes(game: str) -> range:
    seats = GAMES[game].seats
    fewest, most = (min(max(size, seats[0]), seats[-1]) for size in (_FEWEST, _MOST))
    return range(fewest, most + 1)


def format_of(game: str) -> Format:
    """Strangers want to begin at once, so a format that needs no setting up is preferred."""
    return next((each for each in GAMES[game].own_formats if each.quick_set_up), CLASSIC)


def terms_of(game: str, pace: Pace) -> Terms:
    return Terms(pace, house_rules=dict(format_of(game).house_rules))


def best_table(
    search: Search, others: Sequence[Search], blocks: Collection[tuple[int, int]], now: float
) -> list[Search]:
    """Seat as many as fit with `search`. Those who are ready come first, then the nearest rating.

    Those who have been asked already come before the rest, so that few are asked for nothing.
    """

    def order(other: Search) -> tuple[bool, bool, int, float]:
        distance = abs(other.rating - search.rating)
        return not other.is_ready(now), not other.asked, distance, other.starts_at

    apart = {frozenset(pair) for pair in blocks}
    table = [search]
    for other in sorted(others, key=order):
        if not any({other.user_id, seated.user_id} in apart for seated in table):
            table.append(other)
    return table[: table_sizes(search.game)[-1]]
