"""Games that are played only so that every feature can draw a sample of each of its screens."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from cogs.games.tiles import Tiles, with_own_icons
from cogs.hooks import Hooks
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.engine import Engine
from rules.games import GAMES
from rules.games.game import Level
from rules.match import Match
from rules.match.parts import Origin, Person

Samples = dict[str, Screen]
"""Screens by their names."""
PLAYER = Person(1, "Player 1")
"""The host of every sample game."""
_ROUNDS = 3
"""After these rounds all but one resign, as a whole game of twelve takes long to review."""


class SampleGame(NamedTuple):
    """One match at the game's largest table, as it stood at four moments."""

    name: str
    tiles: Tiles
    lobby: Match
    """One seat is still free, since a lobby then has the most controls."""
    started: Match
    playing: Match
    """The first turn after any set-up."""
    finished: Match

    def named(self, screens: Samples) -> Samples:
        """The same screens in this game's tiles, each with the game's name before its own."""
        return {
            f"{self.name} {name}": with_own_icons(screen, self.name, self.tiles)
            for name, screen in screens.items()
        }


class SampleGames(NamedTuple):
    engine: Engine
    origin: Origin
    words: Words
    features: Sequence[Hooks]
    by_name: Mapping[str, SampleGame]


async def play_sample_games(
    engine: Engine, origin: Origin, features: Sequence[Hooks], tiles: Mapping[str, Tiles]
) -> SampleGames:
    played = {game: await _play(engine, origin, game, tiles.get(game)) for game in GAMES}
    return SampleGames(engine, origin, Words(), features, played)


async def _play(engine: Engine, origin: Origin, game: str, tiles: Tiles) -> SampleGame:
    rules, rng = GAMES[game], Random(0)

    async def moved(match: Match) -> Match:
        step = rules.simple_players[Level.NORMAL](match.position.view(match.to_move), rng)
        return await engine.play.move(match.id, match.awaited_ids[0], match.turn, step)

    match = lobby = await engine.lobby.open(origin, game, PLAYER)
    for number in range(2, rules.seats[-1] + 1):
        lobby = match
        match = await engine.lobby.join(match.id, Person(number, f"Player {number}"))
    match = started = await engine.lobby.start(match.id, PLAYER.id)
    while match.in_set_up:
        match = await moved(match)
    playing = match
    for _ in range(_ROUNDS * len(match.seats)):
        if match.is_open:
            match = await moved(match)
    while match.is_open:
        match = await engine.endings.resign(match.id, match.awaited_ids[0])
    return SampleGame(game, tiles, lobby, started, playing, match)
