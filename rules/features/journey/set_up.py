"""Builds the position in which a level begins. The player always moves first."""

from collections import Counter
from typing import Any

import msgspec

from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level
from rules.frozen import replace
from rules.games.choppa.laying import lowest_way
from rules.games.choppa.pile import CHOPPA, LOOSE_TILES
from rules.games.choppa.state import BUILD, Choppa
from rules.games.game import State
from rules.games.migration.state import DRAW, Migration

_starts: dict[str, tuple[Level, State]] = {}


def start(level: Level) -> State:
    # Laying a path takes milliseconds, and every press replays its attempt from the start.
    if level.id not in _starts or _starts[level.id][0] != level:
        _starts[level.id] = level, _set_up(level)
    return _starts[level.id][1]


def _set_up(level: Level) -> State:
    state: Any = _ORDINARY_STARTS[level.game](level)
    types = {field.name: field.type for field in msgspec.structs.fields(state)}
    changes = {name: msgspec.convert(value, types[name]) for name, value in level.position.items()}
    position: State = msgspec.structs.replace(state, **changes)
    for step in level.opening:
        position, _ = position.apply(step)
    return position


def _migration(level: Level) -> Migration:
    state: Migration = level.rules.start(1 + len(level.rivals), level.house_rules)
    return replace(state, phase=DRAW, mover=PLAYER, second=3 - PLAYER if state.turns_left else 0)


def _choppa(level: Level) -> Choppa:
    """Lay the level's path by the game's own rules, and stop before the cards are dealt."""
    tiles, seats = level.path.split(), tuple(range(1, len(level.rivals) + 2))
    pile = dict.fromkeys(LOOSE_TILES, 0) | Counter(tiles)
    state: Choppa = level.rules.start(len(seats), {**level.house_rules, "tiles": pile})
    state = replace(state, phase=BUILD, groups=(), order=seats)
    for tile in (*tiles, CHOPPA):
        state, _ = state.apply(f"lay {tile} {lowest_way(state)}")
    return replace(state, order=seats)


_ORDINARY_STARTS = {"migration": _migration, "choppa": _choppa}
