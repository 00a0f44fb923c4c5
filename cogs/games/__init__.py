"""Finds each game's screens, in the folder that has the game's name.

Those folders are imported by name, so import-linter cannot see it. A game must never import from
this file or from `tiles.py`, because that would be a circle.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import Any

from cogs.games.screens import GameScreens
from cogs.ui.seat_labels import SeatLabels, seat_names
from cogs.ui.words import Words
from rules.games import GAMES
from rules.games.record import Record
from rules.match import Match
from rules.match.parts import Seat

SCREENS: dict[str, GameScreens[Any]] = {
    name: import_module(f"cogs.games.{name}").SCREENS for name in GAMES
}


def seat_labels(
    game: str, seats: Sequence[Seat], words: Words, *, terse: bool = False
) -> SeatLabels:
    return _labels(game, tuple(seats), words.language, terse)


@lru_cache(maxsize=256)
def _labels(game: str, seats: tuple[Seat, ...], language: str, terse: bool) -> SeatLabels:
    return SeatLabels(
        seats, SCREENS[game].pieces, Words(language), seat_names(seats, language), terse
    )


def named_record(match: Match) -> Record:
    """Return the match's record, in which players without a name have the one on the board."""
    labels = seat_labels(match.game, match.seats, Words(match.origin.language))
    players = tuple(seat.name or labels.label(at) for at, seat in enumerate(match.seats, 1))
    return replace(match.record(), players=players)


def title(game: str, words: Words) -> str:
    return f"### {SCREENS[game].icon} {words(f'game-{game}')}"
