"""A server's daily post: opting in, and sending it once a day."""

import logging
from datetime import UTC, datetime

import discord

from cogs import actions
from cogs.edge.cog import Cog, click, every
from cogs.edge.errands import nonce
from cogs.edge.failures import CHANNEL_GONE, UNDELIVERED, brief, code_of, may_pass
from cogs.edge.permissions import require_manager
from cogs.edge.places import require_reach
from cogs.edge.reply import Reply
from cogs.edge.surface import sent
from cogs.screens import daily as screens
from cogs.words import Words
from rules.engine.daily import Post
from rules.engine.store import Shards

log = logging.getLogger(__name__)

_PAGE = 50
_NONCE_SECONDS = 120
"""Discord knows a nonce again for "a few minutes"."""
_SKEW_SECONDS = 10


class DailyPost(Cog):
    @click(actions.daily_post)
    async def open(self, reply: Reply) -> None:
        require_manager(reply)
        post = await self.engine.daily_posts.of_server(reply.guild_id)
        await reply.private(screens.post_settings(post, reply.channel_id, reply.words))

    @click(actions.daily_post_here)
    async def choose(self, reply: Reply, on: bool) -> None:
        require_manager(reply)
        if on:
            await require_reach(reply, self.budget, new_thread=False)
        channel_id = reply.channel_id if on else 0
        post = await self.engine.daily_posts.set_channel(reply.guild_id, channel_id)
        await reply.update(screens.post_settings(post, reply.channel_id, reply.words))

    @every(15)
    async def send_due(self, shards: Shards) -> None:
        while due := await self.engine.daily_posts.due(shards, _PAGE):
            for post in due:
                await self._send(post)

    @every(60 * 60)
    async def purge(self, shards: Shards) -> None:
        if 0 in shards.ids:  # One process does it for all.
            await self.engine.daily_posts.forget_old_results()

    async def _send(self, due: Post) -> None:
        posts, guild = self.engine.daily_posts, self.client.get_guild(due.guild_id)
        if guild is None:  # The bot has been removed, and may yet be invited back.
            await posts.refused(due, due)
            return
        day, settings = posts.today, await self.engine.settings.of_server(guild.id)
        words = Words(settings.language or guild.preferred_locale.value)
        screen = screens.post(day, await posts.tally(guild.id, day - 1), words)
        await self.budget.spend_spare()
        if not (post := await posts.claim(due, day)):
            return
        try:
            if not await self._may_be_there(post):
                channel = self.client.get_partial_messageable(post.channel_id)
                await channel.send(**sent(screen), nonce=nonce("daily", guild.id, day))
        except UNDELIVERED as error:
            log.info("The daily post of server %d failed (%s)", guild.id, brief(error))
            if not may_pass(error):
                await posts.refused(due, post, for_good=code_of(error) == CHANNEL_GONE)
        else:
            await posts.sent(post, day)

    async def _may_be_there(self, post: Post) -> bool:
        """Whether a try that is too old for its nonce to help was followed by any message.

        The bot may not read the channel, and a post missed is better than one sent twice.
        """
        if self.engine.clock() - post.tried_at < _NONCE_SECONDS:
            return False
        channel = await self.client.fetch_channel(post.channel_id)
        await self.budget.spend_spare()
        tried = datetime.fromtimestamp(post.tried_at - _SKEW_SECONDS, UTC)
        return (getattr(channel, "last_message_id", 0) or 0) > discord.utils.time_snowflake(tried)
