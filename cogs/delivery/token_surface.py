"""Reaches a channel by an interaction's token while there is a fresh one.

Discord's global limit does not count such requests. A token can edit the board that its interaction
posted or redrew, send follow-ups there, and delete those. It is a secret, so it is kept only here,
in memory. Without one, or if Discord refuses it, the request goes to the channel as usual.
"""

import logging
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

import discord
from cachetools import TLRUCache

from cogs.delivery.surface import TOKEN_SECONDS, ChannelSurface, Edit
from cogs.platform.failures import UNDELIVERED, brief, turned_away
from cogs.platform.messages import edited, mentioning
from cogs.platform.rates import Pacer
from cogs.platform.reply import Reply
from cogs.platform.transport import no_retries
from cogs.ui.parts import Screen
from rules.engine.matches import Clock
from rules.match.parts import Origin

log = logging.getLogger(__name__)

_MOST_TOKENS = 20_000


class _Token(NamedTuple):
    application_id: int
    secret: str
    lapses: float

    def __repr__(self) -> str:
        return "<token>"


class TokenSurface(ChannelSurface):
    def __init__(self, client: discord.Client, pacer: Pacer, clock: Clock) -> None:
        super().__init__(client, pacer)
        self._clock = clock
        self._tokens: TLRUCache[int, _Token] = TLRUCache(
            _MOST_TOKENS, lambda _id, token, _now: token.lapses, clock
        )
        """The key is the ID of the board or the ping that the token can reach."""

    def on_reply_posted(self, reply: Reply, message_id: int | None) -> None:
        if message_id:
            interaction, lapses = reply.interaction, self._clock() + TOKEN_SECONDS
            self._tokens[message_id] = _Token(interaction.application_id, interaction.token, lapses)

    def on_reply_updated(self, reply: Reply) -> None:
        self.on_reply_posted(reply, reply.message_id)

    def on_retired(self, message_id: int) -> None:
        self._tokens.pop(message_id, None)

    async def ready_for(self, message_id: int | None) -> None:
        if message_id not in self._tokens:
            await self.ready()

    async def edit(self, origin: Origin, message_id: int, screen: Screen) -> Edit:
        if token := self._tokens.get(message_id):
            if not self._is_shut(origin):
                request = self._webhook(token).edit_message(message_id, **edited(screen))
                if await _went_through(request):
                    return Edit.DONE
            if self._tokens.get(message_id) is token:  # A click may have brought a newer one.
                self._tokens.pop(message_id, None)
            await self.ready()
        return await super().edit(origin, message_id, screen)

    async def delete(self, origin: Origin, message_id: int) -> None:
        if token := self._tokens.pop(message_id, None):
            if await _went_through(self._webhook(token).delete_message(message_id)):
                return
            await self.ready()
        await super().delete(origin, message_id)

    async def ping_by_token(self, board_id: int, text: str, user_ids: Sequence[int]) -> int | None:
        if not (token := self._tokens.get(board_id)):
            return None
        try:
            with no_retries():
                send = self._webhook(token).send
                message = await send(text, allowed_mentions=mentioning(user_ids), wait=True)
        except UNDELIVERED as error:
            if not turned_away(error):
                raise
            log.info("A ping by token was refused (%s)", brief(error))
            return None
        self._tokens[message.id] = token
        return message.id

    def _webhook(self, token: _Token) -> discord.Webhook:
        return discord.Webhook.partial(token.application_id, token.secret, client=self._client)

    def _is_shut(self, origin: Origin) -> bool:
        """Whether the channel is locked or hidden from the bot, and so perhaps from the players.

        A token would still reach it, but the edit must fail as usual, so that the clock stops.
        """
        guild = self._client.get_guild(origin.guild_id)
        channel = guild and guild.get_channel_or_thread(origin.channel_id)
        if isinstance(channel, discord.Thread):
            if channel.locked:
                return True
            channel = channel.parent
        return bool(guild and channel and not channel.permissions_for(guild.me).view_channel)


async def _went_through(request: Awaitable[object]) -> bool:
    try:
        with no_retries():
            await request
    except UNDELIVERED as error:
        log.info("A request by token failed, and goes to the channel (%s)", brief(error))
        return False
    return True
