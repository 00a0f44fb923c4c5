"""The ping shortly before a tournament, and the buttons that ask for it every week."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from cogs.cog import Cog, Services, click
from cogs.delivery.side_messages import nonce
from cogs.features.tournament import actions
from cogs.features.tournament.roles import pinged_role
from cogs.features.tournament.screens import last_chance
from cogs.platform.messages import mentioning, sent
from cogs.platform.rates import Pacer
from cogs.platform.reply import Reply
from cogs.ui.parts import GREEN, Component, Screen, button, notice, row, small, text
from cogs.ui.words import Words
from rules.features.tournament.reminders import Reminders
from rules.features.tournament.state import REMINDER_SECONDS, Tournament
from rules.features.tournament.tournaments import Tournaments

MOST_PINGED = 100
"""Discord lets one message ping this many people by name."""


class ReminderButtons(Cog):
    def __init__(self, services: Services, tournaments: Tournaments, reminders: Reminders) -> None:
        super().__init__(services)
        self._tournaments, self._reminders = tournaments, reminders

    @click(actions.tournament_remind)
    async def switch(self, reply: Reply, channel_id: int, on: bool) -> None:
        words = reply.words
        if on:
            await self._reminders.turn_on(await self._tournaments.find(channel_id), reply.user_id)
            await reply.turn_page(Screen([*filter(None, reminder_is_on(channel_id, words))]))
        else:
            await self._reminders.turn_off(channel_id, reply.user_id)
            await reply.turn_page(notice(words("tournament-reminder-off")))


@dataclass
class ReminderSender:
    _client: discord.Client
    _pacer: Pacer
    _tournaments: Tournaments
    _reminders: Reminders

    async def send(self, tournament_id: int) -> float:
        snapshot = await self._tournaments.snapshot(tournament_id)
        if not snapshot.reminder_is_due:
            return 0
        tournament, people = snapshot.tournament, await self._reminders.audience(snapshot)
        role = pinged_role(self._client, tournament)
        if people or role:
            await self._ping(tournament, people[:MOST_PINGED], role)
        # This is stored after the first message, so that a later one that fails pings nobody twice.
        await self._tournaments.reminded(tournament_id)
        for at in range(MOST_PINGED, len(people), MOST_PINGED):
            await self._ping(tournament, people[at : at + MOST_PINGED], None)
        return 0

    async def _ping(
        self, tournament: Tournament, people: Sequence[int], role: discord.Role | None
    ) -> None:
        allowed = mentioning(people).merge(discord.AllowedMentions(roles=[role] if role else False))
        screen = reminder(tournament, people, role.id if role else 0)
        message: dict[str, Any] = sent(screen) | {"allowed_mentions": allowed}
        once = nonce("reminder", tournament.id, tournament.starts_at, people[:1])
        await self._pacer.wait()
        await self._client.get_partial_messageable(tournament.channel_id).send(
            **message, nonce=once
        )


def reminder(tournament: Tournament, people: Sequence[int], role_id: int) -> Screen:
    words = Words(tournament.language)
    game, time = words(f"game-{tournament.game}"), f"<t:{round(tournament.starts_at)}:t>"
    pinged = [f"<@&{role_id}>"] * bool(role_id) + [f"<@{user_id}>" for user_id in people]
    lines = (
        f"🏆 {words('tournament-reminder', game=game, time=time)}",
        last_chance(tournament, words),
        small(" ".join(pinged)),
    )
    return notice(
        "\n".join(filter(None, lines)),
        button(words("join"), actions.tournament_join(tournament.id), GREEN),
        _stop_button(tournament.channel_id, words) if tournament.weeks_left else None,
    )


def reminder_is_on(channel_id: int, words: Words) -> list[Component | None]:
    ahead = words.duration(REMINDER_SECONDS)
    said = words("tournament-reminder-on", time=ahead, channel=f"<#{channel_id}>")
    return [text(said), row(_stop_button(channel_id, words))]


def _stop_button(channel_id: int, words: Words) -> Component:
    return button(words("tournament-remind-stop"), actions.tournament_remind(channel_id, False))
