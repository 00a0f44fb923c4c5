"""What every contest does in its channel: it makes threads, and keeps one message up to date."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress

import discord

from cogs.cog import Cog, Services
from cogs.contests.jobs import Jobs
from cogs.contests.permissions import lacking_for_contest
from cogs.delivery.buried_boards import BURIED_UNDER
from cogs.delivery.side_messages import nonce
from cogs.delivery.surface import ChannelSurface, Edit, edit_or_post
from cogs.platform import places
from cogs.platform.failures import CHANNEL_GONE, NO_ACCESS, UNDELIVERED, code_of
from cogs.platform.rates import Rate, Throttle
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.contests.threads import Thread, ThreadStore, unused_numbers
from rules.match.parts import Origin

EDIT_SECONDS = 5
"""The least time between two edits of one contest's message."""
THREADS = Rate(burst=45, per_second=1 / 15)
"""How fast new threads are made in one channel, so that failing threads cannot flood it."""


class ContestRunner(Cog):
    """A contest's cog for work by the clock inherits from this.

    `where` is always the contest's own channel, with its language.
    """

    def __init__(self, services: Services, kind: str, threads: ThreadStore) -> None:
        super().__init__(services)
        self.surface = ChannelSurface(self.client, self.pacer)
        self.jobs = Jobs(kind)
        self._threads = threads
        self._new_threads = Throttle(THREADS)

    async def messages_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        """Have the contest's message posted again, if it is one of these."""
        raise NotImplementedError

    async def thread_lost(self, channel_id: int) -> None:
        """A thread of this channel was deleted or locked. It may have been a table's."""

    async def cog_unload(self) -> None:
        self.jobs.cancel()

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.messages_deleted(event.channel_id, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.messages_deleted(event.channel_id, event.message_ids)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._threads.drop(event.thread_id)
        await self.thread_lost(event.parent_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._threads.drop(event.thread_id)
            await self.thread_lost(event.parent_id)

    def lacking(self, where: Origin) -> list[str]:
        channel, has = self.client.get_channel(where.channel_id), discord.Permissions.none()
        if isinstance(channel, discord.TextChannel):
            has = channel.permissions_for(channel.guild.me)
        return lacking_for_contest(has)

    def is_playable(self, where: Origin) -> bool:
        """Whether a game could be shown in a thread of this channel now."""
        shut = {"view_channel", "send_messages_in_threads"} & {*self.lacking(where)}
        return self.surface.available(where) and not shut

    def is_gone(self, where: Origin, error: Exception) -> bool:
        """Whether the error says that the channel was deleted, or that the bot was removed."""
        removed = code_of(error) == NO_ACCESS and not self.client.get_guild(where.guild_id)
        return removed or code_of(error) == CHANNEL_GONE

    async def make_threads(self, where: Origin, wanted: int, tried: set[int]) -> None:
        """Add threads to the channel's.

        `tried` collects those that were made or reused. One that is dropped is not used again.
        """
        numbers = unused_numbers(await self._threads.in_channel(where.channel_id), wanted)
        making = [self._make_thread(where, number, tried) for number in numbers]
        for failure in filter(None, await asyncio.gather(*making, return_exceptions=True)):
            raise failure

    async def show_message(
        self,
        where: Origin,
        contest_id: int,
        message_id: int,
        screen: Screen,
        posted: Callable[[int], Awaitable[object]],
        *,
        may_post: bool,
        anew: bool,
    ) -> None:
        """Edit the contest's message, or post it if it is gone. `posted` stores a new one's ID.

        With `anew`, it moves to the bottom of the channel.
        """

        async def on_posted(new_id: int, _old: Edit) -> None:
            await posted(new_id)

        await self.surface.ready()
        await edit_or_post(
            self.surface,
            where,
            None if anew else message_id,
            lambda: screen,
            may_post=may_post,
            nonce=nonce("standings", contest_id, message_id),
            on_posted=on_posted,
        )
        if anew:
            await self.surface.ready()
            with suppress(*UNDELIVERED):  # If the old message stays, its buttons still work.
                await self.surface.delete(where, message_id)

    async def _make_thread(self, where: Origin, number: int, tried: set[int]) -> None:
        channel, words = self.client.get_channel(where.channel_id), Words(where.language)
        if not isinstance(channel, discord.TextChannel):
            return
        name = words("contest-thread", number=number)
        # A crash or a lost answer can leave a thread that was never stored. It is reused, because
        # Discord limits new threads.
        own = (t for t in channel.threads if t.owner_id == channel.guild.me.id and not t.locked)
        thread_id = next((t.id for t in own if t.name == name and t.id not in tried), None)
        if thread_id is None:
            if not self._new_threads.allows(channel.id):
                raise discord.RateLimited(1 / THREADS.per_second)
            await self.pacer.wait()
            thread_id = await places.create_thread(channel, name, "", tagged=False)
        tried.add(thread_id)
        await self._threads.add(where.guild_id, channel.id, Thread(thread_id, number))


def is_buried(message_id: int, threads: Iterable[Thread]) -> bool:
    """Whether the announcements of new threads have pushed a message out of sight.

    Discord's IDs grow with time, so a thread with a higher ID was announced below the message.
    """
    return sum(thread.id > message_id > 0 for thread in threads) >= BURIED_UNDER
