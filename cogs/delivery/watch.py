"""Listens for the events in Discord that affect a game, such as deletions and new permissions."""

import logging
from collections.abc import Collection

import discord
from discord.ext import commands

from cogs.delivery.publisher import BoardPublisher
from cogs.platform.failures import UNDELIVERED, code_of
from cogs.platform.periodic import every
from cogs.platform.rates import Pacer, Rate, Throttle
from rules.engine import Engine
from rules.engine.store import Shards
from rules.match import Match
from rules.match.parts import Pace

log = logging.getLogger(__name__)

_NOT_A_MEMBER = (10004, 50001)
REPOSTS = Rate(burst=5, per_second=1 / 60)
"""How often events may redraw one board. Beyond this, the board waits for its timer."""
CHECKS_A_SECOND = 10
"""How many matches a process checks in a second, after a time in which it missed events."""


class Watch(commands.Cog):
    def __init__(
        self, client: discord.Client, engine: Engine, publisher: BoardPublisher, pacer: Pacer
    ) -> None:
        self.client = client
        self.engine = engine
        self.publisher = publisher
        self.pacer = pacer
        self._reposts = Throttle(REPOSTS)
        self._announced: dict[int, set[int]] = {}
        """The servers that Discord has announced to each shard whose new session is loading."""
        self._checked_to: dict[int, int] = {}
        """For each shard whose boards are being checked, the last channel that was checked."""

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._messages_deleted(event.channel_id, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._messages_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py reports an outage with another event, so this is a real removal."""
        log.info("Removed from server %d", guild.id)
        await self.engine.privacy.server_removed(guild.id)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._announced[shard_id] = set()

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.shard_id in self._announced:
            self._announced[guild.shard_id].add(guild.id)
        else:  # The server is back after an outage.
            await self._retry_held_in(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        await self.engine.privacy.server_joined(guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_changed(
        self, _before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self._retry_held_in(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if match := await self.engine.matches.find(event.thread_id):
            self._retry_if_held(match)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        if match := await self.engine.matches.find(thread.id):
            self._retry_if_held(match)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Catch up with the servers that removed the bot, or took it back, while it was away."""
        shards = Shards(self.client.shard_count or 1, (shard_id,))
        self._checked_to[shard_id] = 0
        announced = self._announced.pop(shard_id, set())
        for guild_id, removed_at in (await self.engine.privacy.servers(shards)).items():
            # discord.py goes on listing a server that an earlier session knew.
            guild = self.client.get_guild(guild_id)
            present = guild is not None and (guild.unavailable or guild_id in announced)
            if present and removed_at is not None:
                await self.engine.privacy.server_joined(guild_id)
            elif not present and removed_at is None and await self._confirmed_gone(guild_id):
                log.info("Removed from server %d while away", guild_id)
                await self.engine.privacy.server_removed(guild_id)

    @every(1)
    async def look_for_boards(self, shards: Shards) -> None:
        """Redraw boards after a new session begins, since it is not told of earlier deletions.

        A live game's timer soon finds that its board is gone, but a slow game's may be a day away.
        Held boards are tried too, since the reason for holding them may have passed.
        """
        shard_id = next((each for each in self._checked_to if each in shards.ids), None)
        if shard_id is None or self.pacer.waiting:  # Every other request comes first.
            return
        shard, after = Shards(shards.total, (shard_id,)), self._checked_to[shard_id]
        page = await self.engine.matches.after_channel(after, shard, CHECKS_A_SECOND)
        if len(page) < CHECKS_A_SECOND:
            del self._checked_to[shard_id]
        else:
            self._checked_to[shard_id] = page[-1].origin.channel_id
        for match in page:
            wanted = match.terms.pace is Pace.SLOW or match.timing.held
            if wanted and self.publisher.within_reach(match):
                self.publisher.deliver(match)

    async def _confirmed_gone(self, guild_id: int) -> bool:
        await self.pacer.wait()
        try:
            await self.client.fetch_guild(guild_id, with_counts=False)
        except UNDELIVERED as error:
            return code_of(error) in _NOT_A_MEMBER
        return False

    async def _messages_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        for message_id in message_ids:
            self.publisher.buried_boards.count(channel_id, message_id, -1)
        match = await self.engine.matches.find(channel_id)
        if match and match.delivery.message_id in message_ids and self._reposts.allows(match.id):
            self.publisher.replace_board(match)

    async def _channel_deleted(self, channel_id: int) -> None:
        if match := await self.engine.matches.find(channel_id):
            self.publisher.deliver(await self.engine.aside.lose_channel(match.id, channel_id))

    async def _retry_held_in(self, guild_id: int) -> None:
        for match in await self.engine.matches.in_server(guild_id):
            self._retry_if_held(match)

    def _retry_if_held(self, match: Match) -> None:
        if match.timing.held and self._reposts.allows(match.id):
            self.publisher.deliver(match)
