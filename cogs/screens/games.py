"""Each game's own screens, found in the folder of its name."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from cogs.screens.cast import Cast
from cogs.screens.game import GameScreens
from cogs.words import Words
from rules.engine.parts import Seat
from rules.games import GAMES

SCREENS: dict[str, GameScreens[Any]] = {
    name: import_module(f"cogs.screens.{name}").SCREENS for name in GAMES
}


def cast_of(game: str, seats: Sequence[Seat], words: Words) -> Cast:
    return Cast(seats, SCREENS[game].pieces, words)


def title(game: str, words: Words) -> str:
    return f"### {SCREENS[game].icon} {words(f'game-{game}')}"
