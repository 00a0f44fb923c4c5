"""A tournament's entry among the server's events, if the bot has Create Events.

It is an "external" event, the only kind that needs no voice channel. Discord begins and ends such
an event by itself, at its times.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import discord

from cogs.platform.failures import UNDELIVERED, brief, may_pass
from cogs.platform.rates import Pacer
from cogs.ui.words import Words
from rules.features.tournament.state import Phase, Snapshot, Tournament
from rules.features.tournament.tournaments import Tournaments

log = logging.getLogger(__name__)

_SOONEST_SECONDS = 60
"""Discord refuses a start in the past, so an event starts at least this far ahead."""


@dataclass
class Events:
    _client: discord.Client
    _pacer: Pacer
    _tournaments: Tournaments

    def is_behind(self, snapshot: Snapshot) -> bool:
        """Whether an event is yet to be made, or shows a time that has changed."""
        tournament = snapshot.tournament
        if tournament.event_at == tournament.starts_at or not self._guild(tournament):
            return False
        if tournament.event_id:
            return snapshot.phase in (Phase.WAITING, Phase.RUNNING)
        return not tournament.outcome and tournament.starts_at > snapshot.now + _SOONEST_SECONDS

    async def catch_up(self, tournament_id: int) -> float:
        snapshot = await self._tournaments.snapshot(tournament_id)
        tournament = snapshot.tournament
        if not (self.is_behind(snapshot) and (guild := self._guild(tournament))):
            return 0
        try:
            event_id = await self._make_or_move(guild, snapshot)
        except UNDELIVERED as error:
            if may_pass(error):
                raise
            # A server may have all the events that Discord allows. The night does without one.
            log.warning("A tournament's event was refused (%s)", brief(error))
            event_id = tournament.event_id
        after = await self._tournaments.event_shown(tournament_id, event_id, tournament.starts_at)
        await self.remove_if_over(after)
        return 0

    async def remove_if_over(self, snapshot: Snapshot) -> None:
        """Delete the event of a tournament that was cancelled, skipped or ended early."""
        tournament = snapshot.tournament
        is_listed = tournament.event_id and snapshot.now < tournament.event_at + tournament.seconds
        if not (tournament.outcome and is_listed and (guild := self._guild(tournament))):
            return
        try:
            for event in await self._own_events(guild):
                if event.id == tournament.event_id:
                    await self._pacer.wait()
                    await event.delete()
        except UNDELIVERED as error:
            # A podium must not wait for this, and a running event soon ends by itself.
            if may_pass(error) and snapshot.phase is Phase.CANCELLED:
                raise
            log.warning("A tournament's event was not deleted (%s)", brief(error))

    async def _make_or_move(self, guild: discord.Guild, snapshot: Snapshot) -> int:
        tournament, words = snapshot.tournament, Words(snapshot.tournament.language)
        starts_at = max(tournament.starts_at, snapshot.now + _SOONEST_SECONDS)
        start = datetime.fromtimestamp(round(starts_at), UTC)
        end = start + timedelta(seconds=tournament.seconds)
        place = f"https://discord.com/channels/{guild.id}/{tournament.channel_id}"
        for event in await self._own_events(guild):
            # A crash or a lost answer can leave an event that was never stored.
            if (event.location, event.start_time) == (place, start):
                return event.id
            if event.id == tournament.event_id:
                await self._pacer.wait()
                if event.status is discord.EventStatus.scheduled:
                    return (await event.edit(start_time=start, end_time=end)).id
                with suppress(discord.NotFound):  # One that has begun cannot be put off.
                    await event.delete()
        await self._pacer.wait()
        event = await guild.create_scheduled_event(
            name=words("tournament-title", game=words(f"game-{tournament.game}")),
            description=words("tournament-event", channel=f"<#{tournament.channel_id}>"),
            start_time=start,
            end_time=end,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=place,
        )
        return event.id

    async def _own_events(self, guild: discord.Guild) -> list[discord.ScheduledEvent]:
        await self._pacer.wait()
        events = await guild.fetch_scheduled_events(with_counts=False)
        return [event for event in events if event.creator_id == guild.me.id]

    def _guild(self, tournament: Tournament) -> discord.Guild | None:
        """The tournament's server, if the bot may make events there."""
        guild = self._client.get_guild(tournament.guild_id)
        usable = guild and not guild.unavailable and guild.me.guild_permissions.create_events
        return guild if usable else None
