"""A person's running totals on a server."""

from typing import NamedTuple

from rules.engine.rating import Rating

_FIRST = Rating()


class Standing(NamedTuple):
    """One person's results in one game on one server."""

    guild_id: int
    game: str
    user_id: int
    name: str = ""
    mu: float = _FIRST.mu
    sigma: float = _FIRST.sigma
    rating: int = _FIRST.rating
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
