"""The list of games. Each name is a folder beside this file, and another in `cogs/games/`.

Those folders are imported by name, so import-linter cannot see it. A game must never import
`GAMES`, or a module that needs it (such as `record.py`), because that would be a circle.
"""

from importlib import import_module
from typing import Any

from rules.games.game import Game

NAMES = ("migration", "choppa")
GAMES: dict[str, Game[Any]] = {name: import_module(f"rules.games.{name}").GAME for name in NAMES}
FORMATS = {own.name: game.name for game in GAMES.values() for own in game.own_formats}
"""Maps a format's name to its game. Classic is left out, because every game has it."""
