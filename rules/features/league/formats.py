"""The formats in which a league can be played."""

from rules.games import GAMES
from rules.games.house_rules import CLASSIC, Format


def formats_of(game: str) -> dict[str, Format]:
    """A game's formats by name. The last is the quickest."""
    short = GAMES[game].short_format
    return GAMES[game].formats | ({short.name: short} if short else {})


def usual_format(game: str) -> str:
    """The format that a league has unless its organiser chooses another."""
    return [*formats_of(game)][-1]


def fits_a_week(game: str, name: str) -> bool:
    """Whether it ends within a week at a few visits a day, as `benchmarks/league.py` shows."""
    short = GAMES[game].short_format
    return short is None or name == short.name


GAME_OF = {name: game for game in GAMES for name in formats_of(game) if name != CLASSIC.name}
"""The game to which each format other than Classic belongs."""
