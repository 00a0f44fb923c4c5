"""Works out from the recorded outages which days the bot was down, and which time to trust."""

from collections import Counter
from dataclasses import dataclass

from rules.engine.matches import Clock
from rules.engine.store import HostingStore

DAY = 24 * 60 * 60
DOWN_SECONDS = 60 * 60
"""The bot counts as down on a day if it was away for this long in all. A restart does not count."""
DOUBT_SECONDS = 10 * 60
"""After the clock jumps forward by more than a day, it is not trusted for this long."""


@dataclass
class Downtime:
    _store: HostingStore
    _clock: Clock

    async def days_down(self, days: range) -> int:
        """On how many of these days the bot, or any shard of it, was down."""
        seconds_away = Counter[int]()
        counted_to = float(days.start * DAY)
        for began, ended in await self._gaps(counted_to):
            began, ended = max(began, counted_to), min(ended, days.stop * DAY)
            if began >= ended:
                continue
            for day in range(int(began // DAY), int(ended // DAY) + 1):
                seconds_away[day] += int(min(ended, (day + 1) * DAY) - max(began, day * DAY))
            counted_to = ended
        return sum(seconds >= DOWN_SECONDS for seconds in seconds_away.values())

    async def trusted_time(self) -> float:
        """The time by which to do what cannot be undone, such as deleting old data.

        A clock that is set days ahead looks just like days of downtime. So for a while after
        either, this is the time from before it.
        """
        now = self._clock()
        gaps = await self._gaps(now - DOUBT_SECONDS)
        # The gap before the very first start is recorded as beginning at 0.
        return min((began for began, ended in gaps if began and ended - began > DAY), default=now)

    async def _gaps(self, since: float) -> list[tuple[float, float]]:
        """When each outage began and ended, in order. The latest may not be recorded yet."""
        last_heartbeat = await self._store.last_heartbeat(shard_count=1, shard_id=0)
        gaps = [(outage.began, outage.ended) for outage in await self._store.outages(since)]
        return [*gaps, (last_heartbeat, self._clock())] if last_heartbeat else gaps
