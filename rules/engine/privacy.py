"""Handing people their data, and forgetting people and servers."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from rules.engine.aside import unhurried
from rules.engine.downtime import Downtime
from rules.engine.endings import Endings
from rules.engine.lobby import Lobbies, unlisted
from rules.engine.matches import Matches
from rules.engine.store import Conflict, Shards, Store, Unreadable
from rules.frozen import replace
from rules.games.record import Record
from rules.match import Match
from rules.match.parts import Status
from rules.refusal import Refusal

SERVER_DATA_SECONDS = 30 * 24 * 60 * 60
_PAGE = 50


class PersonalData:
    """A part of the engine that stores something about people, in tables of its own.

    Rows go by themselves with the person in their `user_id`, or the server in their `guild_id`.
    """

    async def export(self, user_id: int) -> dict[str, Any]:
        """Keys of its own for the person's export."""
        raise NotImplementedError

    async def release(self, user_id: int) -> None:
        """Before an erasure: whatever deleting their rows would not put right."""


@dataclass
class Privacy:
    _matches: Matches
    _store: Store
    _lobby: Lobbies
    _endings: Endings
    _downtime: Downtime
    personal_data: list[PersonalData] = field(default_factory=list)
    """Each feature that stores something about people adds itself here."""

    async def export(self, user_id: int) -> dict[str, Any]:
        """All that is stored about a person, but for their games.

        IDs are texts, since many readers of JSON would round them as numbers.
        """
        export = {
            "user_id": str(user_id),
            "preferences": (await self._store.settings.preferences(user_id))._asdict(),
        }
        for part in self.personal_data:
            export |= await part.export(user_id)
        return export

    async def export_games(
        self, user_id: int, record_of: Callable[[Match], Record]
    ) -> AsyncIterator[dict[str, Any]]:
        """One by one, as there may be thousands. Running games hold secrets, and are left out."""
        async for match in self._holding(user_id, is_open=False):
            if match.status is Status.FINISHED and (seat := match.seat_of(user_id)):
                yield {
                    "guild_id": str(match.origin.visited or match.origin.guild_id),
                    "channel_id": str(match.origin.channel_id),
                    "ended_at": match.ending.at,
                    "seat": seat,
                    "language": match.seat(seat).language,
                    "record": json.loads(record_of(match).to_json()),
                }

    async def erase(self, user_id: int) -> list[Match]:
        """Leave every game, then vanish from all history. Returns the boards to draw again."""

        async def anonymous(match: Match) -> Match:
            match = unlisted(match, user_id)
            if match.lobby.host_id == user_id:
                heir = next((other for other in match.people if other != user_id), 0)
                match = replace(match, lobby=replace(match.lobby, host_id=heir))
            if not (seat := match.seat_of(user_id)):
                return match
            ratings = {at: change for at, change in match.ending.ratings.items() if at != seat}
            match = replace(match, ending=replace(match.ending, ratings=ratings))
            match = match.with_seat(seat, user_id=None, name="", language="", dealt=0)
            on_the_clock = match.to_move and match.timing.deadline and not match.awaits_computer
            if on_the_clock and match.alone:  # Nobody is left for them to keep waiting.
                match = replace(match, timing=unhurried(self._matches.clock()))
            return match

        for part in self.personal_data:
            await part.release(user_id)
        left = []
        for is_open in (True, False):
            async for match in self._holding(user_id, is_open=is_open):
                if is_open:
                    with suppress(Refusal):  # They may be out of it already.
                        await self._leave(match, user_id)
                with suppress(Refusal, Unreadable):  # A cancelled lobby may be deleted meanwhile.
                    match = await self._matches.change(match.id, anonymous, show=is_open)
                    left += [match] * is_open
        for match in await self._store.matches.unknown_of(user_id):
            after = replace(await anonymous(match), revision=match.revision + 1)
            try:
                await self._store.matches.save(match, after, show=False)
            except Conflict:  # A process that knows the game got in first.
                return left + await self.erase(user_id)
        await self._store.settings.forget_person(user_id)
        return left

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        return await self._store.settings.servers(shards)

    async def server_removed(self, guild_id: int) -> None:
        for match in await self._matches.in_server(guild_id):
            await self._endings.close(match.id)
        await self._store.settings.set_removed(guild_id, self._matches.clock())

    async def server_joined(self, guild_id: int) -> None:
        await self._store.settings.set_removed(guild_id, None)

    async def forget_old_servers(self) -> None:
        now = await self._downtime.trusted_time()
        await self._store.settings.forget_servers(now - SERVER_DATA_SECONDS)

    async def _leave(self, match: Match, user_id: int) -> None:
        if match.status is Status.LOBBY:
            with suppress(Refusal):  # It may have started meanwhile.
                await self._lobby.leave(match.id, user_id)
                return
        await self._endings.resign(match.id, user_id)

    async def _holding(self, user_id: int, *, is_open: bool) -> AsyncIterator[Match]:
        store, before = self._store.matches, None
        while page := await store.of_person(user_id, is_open=is_open, most=_PAGE, before=before):
            for match in page:
                yield match
            before = page[-1].id
