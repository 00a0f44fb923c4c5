"""Who is pinged shortly before a tournament: those who have joined it, or asked to be reminded."""

from dataclasses import dataclass
from typing import Any

from rules.contests.entrants import Presence
from rules.engine.privacy import PersonalData
from rules.engine.settings import StoredSettings
from rules.features.tournament.state import REMINDER_SECONDS, ReminderStore, Snapshot, Tournament
from rules.refusal import Refusal

MOST_REMINDED = 1000
"""How many people can ask to be reminded of one weekly tournament."""


@dataclass
class Reminders(PersonalData):
    """A reminder belongs to a channel's weekly tournament, and is deleted when that stops."""

    _store: ReminderStore
    _settings: StoredSettings

    async def turn_on(self, tournament: Tournament | None, user_id: int) -> None:
        if tournament is None or not tournament.weeks_left:
            raise Refusal("tournament-not-weekly")
        if len({*await self._store.in_channel(tournament.channel_id), user_id}) > MOST_REMINDED:
            raise Refusal("tournament-reminders-full", most=MOST_REMINDED)
        await self._store.add(tournament.guild_id, tournament.channel_id, user_id)

    async def turn_off(self, channel_id: int, user_id: int) -> None:
        await self._store.remove(channel_id, user_id)

    async def channels(self, guild_id: int, user_id: int) -> list[int]:
        """The channels of this server of whose tournaments the person is reminded."""
        own = await self._store.of_person(user_id)
        return [channel_id for channel_id, server in own.items() if server == guild_id]

    async def audience(self, snapshot: Snapshot) -> list[int]:
        people = {*await self._store.in_channel(snapshot.tournament.channel_id)}
        due_at = snapshot.tournament.starts_at - REMINDER_SECONDS
        for each in snapshot.entrants:
            if each.presence is Presence.REMOVED:
                people.discard(each.user_id)
            # Someone who has only just joined needs no reminder.
            joined_early = each.waiting and each.free_since < due_at
            if joined_early and (await self._settings.of_person(each.user_id)).pings:
                people.add(each.user_id)
        return sorted(people)

    async def export(self, user_id: int) -> dict[str, Any]:
        own = await self._store.of_person(user_id)
        return {
            "tournament_reminders": [
                {"guild_id": str(guild_id), "channel_id": str(channel_id)}
                for channel_id, guild_id in own.items()
            ]
        }
