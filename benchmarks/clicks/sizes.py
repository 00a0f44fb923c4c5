"""These settings say how large and how long each measurement is."""

from typing import NamedTuple


class Sizes(NamedTuple):
    rounds: int = 3
    warm_seconds: float = 1
    one_game_seconds: float = 2
    busy_games: int = 200
    profile_seconds: float = 20

    steady_rate: int = 300
    steady_seconds: float = 10
    timers_a_second: int = 20
    first_reviews: int = 2
    """One review of each game is drawn before measuring, to start the workers and solve a board."""

    open_games: int = 5000
    many_games: int = 10_000
    most_games: int = 100_000
    finished_games: int = 1_000_000
    counted_moves: int = 1000
    long_clicks: int = 1_000_000

    storm_timers: int = 5000
    storm_rate: int = 100
    storm_seconds: float = 8


FULL = Sizes()
QUICK = Sizes(
    rounds=1,
    warm_seconds=0.2,
    one_game_seconds=0.5,
    busy_games=20,
    profile_seconds=1,
    steady_rate=100,
    steady_seconds=3,
    first_reviews=0,
    many_games=500,
    most_games=1000,
    finished_games=2000,
    open_games=100,
    counted_moves=200,
    long_clicks=500,
    storm_timers=200,
    storm_rate=30,
    storm_seconds=3,
)
