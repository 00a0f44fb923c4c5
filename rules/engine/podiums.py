"""How one feature reports who has won something, so that another can honour them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from rules.engine.store import Write
from rules.match.parts import NO_SERVER, Source

PLACES = 3


class Winner(NamedTuple):
    place: int
    """People who are level have the same place."""
    user_id: int
    name: str
    points: int
    wins: int
    games: int


class Podium(NamedTuple):
    """The best players of something that has ended."""

    source: Source
    """What has ended. Together with the server and the game, it names this podium."""
    guild_id: int
    game: str
    at: float
    winners: Sequence[Winner]
    channel_id: int = 0
    """Where it was played, or 0 if that was the whole server."""
    language: str = ""
    """It is empty if the server's own language applies."""


class PodiumKeeper(Protocol):
    def kept(self, podium: Podium) -> list[Write]:
        """The writes that store a podium. They change nothing if it is stored already."""

    async def champions(self, guild_id: int, game: str) -> Collection[int]: ...


class Podiums:
    def __init__(self) -> None:
        self.keeper: PodiumKeeper | None = None
        """The feature that keeps podiums. Without one, nobody is a champion."""

    def report(self, podium: Podium) -> list[Write]:
        """The writes to commit with the ending, so that a podium is neither lost nor made twice.

        `podium.winners` may be the whole standings. Nobody reaches the podium without a point.
        """
        winners = [each for each in podium.winners if 1 <= each.place <= PLACES and each.points > 0]
        return self.keeper.kept(podium._replace(winners=winners)) if self.keeper and winners else []

    async def champions(self, guild_id: int, game: str) -> Collection[int]:
        """The IDs of the people who wear the crown in this game on this server."""
        if self.keeper is None or guild_id == NO_SERVER:
            return ()
        return await self.keeper.champions(guild_id, game)
