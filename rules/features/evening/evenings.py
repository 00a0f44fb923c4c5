"""Changing an evening. It has no table of its own: each round's match carries it to the next."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from rules.engine.lobby import Lobbies, require_host
from rules.engine.matches import Matches, change
from rules.engine.privacy import PersonalData, Privacy
from rules.engine.store import Write
from rules.features.evening.queue import queued, unqueued
from rules.features.evening.score import after_round
from rules.features.evening.seating import seated
from rules.frozen import replace
from rules.match import Match
from rules.match.parts import Origin, Person, Status, Stop
from rules.refusal import Refusal

FIRST_TO = (0, 2, 3)
"""The numbers of wins that a lobby offers. With 0, the evening lasts as long as people like."""


class Evenings:
    def __init__(self, matches: Matches, lobbies: Lobbies) -> None:
        self.matches = matches
        self._lobbies = lobbies
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """Nobody may join or leave a result's queue while its next round is being stored."""

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        return after_round(match), []

    @change
    async def set_first_to(self, match: Match, user_id: int, wins: int) -> Match:
        require_host(match, user_id)
        if wins not in FIRST_TO:
            raise Refusal("old-button")
        return replace(match, series=replace(match.series, first_to=wins))

    async def join(self, match_id: int, person: Person) -> Match:
        return await self._change_latest(match_id, lambda match: queued(match, person))

    async def drop_out(self, match_id: int, user_id: int) -> Match:
        return await self._change_latest(match_id, lambda match: unqueued(match, user_id))

    async def latest(self, match_id: int) -> Match:
        """The evening's latest round. The results of earlier ones still have their buttons."""
        match = await self.matches.get(match_id)
        while later := await self._round_after(match):
            match = later
        return match

    async def require_latest(self, result: Match) -> None:
        if later := await self._round_after(result):
            raise Refusal("evening-begun" if later.is_open else "evening-gone-on")

    async def next_round(self, origin: Origin, result_id: int, starter: Person) -> Match:
        """Start the next round at once. Someone who had dropped out is back in by asking for it."""
        built: list[Match] = []

        async def followed(result: Match) -> Match:
            await self.require_latest(result)
            if starter.id not in result.series.queued_ids:
                result = queued(result, starter)
            match = await self._lobbies.at_once(
                replace(origin, rematch_of=result.id, challenge=result.origin.challenge),
                result.game,
                replace(result.terms, restored=False),
                lambda empty: seated(empty, result, starter.id),
            )
            built.append(match)
            return replace(result, series=replace(result.series, next_id=match.id))

        async with self._locks.setdefault(result_id, asyncio.Lock()):
            await self.matches.change(result_id, followed, show=False)
            return await self.matches.add(built[-1])

    async def _change_latest(self, match_id: int, changed: Callable[[Match], Match]) -> Match:
        async def decide(match: Match) -> Match:
            await self.require_latest(match)
            if match.status is Status.CANCELLED:
                raise Refusal("game-over")
            return changed(match)

        async with self._locks.setdefault(match_id, asyncio.Lock()):
            return await self.matches.change((await self.latest(match_id)).id, decide)

    async def _round_after(self, match: Match) -> Match | None:
        """A round that was never stored or never shown does not count, so it can be tried again."""
        if match.series.next_id:
            with suppress(Refusal):
                later = await self.matches.get(match.series.next_id)
                return None if later.ending.stopped is Stop.CLOSED else later
        return None


class EveningData(PersonalData):
    """Evenings are stored inside matches, where the engine erases them. This adds the export."""

    def __init__(self, privacy: Privacy) -> None:
        self._privacy = privacy

    async def export(self, user_id: int) -> dict[str, Any]:
        rounds = [
            _exported(match, user_id)
            for is_open in (True, False)
            async for match in self._privacy.matches_of(user_id, is_open=is_open)
            if user_id in match.series.member_ids
        ]
        return {"rounds_of_evenings": rounds}

    def erase(self, user_id: int) -> list[Write]:
        return []

    def erase_server(self, guild_id: int) -> list[Write]:
        return []

    async def people(self) -> set[int]:
        return set()


def _exported(match: Match, user_id: int) -> dict[str, Any]:
    series, queue = match.series, match.series.queued_ids
    return {
        "channel_id": str(match.origin.channel_id),
        "opened_at": match.opened_at,
        "wins": sum(score.wins for score in series.scores if score.person.id == user_id),
        "place_in_queue": queue.index(user_id) + 1 if user_id in queue else None,
        "removed_by_host": user_id in series.barred,
    }
