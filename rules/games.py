"""The games on offer. Listing one here enrols it in the engine and the conformance tests."""

from typing import Any

from rules.choppa import CHOPPA
from rules.game import Game
from rules.migration import MIGRATION

GAMES: dict[str, Game[Any]] = {game.name: game for game in (MIGRATION, CHOPPA)}
