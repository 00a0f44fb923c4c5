"""What outlasts a match: a server's settings, a person's preferences, and their standing."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.match import Options
from rules.game import HouseRules

_DEFAULTS = Options()


class ServerSettings(NamedTuple):
    channels: tuple[int, ...] = ()
    """Where games may be opened; anywhere, if empty."""
    pace: str = _DEFAULTS.pace
    live_seconds: int = _DEFAULTS.live_seconds
    slow_seconds: int = _DEFAULTS.slow_seconds
    threads: bool = False
    language: str | None = None
    house_rules: Mapping[str, HouseRules] = {}

    def options(self, game: str, pace: str | None) -> Options:
        house_rules = self.house_rules.get(game, {})
        times = self.live_seconds, self.slow_seconds
        return Options(pace or self.pace, *times, house_rules=house_rules)


class Preferences(NamedTuple):
    card_dms: bool = True
    pings: bool = True


class Standing(NamedTuple):
    """One person's results in one game on one server. The defaults are openskill's."""

    guild_id: int
    game: str
    user_id: int
    name: str = ""
    mu: float = 25.0
    sigma: float = 25 / 3
    rating: int = 1000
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


class Tally(NamedTuple):
    """What a finished match adds to the standings, in the transaction that ends it."""

    standings: tuple[Standing, ...]
    beaten: tuple[tuple[int, int], ...]
    """Each pair of people in which the first finished ahead of the second."""
