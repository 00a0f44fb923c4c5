"""Posts each podium once, and takes the name of anyone who erases their data off it again."""

import asyncio
import logging

import discord

from cogs.cog import Cog, Services
from cogs.delivery.earlier_try import earlier_try
from cogs.delivery.side_messages import nonce
from cogs.delivery.surface import ChannelSurface
from cogs.features.champions.podium import mark_of, podium_picture, podium_post
from cogs.platform.failures import (
    CHANNEL_GONE,
    MESSAGE_GONE,
    UNDELIVERED,
    brief,
    code_of,
    may_pass,
)
from cogs.platform.periodic import every
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.engine.podiums import Podium
from rules.engine.store import Shards
from rules.features.champions.posts import PodiumPosts, Post
from rules.match.parts import Origin

log = logging.getLogger(__name__)

_POSTS_AT_ONCE = 10


class PodiumPoster(Cog):
    def __init__(self, services: Services, posts: PodiumPosts) -> None:
        super().__init__(services)
        self._posts = posts
        self._surface = ChannelSurface(self.client, self.pacer)
        self._drawing = asyncio.Lock()
        """Podiums are drawn one by one, so that players' own requests get a turn in between."""

    @every(2)
    async def send_due(self, shards: Shards) -> None:
        while due := await self._posts.due(shards, _POSTS_AT_ONCE):
            tries = await asyncio.gather(*map(self._try, due), return_exceptions=True)
            for failure in filter(None, tries):
                raise failure

    async def _try(self, due: Post) -> None:
        if not due.podium.channel_id:
            await self._posts.done(due)
            return
        if not (taken := await self._posts.claim(due)):
            return
        screen = await self._screen(due.podium) if due.podium.winners else None
        await self.pacer.wait_low_priority()
        # The drawing took time. This second claim fails if somebody was erased meanwhile.
        if not (post := await self._posts.claim(taken)):
            return
        try:
            await self._posts.done(post, await self._show(post, screen))
        except UNDELIVERED as error:
            log.info("A podium of server %d failed (%s)", post.podium.guild_id, brief(error))
            if code_of(error) in (CHANNEL_GONE, MESSAGE_GONE):
                await self._posts.done(post)
            elif not may_pass(error):
                await self._posts.refused(post)

    async def _show(self, post: Post, screen: Screen | None) -> int:
        """Post, edit or delete the message, and return its ID. Without a screen there is none."""
        podium = post.podium
        where = Origin(podium.guild_id, podium.channel_id)
        message_id = post.message_id or await self._earlier_message(post)
        if not message_id:
            if screen is None:
                return 0
            once = nonce("podium", podium.guild_id, mark_of(podium))
            message_id = await self._surface.post(where, screen, once)
            if not post.erasures:
                return message_id
            # Discord may have answered with an earlier try, which names someone erased since.
            await self.pacer.wait_low_priority()
        if screen is None:
            await self._surface.delete(where, message_id)
            return 0
        await self._surface.edit(where, message_id, screen)
        return message_id

    async def _earlier_message(self, post: Post) -> int:
        def is_the_post(message: discord.Message) -> bool:
            marks = [part.id for part in message.components if isinstance(part, discord.Container)]
            return message.author == self.client.user and marks == [mark_of(post.podium)]

        channel = self.client.get_partial_messageable(post.podium.channel_id)
        now = self.engine.clock()
        found = await earlier_try(channel, post.tried_at, now, self.pacer, is_the_post)
        return found.id if found else 0

    async def _screen(self, podium: Podium) -> Screen:
        guild, picture = self.client.get_guild(podium.guild_id), None
        settings = await self.engine.settings.of_server(podium.guild_id)
        locale = guild.preferred_locale.value if guild else ""
        words = Words(podium.language or settings.language or locale)
        channel = guild.get_channel(podium.channel_id) if guild else None
        if channel and channel.permissions_for(channel.guild.me).attach_files:
            async with self._drawing:
                picture = await podium_picture(self.engine.analyst, podium, words)
        added = [part for each in self.features for part in await each.podium_parts(podium, words)]
        return podium_post(podium, picture, words, added)
