"""Sending a server's daily post, once a day.

A post is tried until it is known to be there. A try that looks failed may have arrived, and three
things then prevent a second post: the nonce, the gateway's event for the bot's own message, and the
channel's history.
"""

import asyncio
import logging
from functools import partial

import discord

from cogs.cog import Cog, Services
from cogs.delivery.earlier_try import earlier_try
from cogs.delivery.side_messages import nonce
from cogs.features.daily import screens
from cogs.platform.failures import CHANNEL_GONE, UNDELIVERED, brief, code_of, may_pass
from cogs.platform.messages import sent
from cogs.platform.periodic import every
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.engine.store import Shards, StoreError
from rules.features.daily.posts import DailyPosts
from rules.features.daily.store import Post

log = logging.getLogger(__name__)

_POSTS_AT_ONCE = 50


class DailyPost(Cog):
    def __init__(self, services: Services, posts: DailyPosts) -> None:
        super().__init__(services)
        self._posts = posts
        self._sending: set[asyncio.Task[None]] = set()

    async def cog_unload(self) -> None:
        for task in self._sending:
            task.cancel()

    @every(15)
    async def send_due(self, shards: Shards) -> None:
        while due := await self._posts.due(shards, _POSTS_AT_ONCE):
            for post in due:
                await self._begin(post)

    @every(60 * 60)
    async def purge(self, shards: Shards) -> None:
        if 0 in shards.ids:  # One process deletes the old results of all servers.
            await self._posts.forget_old_results()

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Seeing its own post in the channel tells the bot that the post has arrived."""
        posts = self._posts
        day = posts.today
        if message.guild and self._is_post(message, day):
            await posts.sent(message.guild.id, day)

    async def _begin(self, due: Post) -> None:
        """Send a post in a task of its own, so that a hung request holds up no other server."""
        posts, guild = self._posts, self.client.get_guild(due.guild_id)
        if guild is None:  # The bot has been removed, and may yet be invited back.
            await posts.refused(due, due)
            return
        day, settings = posts.today, await self.engine.settings.of_server(guild.id)
        words = Words(settings.language or guild.preferred_locale.value)
        screen = screens.post(day, await posts.tally(guild.id, day - 1), words)
        await self.pacer.wait_low_priority()
        if post := await posts.claim(due, day):
            task = asyncio.create_task(self._send(due, post, day, screen))
            self._sending.add(task)
            task.add_done_callback(self._finished)

    async def _send(self, due: Post, post: Post, day: int, screen: Screen) -> None:
        posts = self._posts
        channel = self.client.get_partial_messageable(post.channel_id)
        try:
            is_post, now = partial(self._is_post, day=day), self.engine.clock()
            if not await earlier_try(channel, post.tried_at, now, self.pacer, is_post):
                await channel.send(
                    **sent(screen), nonce=nonce("daily", post.guild_id, post.tried_at)
                )
        except UNDELIVERED as error:
            log.info("The daily post of server %d failed (%s)", post.guild_id, brief(error))
            if not may_pass(error):
                await posts.refused(due, post, for_good=code_of(error) == CHANNEL_GONE)
        else:
            await posts.sent(post.guild_id, day)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._sending.remove(task)
        if not task.cancelled() and (error := task.exception()):
            stack = None if isinstance(error, StoreError) else error
            log.error("A daily post failed, and will be tried again: %s", error, exc_info=stack)

    def _is_post(self, message: discord.Message, day: int) -> bool:
        """Whether this is the day's post. A shared result looks alike, but it answers a click."""
        if message.author != self.client.user or message.interaction_metadata:
            return False
        return screens.is_of_day([part.to_dict() for part in message.components], day)
