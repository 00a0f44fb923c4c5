"""Records when the bot was away or could not hear Discord. That time counts against nobody."""

from rules.engine.matches import Clock
from rules.engine.store import HostingStore, Outage, Shards

HEARTBEAT_SECONDS = 5


class Uptime:
    def __init__(self, store: HostingStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._beats: dict[int, float] = {}
        self._longest_gap: float = 2 * HEARTBEAT_SECONDS
        """A longer gap than this between two heartbeats of a shard is an outage."""

    async def latest(self, shards: Shards) -> float:
        """The last time at which one of `shards` is known to have been served."""
        beats = [
            self._beats.get(shard) or await self._store.last_heartbeat(shards.total, shard) or 0
            for shard in shards.ids
        ]
        return max(beats)

    async def beat(self, shards: Shards, interval: float) -> float:
        now = self._clock()
        self._longest_gap = 2 * max(interval, HEARTBEAT_SECONDS)
        if all(0 <= now - self._beats.get(shard, 0) < HEARTBEAT_SECONDS for shard in shards.ids):
            return now
        outages = []
        for shard in shards.ids:
            if now - self._beats.get(shard, 0) > self._longest_gap:
                # If there is no heartbeat at all, an earlier process may have died before its first
                # one. So all earlier time counts as an outage.
                last = await self._store.last_heartbeat(shards.total, shard) or 0
                if last < now:
                    outages.append(Outage(shards.total, shard, last, now))
        await self._store.heartbeat(shards, now, outages)
        self._beats.update(dict.fromkeys(shards.ids, now))
        return now

    async def note_silence(self, shards: Shards, seconds: float) -> None:
        """Record the last `seconds` as downtime, since these shards heard nothing from Discord."""
        now = self._clock()
        began = min(now - seconds, await self.latest(shards))
        outages = [Outage(shards.total, shard, began, now) for shard in shards.ids]
        await self._store.heartbeat(shards, now, outages)
        self._beats.update(dict.fromkeys(shards.ids, now))

    async def is_behind(self, shards: Shards) -> bool:
        """Whether there has just been downtime that `lost` does not know of yet."""
        return self._clock() - await self.latest(shards) > self._longest_gap

    async def served(self, guild_id: int, since: float) -> float:
        """The seconds since `since` in which the bot was serving this server."""
        return self._clock() - since - await self.lost(guild_id, since)

    async def lost(self, guild_id: int, since: float) -> float:
        """The seconds since `since` in which nobody was serving this server."""
        lost, counted_to = 0.0, since
        for count, shard, began, ended in await self._store.outages(since):
            if (guild_id >> 22) % count == shard and ended > counted_to:
                lost += ended - max(began, counted_to)
                counted_to = ended
        return lost
