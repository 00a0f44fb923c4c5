"""The daily reminder: choosing its hour, stopping it, and sending it by DM."""

from cogs.cog import Cog, Services, click
from cogs.delivery.outbox import Dm
from cogs.delivery.side_messages import nonce
from cogs.features.daily import actions, reminder_screens
from cogs.platform.periodic import every
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from cogs.ui.zones import find_zone
from rules.engine.local_time import UTC
from rules.engine.store import Shards
from rules.features.daily.reminders import HOURS, Message, Reminder, Reminders

_READ_AT_ONCE = 50


class DailyReminder(Cog):
    def __init__(self, services: Services, reminders: Reminders) -> None:
        super().__init__(services)
        self._reminders = reminders

    @click(actions.reminder)
    async def open(self, reply: Reply) -> None:
        """At first the panel suggests this hour, since it is one at which the person plays."""
        reminder = await self._reminders.of_person(reply.user_id)
        hour = reminder.hour if reminder else self._reminders.hour_now
        await reply.private(self._panel(reminder, hour, reply.words))

    @click(actions.reminder_hour)
    async def look_at_hour(self, reply: Reply, hour: int) -> None:
        reminder = await self._reminders.of_person(reply.user_id)
        await reply.update(self._panel(reminder, hour % HOURS, reply.words))

    @click(actions.reminder_start)
    async def start(self, reply: Reply, hour: int) -> None:
        reminder = await self._reminders.start(reply.user_id, hour % HOURS, reply.words.language)
        await reply.update(self._panel(reminder, reminder.hour, reply.words))

    @click(actions.reminder_ask_zone)
    async def ask_zone(self, reply: Reply) -> None:
        words = reply.words
        await reply.form(
            actions.reminder_city(), words("schedule-zone"), words("schedule-city"), ""
        )

    @click(actions.reminder_city)
    async def follow_zone(self, reply: Reply) -> None:
        reminder = await self._reminders.follow_zone(reply.user_id, find_zone(reply.typed))
        await reply.update(self._panel(reminder, reminder.hour, reply.words))

    @click(actions.reminder_stop)
    async def stop(self, reply: Reply) -> None:
        await self._reminders.stop(reply.user_id)
        await reply.update(reminder_screens.stopped(reply.words))

    @every(60)
    async def send_due(self, shards: Shards) -> None:
        """They go one by one, so that they never fill the outbox and hold up a game's DMs."""
        if 0 not in shards.ids:  # One process sends the reminders of everyone.
            return
        while due := await self._reminders.due(_READ_AT_ONCE):
            for reminder in due:
                if not await self.outbox.is_open():
                    return
                if message := await self._reminders.claim(reminder):
                    await self._send(reminder, message)

    async def _send(self, reminder: Reminder, message: Message) -> None:
        words, screen = Words(reminder.language), reminder_screens.reminder
        if message is Message.STOPPED:
            screen = reminder_screens.stopped_by_itself
        once = nonce("reminder", reminder.user_id, reminder.due_at)
        # The stored reminder is the person's consent, so no preference has a say.
        await self.outbox.send(Dm(reminder.user_id, screen(words), once, lambda _wants: True))

    def _panel(self, reminder: Reminder | None, hour: int, words: Words) -> Screen:
        next_time = self._reminders.next_time(hour, reminder.zone if reminder else UTC)
        return reminder_screens.settings(reminder, hour, next_time, words)
