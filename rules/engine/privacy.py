"""Handing people their data, and forgetting people and servers."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from rules.engine.lobby import Lobbies
from rules.engine.match import FINISHED, LOBBY, Match
from rules.engine.matches import Matches
from rules.engine.play import Play
from rules.refusal import Refusal

SERVER_DATA_SECONDS = 30 * 24 * 60 * 60
_PAGE = 50


class Privacy:
    def __init__(self, matches: Matches, lobby: Lobbies, play: Play) -> None:
        self._matches = matches
        self._community = matches.store.community
        self._lobby = lobby
        self._play = play

    async def export(self, user_id: int) -> dict[str, Any]:
        """All that is stored about a person, but for running games, which hold secrets."""
        standings = []
        for standing in await self._community.standings_of(user_id):
            rivals = await self._community.rivalries(user_id, standing.guild_id, standing.game)
            head_to_head = [
                {"rival": rival.rival_name, "ahead": rival.ahead, "behind": rival.behind}
                for rival in rivals
            ]
            standings.append({**standing._asdict(), "head_to_head": head_to_head})
        games = [
            {
                "guild_id": match.guild_id,
                "channel_id": match.channel_id,
                "ended_at": match.ended_at,
                "seat": seat,
                "language": match.seats[seat - 1].language,
                "record": json.loads(match.record().to_json()),
            }
            async for match in self._holding(user_id, is_open=False)
            if match.status == FINISHED and (seat := match.seat_of(user_id))
        ]
        return {
            "user_id": user_id,
            "preferences": (await self._community.preferences(user_id))._asdict(),
            "standings": standings,
            "finished_games": games,
        }

    async def erase(self, user_id: int) -> list[Match]:
        """Leave every game, then vanish from all history. Returns the boards to draw again."""

        async def anonymous(match: Match) -> Match:
            if seat := match.seat_of(user_id):
                gone = {"user_id": None, "name": "", "language": "", "rating": None}
                match = match.with_seat(seat, **gone, rating_change=0, dealt=0, told=0)
            return match._replace(host_id=0) if match.host_id == user_id else match

        left = []
        async for match in self._holding(user_id, is_open=True):
            with suppress(Refusal):  # They may be out of it already.
                await self._leave(match, user_id)
            left.append(await self._matches.change(match.id, anonymous))
        async for match in self._holding(user_id, is_open=False):
            with suppress(Refusal):  # A cancelled lobby may have been deleted meanwhile.
                await self._matches.change(match.id, anonymous, show=False)
        await self._community.forget_person(user_id)
        return left

    async def server_removed(self, guild_id: int) -> None:
        for match in await self._matches.store.matches.open_in_server(guild_id):
            self._matches.shown(await self._play.close(match.id))
        await self._community.set_removed(guild_id, self._matches.clock())

    async def server_joined(self, guild_id: int) -> None:
        await self._community.set_removed(guild_id, None)

    async def forget_old_servers(self) -> None:
        await self._community.forget_servers(self._matches.clock() - SERVER_DATA_SECONDS)

    async def _leave(self, match: Match, user_id: int) -> None:
        if match.status == LOBBY:
            with suppress(Refusal):  # It may have started meanwhile.
                await self._lobby.leave(match.id, user_id)
                return
        await self._play.resign(match.id, user_id)

    async def _holding(self, user_id: int, *, is_open: bool) -> AsyncIterator[Match]:
        store, before = self._matches.store.matches, None
        while page := await store.of_person(user_id, is_open=is_open, most=_PAGE, before=before):
            for match in page:
                yield match
            before = page[-1].id
