"""A person's running totals on a server."""

from typing import NamedTuple

FIRST_RATING = 1000


class Standing(NamedTuple):
    """One person's results in one game on one server. The defaults are openskill's."""

    guild_id: int
    game: str
    user_id: int
    name: str = ""
    mu: float = 25.0
    sigma: float = 25 / 3
    rating: int = FIRST_RATING
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    unrated_games: int = 0
    unrated_wins: int = 0


class Rivalry(NamedTuple):
    """How often a person finished ahead of and behind one rival, in rated games."""

    guild_id: int
    game: str
    rival_id: int
    rival_name: str
    ahead: int
    behind: int
