"""When a person's daily reminder is due, and when it stops by itself."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from rules.engine.downtime import DAY
from rules.engine.local_time import UTC, local_time, moment_of
from rules.engine.matches import Clock
from rules.engine.privacy import PersonalData
from rules.engine.store import Conflict, ErasableStore, retried
from rules.features.daily.puzzles import date_of
from rules.features.daily.store import DailyStore
from rules.refusal import Refusal

HOUR, HOURS = 60 * 60, 24
MOST_IGNORED = 3
LATEST_SECONDS = 3 * HOUR
"""A reminder that is later than this is left out, because it might come in the person's night."""


class Reminder(NamedTuple):
    user_id: int
    language: str
    hour: int
    """The hour of the day, in `zone`."""
    due_at: float
    last_sent: int = 0
    """The day of the latest reminder."""
    in_a_row: int = 0
    """How many reminders have been sent since the person last played."""
    zone: str = UTC


class Message(Enum):
    REMINDER = auto()
    STOPPED = auto()


class ReminderStore(ErasableStore, Protocol):
    async def get(self, user_id: int) -> Reminder | None: ...

    async def put(self, reminder: Reminder) -> None: ...

    async def delete(self, user_id: int) -> None: ...

    async def swap(self, old: Reminder, new: Reminder | None) -> None:
        """Store `new`, or delete it. Raises `Conflict` if what is stored is no longer `old`."""

    async def due(self, now: float, latest: float, most: int) -> list[Reminder]:
        """The reminders due by `now`, and those that a wrong clock has put off beyond `latest`."""


@dataclass
class Reminders(PersonalData):
    _store: ReminderStore
    _daily: DailyStore
    _clock: Clock

    @property
    def hour_now(self) -> int:
        return int(self._clock() % DAY // HOUR)

    def next_time(self, hour: int, zone: str) -> float:
        """When that hour next begins."""
        now = self._clock()
        local = datetime.combine(local_time(now, zone), time(hour))
        today = moment_of(local, zone)
        return today if today > now else moment_of(local + timedelta(days=1), zone)

    async def of_person(self, user_id: int) -> Reminder | None:
        return await self._store.get(user_id)

    async def start(self, user_id: int, hour: int, language: str) -> Reminder:
        earlier = await self._store.get(user_id)
        last_sent, zone = (earlier.last_sent, earlier.zone) if earlier else (0, UTC)
        due_at = self.next_time(hour, zone)
        reminder = Reminder(user_id, language, hour, due_at, last_sent, zone=zone)
        await self._store.put(reminder)
        return reminder

    async def follow_zone(self, user_id: int, zone: str) -> Reminder:
        """From now on, keep the hour that the next reminder has on the clocks of this zone."""

        async def attempt() -> Reminder:
            if (old := await self._store.get(user_id)) is None:
                raise Refusal("old-button")
            hour = local_time(old.due_at, zone).hour
            new = old._replace(zone=zone, hour=hour, due_at=self.next_time(hour, zone))
            await self._store.swap(old, new)
            return new

        return await retried(attempt)

    async def stop(self, user_id: int) -> None:
        await self._store.delete(user_id)

    async def due(self, most: int) -> list[Reminder]:
        now = self._clock()
        return await self._store.due(now, now + 2 * DAY, most)

    async def claim(self, due: Reminder) -> Message | None:
        """Put the reminder off until tomorrow, and return what to send now, if anything.

        Only one process can claim it, and it does so before sending. So a crash may lose a
        reminder, but can never send one twice.
        """
        now, last_played = self._clock(), (await self._daily.progress(due.user_id)).day
        today, on_time = int(now // DAY), 0 <= now - due.due_at <= LATEST_SECONDS
        ignored = 0 if last_played >= due.last_sent else due.in_a_row
        put_off = due._replace(due_at=self.next_time(due.hour, due.zone), in_a_row=ignored)
        if not on_time or today in (last_played, due.last_sent):
            after, message = put_off, None
        elif ignored >= MOST_IGNORED:
            after, message = None, Message.STOPPED
        else:
            after = put_off._replace(last_sent=today, in_a_row=ignored + 1)
            message = Message.REMINDER
        with suppress(Conflict):
            await self._store.swap(due, after)
            return message
        return None

    async def export(self, user_id: int) -> dict[str, Any]:
        if not (reminder := await self._store.get(user_id)):
            return {"daily_reminder": None}
        last_sent = str(date_of(reminder.last_sent)) if reminder.last_sent else None
        kept = reminder._asdict() | {"user_id": str(user_id), "last_sent": last_sent}
        return {"daily_reminder": kept}
