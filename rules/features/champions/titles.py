"""Keeping podiums, and who is champion: whoever won the latest podium of a game on a server."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.engine.podiums import Podium, Winner
from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, Write
from rules.features.champions.roles import RoleStore
from rules.games import GAMES

MONTH, NIGHT, LEAGUE = KINDS = "month", "tournament", "league"
"""The kinds of source that a podium can have."""


class Title(NamedTuple):
    """How often one person has won one kind of podium in one game, on one server."""

    game: str
    kind: str
    times: int


class PodiumStore(ErasableStore, Protocol):
    """Erasing a person also makes each post that names them due again."""

    def added(self, podium: Podium) -> list[Write]: ...

    async def champions(self, guild_id: int, game: str) -> list[Winner]: ...

    async def titles(self, guild_id: int, user_id: int) -> list[Title]: ...

    async def games(self) -> set[str]: ...

    async def export(self, user_id: int) -> list[dict[str, Any]]: ...


@dataclass
class Titles(PersonalData):
    _store: PodiumStore
    _roles: RoleStore

    def kept(self, podium: Podium) -> list[Write]:
        return [*self._store.added(podium), self._roles.woken(podium.guild_id)]

    async def champions(self, guild_id: int, game: str) -> Collection[int]:
        return {each.user_id for each in await self._store.champions(guild_id, game)}

    async def champions_by_game(self, guild_id: int) -> dict[str, list[Winner]]:
        """Only the games that have a champion are listed."""
        return {game: won for game in GAMES if (won := await self._store.champions(guild_id, game))}

    async def of_person(self, guild_id: int, user_id: int) -> list[Title]:
        return await self._store.titles(guild_id, user_id)

    async def export(self, user_id: int) -> dict[str, Any]:
        return {"podiums": await self._store.export(user_id)}
