"""Checking that the gateway still delivers. A connection can look open but drop every click.

The gateway's own heartbeat comes only about every 41 seconds. To know sooner, the bot asks the
gateway for its own membership of some server. The answer travels the same way as clicks do, and
arrives after any click that was sent before it.
"""

import asyncio
import logging
import math
import random
import time
from collections import defaultdict
from dataclasses import dataclass

import discord

from cogs.platform.failures import UNDELIVERED, brief
from rules.engine.store import Shards, StoreError
from rules.engine.timers import Timers

log = logging.getLogger(__name__)

ASK_SECONDS = 5
"""How often each shard is asked, and how long it has to answer."""
_SOONEST_SECONDS = 1.5
"""The shortest gap between questions when timers wait. The gateway takes 120 commands a minute."""
_HEARTBEAT_SECONDS = 60
"""A healthy gateway answers a heartbeat at least this often."""


@dataclass
class _Shard:
    heard_at: float = -math.inf
    """When it last answered. All the times here are on the monotonic clock."""
    asked_since: float = -math.inf
    """When it first had a server to ask about. No silence is counted before that."""
    usual_gap: float = math.inf
    """If it is next heard later than this, the time in between was a silence."""
    asked_at: float = -math.inf
    question: asyncio.Task[None] | None = None
    unanswered: bool = False
    guild_id: int | None = None
    """The server that it is asked about, if it has any."""
    latency: float = math.inf

    @property
    def quiet_seconds(self) -> float:
        return time.monotonic() - max(self.heard_at, self.asked_since)

    @property
    def silent(self) -> bool:
        return self.unanswered and self.quiet_seconds > self.usual_gap


class GatewayCheck:
    def __init__(self, client: discord.Client, timers: Timers, tick: float) -> None:
        self._client = client
        self._timers = timers
        self._usual_gap = 2 * max(tick, ASK_SECONDS)
        self._shards: defaultdict[int, _Shard] = defaultdict(_Shard)

    def listen(self, connected: Shards) -> Shards:
        """Call this at every tick. It returns the shards that have not fallen silent."""
        for shard_id in connected.ids:
            self._ask(shard_id, unless_within=ASK_SECONDS)
        heard = (shard_id for shard_id in connected.ids if not self._shards[shard_id].silent)
        return Shards(connected.total, tuple(heard))

    async def heard_within(self, guild_id: int, seconds: float) -> bool:
        """Whether this server's shard was heard in the last `seconds`, or answers if asked now."""
        shard_id = (guild_id >> 22) % (self._client.shard_count or 1)
        shard, since = self._shards[shard_id], time.monotonic() - seconds
        if shard.heard_at < since:
            self._ask(shard_id, unless_within=_SOONEST_SECONDS)
        if shard.question:
            await asyncio.wait([shard.question])
        if shard.guild_id is None and not shard.unanswered:
            return True  # It has no server to ask about, and so no turn that a timer could take.
        return shard.heard_at >= since

    def close(self) -> None:
        for shard in self._shards.values():
            if shard.question:
                shard.question.cancel()

    def _ask(self, shard_id: int, *, unless_within: float) -> None:
        shard, now = self._shards[shard_id], time.monotonic()
        if not shard.question and now - shard.asked_at >= unless_within:
            shard.asked_at = now
            shard.question = asyncio.create_task(self._find_out(shard_id, shard))

    async def _find_out(self, shard_id: int, shard: _Shard) -> None:
        try:
            guild = self._server_to_ask_about(shard_id, shard)
            if guild and shard.guild_id is None:
                shard.asked_since, shard.usual_gap = time.monotonic(), self._usual_gap
            shard.guild_id = guild.id if guild else None
            answered = guild is not None and await self._answers(guild)
            # When questions go unanswered or cannot be asked, a heartbeat counts as an answer. It
            # does not at the first unanswered question, as it may be from before the silence.
            heartbeat = self._has_new_heartbeat(shard_id, shard) and (shard.unanswered or not guild)
            shard.unanswered = guild is not None and not answered
            if answered or heartbeat:
                await self._heard(shard_id, shard)
                shard.usual_gap = self._usual_gap if answered else _HEARTBEAT_SECONDS
        except StoreError as error:  # The shard stays unheard, so the next answer tries again.
            log.warning("Shard %d: a silence could not be noted: %s", shard_id, error)
        finally:
            shard.question = None

    async def _heard(self, shard_id: int, shard: _Shard) -> None:
        if shard.quiet_seconds > shard.usual_gap:
            log.info("Shard %d was not heard for %.0f s", shard_id, shard.quiet_seconds)
            one = Shards(self._client.shard_count or 1, (shard_id,))
            await self._timers.note_silence(one, shard.quiet_seconds)
        shard.heard_at = time.monotonic()

    def _server_to_ask_about(self, shard_id: int, shard: _Shard) -> discord.Guild | None:
        """Keep to one server while it answers, then try another, as one server can fail alone."""
        guild = self._client.get_guild(shard.guild_id or 0)
        if guild and not guild.unavailable and not shard.unanswered:
            return guild
        guilds = [g for g in self._client.guilds if g.shard_id == shard_id and not g.unavailable]
        return random.choice(guilds) if guilds else None

    async def _answers(self, guild: discord.Guild) -> bool:
        assert self._client.user
        try:
            async with asyncio.timeout(ASK_SECONDS):
                await guild.query_members(user_ids=[self._client.user.id], limit=1, cache=False)
        except (*UNDELIVERED, discord.ConnectionClosed) as error:
            log.debug("Shard %d did not answer (%s)", guild.shard_id, brief(error))
            return False
        return True

    def _has_new_heartbeat(self, shard_id: int, shard: _Shard) -> bool:
        """discord.py has no event for a heartbeat's answer, but measures the latency at each."""
        assert isinstance(self._client, discord.AutoShardedClient)
        before, shard.latency = shard.latency, dict(self._client.latencies).get(shard_id, math.inf)
        return math.isfinite(shard.latency) and shard.latency != before
