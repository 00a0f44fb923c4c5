"""The channel trial gets its samples here: every kind of screen, and a ping."""

from collections.abc import Mapping, Sequence

from cogs.board import board
from cogs.feature import Feature
from cogs.games.tiles import Tiles
from cogs.samples import Samples, play_sample_games
from rules.engine import Engine
from rules.games import GAMES
from rules.match.parts import Origin, Person


async def screens(
    engine: Engine, features: Sequence[Feature], origin: Origin, tiles: Mapping[str, Tiles]
) -> Samples:
    """Collect every feature's samples. A game is drawn in its tiles if `tiles` has them."""
    games = await play_sample_games(engine, origin, features, tiles)
    samples: Samples = {}
    for feature in features:
        samples |= await feature.samples(games)
    return samples


async def ping(engine: Engine, origin: Origin, user_id: int) -> str:
    match = await engine.lobby.open(origin, next(iter(GAMES)), Person(user_id))
    return board.ping(match.seen_by(None), [user_id])
