"""The games on offer. A name here is a folder beside this file, and one in `cogs/games/`."""

from importlib import import_module
from typing import Any

from rules.games.game import Game

NAMES = ("migration", "choppa")
GAMES: dict[str, Game[Any]] = {name: import_module(f"rules.games.{name}").GAME for name in NAMES}
FORMATS = {own.name: game.name for game in GAMES.values() for own in game.own_formats}
"""The game of each format but Classic, which all have."""
