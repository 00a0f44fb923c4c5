"""The surface of a user install: a place that the bot reaches only by answering interactions.

An interaction's token is a secret. It is kept only here, in memory, and is never stored.
"""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import discord
from cachetools import TTLCache

from cogs.delivery.surface import TOKEN_SECONDS, Edit, OutOfReach, Surface
from cogs.platform import permissions
from cogs.platform.failures import MESSAGE_GONE, THREAD_ARCHIVED, UNDELIVERED, blocked, may_pass
from cogs.platform.messages import edited
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen
from rules.engine.matches import Clock
from rules.match import Match
from rules.match.parts import Origin

_MOST_TOKENS = 10_000
_FOLLOW_UP_SECONDS = 60
"""For this long after a click, a board that it changed may be posted as its follow-up."""


class _Token(NamedTuple):
    """The interaction that posted or last updated a board. No other one can edit that board."""

    interaction: discord.Interaction
    follow_up_id: int | None = None
    """The board's ID if it was a follow-up, and None if it was the interaction's own answer."""

    async def edit(self, screen: Screen) -> None:
        if self.follow_up_id is None:
            await self.interaction.edit_original_response(**edited(screen))
        else:
            await self.interaction.followup.edit_message(self.follow_up_id, **edited(screen))


class UserInstallSurface(Surface):
    """It never waits to be ready, since answers do not count toward Discord's global limit."""

    def __init__(self, clock: Clock) -> None:
        self._tokens: TTLCache[int, _Token] = TTLCache(_MOST_TOKENS, TOKEN_SECONDS, clock)
        """The key is the ID of the board that the token can edit."""
        self._latest_clicks: TTLCache[int, tuple[Reply, asyncio.Task[Any]]]
        self._latest_clicks = TTLCache(1024, _FOLLOW_UP_SECONDS, clock)
        """Each channel's latest click, with the task that answers it."""
        self.awaiting_computer: dict[int, Match] = {}
        """The matches whose board shows a computer thinking, each as it was shown."""

    def offer_follow_up(self, reply: Reply) -> None:
        """Let a board that can no longer be edited be posted anew, as this reply's follow-up."""
        if answering := asyncio.current_task():
            self._latest_clicks[reply.channel_id] = reply, answering

    def can_edit(self, message_id: int | None) -> bool:
        return message_id in self._tokens

    def forget_lapsed(self) -> None:
        self._tokens.expire()
        self._latest_clicks.expire()

    def on_reply_posted(self, reply: Reply, message_id: int | None) -> None:
        self.offer_follow_up(reply)
        if message_id:
            self._tokens[message_id] = _Token(reply.interaction)

    def on_reply_updated(self, reply: Reply) -> None:
        self._tokens[reply.message_id] = _Token(reply.interaction)

    def on_shown(self, match: Match) -> None:
        self.awaiting_computer.pop(match.id, None)
        if match.awaits_computer:
            self.awaiting_computer[match.id] = match
        elif not match.is_open and match.delivery.message_id:
            self._tokens.pop(match.delivery.message_id, None)

    def on_retired(self, message_id: int) -> None:
        self._tokens.pop(message_id, None)

    async def post(self, origin: Origin, screen: Screen, nonce: str) -> int:
        if not (reply := await self._reply_for_follow_up(origin)):
            raise OutOfReach
        if permissions.answers_are_private(reply):
            await _explain(reply, "refusal-answers-private")
            raise OutOfReach
        try:
            message_id = await reply.follow_up(screen)
        except UNDELIVERED as error:
            if not (may_pass(error) and reply.boards_left):
                await _explain(
                    reply, "refusal-blocked" if blocked(error) else "user-install-behind"
                )
            raise
        if message_id is None:
            raise OutOfReach
        self._tokens[message_id] = _Token(reply.interaction, follow_up_id=message_id)
        return message_id

    async def edit(self, origin: Origin, message_id: int, screen: Screen) -> Edit:
        if not (token := self._tokens.get(message_id)):
            return Edit.FROZEN
        try:
            await token.edit(screen)
        except discord.HTTPException as error:
            if blocked(error) and (reply := await self._reply_for_follow_up(origin)):
                await _explain(reply, "refusal-blocked")
            if error.status not in (401, 403, 404) and error.code != THREAD_ARCHIVED:
                raise
            if self._tokens.get(message_id) is token:  # A click may have brought a newer one.
                self._tokens.pop(message_id, None)
            return Edit.GONE if error.code == MESSAGE_GONE else Edit.FROZEN
        return Edit.DONE

    async def _reply_for_follow_up(self, origin: Origin) -> Reply | None:
        """The reply to this channel's latest click, if it may still post a board."""
        if not (latest := self._latest_clicks.get(origin.channel_id)):
            return None
        reply, answering = latest
        await asyncio.wait([answering])  # Discord takes no follow-up before the answer itself.
        return reply if reply.boards_left else None


async def _explain(reply: Reply, key: str) -> None:
    """Tell the person who clicked why there is no board, and try no more boards with this reply."""
    reply.boards_left = 0
    with suppress(*UNDELIVERED):
        await reply.say(key)
