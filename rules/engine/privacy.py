"""Handing people their data, and forgetting people and servers."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules.engine.endings import Endings
from rules.engine.lobby import Lobbies
from rules.engine.match import Match
from rules.engine.matches import Matches
from rules.engine.parts import Status
from rules.engine.store import Shards, Store
from rules.frozen import replace
from rules.refusal import Refusal

SERVER_DATA_SECONDS = 30 * 24 * 60 * 60
_PAGE = 50


@dataclass
class Privacy:
    _matches: Matches
    _store: Store
    _lobby: Lobbies
    _endings: Endings

    async def export(self, user_id: int) -> dict[str, Any]:
        """All that is stored about a person, but for running games, which hold secrets."""
        standings = []
        for standing in await self._store.community.standings_of(user_id):
            rivals = await self._store.community.rivalries(
                user_id, standing.guild_id, standing.game
            )
            head_to_head = [
                {"rival": rival.rival_name, "ahead": rival.ahead, "behind": rival.behind}
                for rival in rivals
            ]
            standings.append({**standing._asdict(), "head_to_head": head_to_head})
        games = [
            {
                "guild_id": match.origin.guild_id,
                "channel_id": match.origin.channel_id,
                "ended_at": match.ending.at,
                "seat": seat,
                "language": match.seat(seat).language,
                "record": json.loads(match.record().to_json()),
            }
            async for match in self._holding(user_id, is_open=False)
            if match.status is Status.FINISHED and (seat := match.seat_of(user_id))
        ]
        return {
            "user_id": user_id,
            "preferences": (await self._store.community.preferences(user_id))._asdict(),
            "standings": standings,
            "finished_games": games,
        }

    async def erase(self, user_id: int) -> list[Match]:
        """Leave every game, then vanish from all history. Returns the boards to draw again."""

        async def anonymous(match: Match) -> Match:
            if not (seat := match.seat_of(user_id)):
                return match
            ratings = {at: change for at, change in match.ending.ratings.items() if at != seat}
            match = replace(match, ending=replace(match.ending, ratings=ratings))
            return match.with_seat(seat, user_id=None, name="", language="", dealt=0)

        left = []
        async for match in self._holding(user_id, is_open=True):
            with suppress(Refusal):  # They may be out of it already.
                await self._leave(match, user_id)
            left.append(await self._matches.change(match.id, anonymous))
        async for match in self._holding(user_id, is_open=False):
            with suppress(Refusal):  # A cancelled lobby may have been deleted meanwhile.
                await self._matches.change(match.id, anonymous, show=False)
        await self._store.community.forget_person(user_id)
        return left

    async def servers(self, shards: Shards) -> dict[int, float | None]:
        return await self._store.community.servers(shards)

    async def server_removed(self, guild_id: int) -> None:
        for match in await self._matches.in_server(guild_id):
            await self._endings.close(match.id)
        await self._store.community.set_removed(guild_id, self._matches.clock())

    async def server_joined(self, guild_id: int) -> None:
        await self._store.community.set_removed(guild_id, None)

    async def forget_old_servers(self) -> None:
        await self._store.community.forget_servers(self._matches.clock() - SERVER_DATA_SECONDS)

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
