"""What a server has chosen for its champions, and who holds the champion's role."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol

from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, Shards, Write


class Choices(NamedTuple):
    guild_id: int
    channel_id: int = 0
    """Where a month's podium is posted, or 0 for nowhere."""
    role_id: int = 0
    made_role_id: int = 0
    """The role that the bot has made for this server, whether or not it is the chosen one."""
    revision: int = 0
    """It rises whenever the role may have to change hands."""


class Holding(StrEnum):
    ASKED = auto()
    """It is stored before Discord is asked, so that no crash leaves a holder whom we forget."""
    GIVEN = auto()
    LEFT = auto()
    """They were not on the server when the role was to be given."""


class Holder(NamedTuple):
    guild_id: int
    role_id: int
    user_id: int
    holding: Holding = Holding.ASKED


class RoleStore(ErasableStore, Protocol):
    async def choices(self, guild_id: int) -> Choices: ...

    async def choose_channel(self, guild_id: int, channel_id: int) -> None: ...

    async def choose_role(self, guild_id: int, role_id: int) -> None: ...

    async def note_made_role(self, guild_id: int, role_id: int) -> None: ...

    def woken(self, guild_id: int) -> Write:
        """The write that makes a server's handover due at once."""

    async def due(self, now: float, shards: Shards, most: int) -> list[Choices]: ...

    async def rest(self, choices: Choices, until: float | None) -> None:
        """Put off the next handover, unless it has been woken since `choices` were read."""

    async def holders(self, guild_id: int) -> list[Holder]: ...

    async def held_by(self, user_id: int) -> list[Holder]: ...

    async def save(self, holder: Holder) -> None:
        """Raises `Conflict` if the person has erased their data meanwhile."""

    async def drop(self, holder: Holder) -> None: ...


@dataclass
class RoleHolders(PersonalData):
    _store: RoleStore
    take_back: Callable[[Holder], Awaitable[object]] | None = None
    """Takes the role from someone who is being erased. It is None until Discord is connected."""

    async def before_erasure(self, user_id: int) -> None:
        """Afterwards nothing would remember that they hold a role."""
        if self.take_back:
            for holder in await self._store.held_by(user_id):
                await self.take_back(holder)

    async def export(self, user_id: int) -> dict[str, Any]:
        held = [
            {"guild_id": str(each.guild_id), "role_id": str(each.role_id), "holding": each.holding}
            for each in await self._store.held_by(user_id)
        ]
        return {"champion_roles": held}
