"""Each game's own screens, found in the folder of its name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import Any

from cogs.screens.cast import Cast, called
from cogs.screens.game import GameScreens
from cogs.words import Words
from rules.engine.match import Match
from rules.engine.parts import Seat
from rules.games import GAMES
from rules.record import Record

SCREENS: dict[str, GameScreens[Any]] = {
    name: import_module(f"cogs.screens.{name}").SCREENS for name in GAMES
}


def cast_of(game: str, seats: Sequence[Seat], words: Words, *, terse: bool = False) -> Cast:
    return _cast(game, tuple(seats), words.language, terse)


@lru_cache(maxsize=256)
def _cast(game: str, seats: tuple[Seat, ...], language: str, terse: bool) -> Cast:
    return Cast(seats, SCREENS[game].pieces, Words(language), called(seats, language), terse)


def named_record(match: Match) -> Record:
    """With those who have no name of their own called what the board called them."""
    cast = cast_of(match.game, match.seats, Words(match.origin.language))
    players = tuple(seat.name or cast.label(at) for at, seat in enumerate(match.seats, 1))
    return replace(match.record(), players=players)


def title(game: str, words: Words) -> str:
    return f"### {SCREENS[game].icon} {words(f'game-{game}')}"
