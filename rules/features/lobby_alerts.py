"""Which open lobbies get an alert, and who is pinged. An alert is recorded before it is sent."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from rules.engine.matches import Matches
from rules.engine.privacy import PersonalData
from rules.engine.store import Conflict, ErasableStore, Shards, Unreadable
from rules.match import Match, first_id_at
from rules.match.parts import Status
from rules.refusal import Refusal

SOONEST_SECONDS, LATEST_SECONDS = 60, 30 * 60
"""A lobby can get an alert between these two times after it opens."""
SERVER_GAP_SECONDS, PERSON_GAP_HOURS = 15 * 60, 3
MOST_TOLD = 10
_CLOCK_MARGIN_SECONDS = 60
_MOST_ASKED_ABOUT = 100  # Discord looks up no more members in one request.


class AlertStore(ErasableStore, Protocol):
    async def subscribe(self, guild_id: int, user_id: int) -> None: ...

    async def unsubscribe(self, guild_id: int, user_ids: Sequence[int]) -> None: ...

    async def subscriptions(self, user_id: int) -> dict[int, float]:
        """When the person was last pinged on each server that they subscribe to, or 0 if never."""

    async def subscribers(self, guild_id: int, told_before: float, most: int) -> list[int]:
        """The subscribers who may be pinged again, with those who have waited longest first."""

    async def lobbies(
        self, ids: range, server_before: float, person_before: float, shards: Shards, most: int
    ) -> list[int]:
        """The lobbies in `ids` that have not been dealt with, oldest first.

        It leaves out servers that had an alert too recently, or have no subscriber to ping yet.
        """

    async def pass_over(self, guild_id: int, match_id: int) -> None: ...

    async def servers_dated_after(self, moment: float, match_id: int) -> list[int]:
        """The servers whose last alert is later than `moment`, or whose last lobby is newer."""

    async def date_back(self, guild_id: int, moment: float, match_id: int) -> None:
        """Move a server's later times back to `moment`, and its last lobby back to `match_id`."""

    async def claim(
        self, guild_id: int, match_id: int, user_ids: Sequence[int], now: float, before: float
    ) -> None:
        """Record an alert.

        Raises `Conflict` if the lobby has been dealt with, the server has had an alert since
        `before`, or one of the people has unsubscribed.
        """


@dataclass
class LobbyAlerts(PersonalData):
    _store: AlertStore
    _matches: Matches

    async def wanted(self, guild_id: int, user_id: int) -> bool:
        return guild_id in await self._store.subscriptions(user_id)

    async def subscribe(self, guild_id: int, user_id: int) -> None:
        await self._store.subscribe(guild_id, user_id)

    async def unsubscribe(self, guild_id: int, *user_ids: int) -> None:
        if user_ids:
            await self._store.unsubscribe(guild_id, user_ids)

    async def due(self, shards: Shards, most: int) -> list[Match]:
        """Each server's oldest lobby that is due an alert.

        The caller must claim or pass over it.
        """
        now, oldest = self._matches.clock(), dict[int, Match]()
        await self._recover_from_wrong_clock(now)
        ids = range(first_id_at(now - LATEST_SECONDS), first_id_at(now - SOONEST_SECONDS))
        gaps = now - SERVER_GAP_SECONDS, self._last_pinged_before()
        for match_id in await self._store.lobbies(ids, *gaps, shards, most):
            with suppress(Refusal, Unreadable):
                match = await self._matches.get(match_id)
                oldest.setdefault(match.origin.guild_id, match)
        return list(oldest.values())

    async def audience(self, match: Match) -> list[int]:
        """The subscribers who might be pinged for this lobby, the longest waiting first."""
        if not _is_open_to_anyone(match):
            return []
        guild_id, before = match.origin.guild_id, self._last_pinged_before()
        subscribers = await self._store.subscribers(guild_id, before, _MOST_ASKED_ABOUT)
        return [user_id for user_id in subscribers if user_id not in match.member_ids]

    async def pass_over(self, match: Match) -> None:
        """Record that this lobby gets no alert."""
        await self._store.pass_over(match.origin.guild_id, match.id)

    async def claim(self, match: Match, user_ids: Sequence[int]) -> list[int]:
        """Record an alert, and return whom to ping. No other process can then send it too."""
        with suppress(Conflict, Refusal, Unreadable):
            still = await self.audience(await self._matches.get(match.id))
            if told := [user_id for user_id in user_ids if user_id in still][:MOST_TOLD]:
                now, guild_id = self._matches.clock(), match.origin.guild_id
                await self._store.claim(guild_id, match.id, told, now, now - SERVER_GAP_SECONDS)
                return told
        return []

    async def export(self, user_id: int) -> dict[str, Any]:
        told = sorted((await self._store.subscriptions(user_id)).items())
        return {"lobby_notices": [{"guild_id": str(g), "told_at": at or None} for g, at in told]}

    async def _recover_from_wrong_clock(self, now: float) -> None:
        """What was stored while the clock ran ahead would block alerts until that date came.

        Such an alert counts as sent just now. The margin allows for processes whose clocks differ.
        """
        future = now + _CLOCK_MARGIN_SECONDS
        for guild_id in await self._store.servers_dated_after(future, first_id_at(future)):
            await self._store.date_back(guild_id, now, first_id_at(now - SOONEST_SECONDS))

    def _last_pinged_before(self) -> float:
        return self._matches.clock() - PERSON_GAP_HOURS * 60 * 60


def _is_open_to_anyone(match: Match) -> bool:
    origin = match.origin
    private = origin.challenge or origin.rematch_of or match.alone
    shown = origin.surface == "channel" and match.delivery.message_id and not match.timing.held
    return bool(match.status is Status.LOBBY and match.has_room and shown and not private)
