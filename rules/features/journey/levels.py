"""The levels, which are data: each file in `regions/` holds one region.

A file is called `NUMBER-ID.toml`, and the numbers give the order. It names its `game`, and has a
`[[levels]]` table for each level, with the fields of `Level`.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from rules.features.journey.feats import Feat
from rules.games import GAMES
from rules.games.game import Game
from rules.games.rivals import Rival

_FOLDER = Path(__file__).with_name("regions")


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    """People's stars are stored under this name, so it must never change."""
    game: str
    """The region's game. The file gives it once, for all its levels."""
    rivals: tuple[Rival, ...]
    feat: Feat
    allowance: float = 0.0
    """The win chance that the player's mistakes may give up in all, and still earn their star."""
    house_rules: dict[str, Any] = {}
    path: str = ""
    """Choppa's tiles between Start and the Choppa, with spaces between them."""
    position: dict[str, Any] = {}
    """The fields of the game's state that differ from an ordinary start."""
    opening: tuple[str, ...] = ()
    """The steps that follow that position in every attempt, such as the card that is dealt."""

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game]


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    game: str
    levels: tuple[Level, ...]


def read_region(path: Path) -> Region:
    """Read one file. A `ValueError` names the file and the field that is wrong."""
    try:
        fields = tomllib.loads(path.read_text("utf-8"))
        for level in fields.get("levels", ()):
            level["game"] = fields.get("game")
        return msgspec.convert({**fields, "id": path.stem.partition("-")[2]}, Region)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ValueError(f"{path.name}: {error}") from None


@cache
def regions() -> tuple[Region, ...]:
    return tuple(map(read_region, sorted(_FOLDER.glob("*.toml"))))


@cache
def levels() -> dict[str, Level]:
    """Return every level by its ID, in the order of play."""
    return {level.id: level for region in regions() for level in region.levels}


@cache
def levels_of(game: str) -> tuple[Level, ...]:
    return tuple(level for level in levels().values() if level.game == game)


def number_of(level: Level) -> int:
    """Each game counts its own levels from 1."""
    return levels_of(level.game).index(level) + 1


def level_after(level: Level) -> Level | None:
    return next(iter(levels_of(level.game)[number_of(level) :]), None)
