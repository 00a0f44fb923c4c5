"""The surface of a user install: a place that the bot reaches only by answering interactions.

Their tokens are secrets. They are kept here alone, in memory, and never stored.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import discord
from cachetools import TTLCache

from cogs.delivery.surface import Edit
from cogs.platform import permissions
from cogs.platform.failures import MESSAGE_GONE, THREAD_ARCHIVED, UNDELIVERED, blocked, may_pass
from cogs.platform.messages import edited
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen
from rules.engine.matches import Clock
from rules.match import Match
from rules.match.parts import Origin

_TOKEN_SECONDS = 14.5 * 60  # Of Discord's 15 minutes.
_MOST_TOKENS = 10_000
_LENT_SECONDS = 60
"""For so long, what a click has changed may be posted as its follow-up."""


class OutOfReach(ConnectionError):
    """Nothing can be shown until somebody clicks again."""


class _Token(NamedTuple):
    """The interaction whose token can edit a board."""

    interaction: discord.Interaction
    follow_up_id: int | None
    """The board's ID if it was a follow-up, and None if it was the interaction's own answer."""

    async def edit(self, screen: Screen) -> None:
        if self.follow_up_id is None:
            await self.interaction.edit_original_response(**edited(screen))
        else:
            await self.interaction.followup.edit_message(self.follow_up_id, **edited(screen))


class GuestSurface:
    def __init__(self, clock: Clock) -> None:
        self._tokens: TTLCache[int, _Token] = TTLCache(_MOST_TOKENS, _TOKEN_SECONDS, clock)
        """By the board that each can edit."""
        self._lent: TTLCache[int, tuple[Reply, asyncio.Task[Any]]]
        self._lent = TTLCache(1024, _LENT_SECONDS, clock)
        """Each channel's latest click, with the task that answers it."""
        self.thinking: dict[int, Match] = {}
        """Matches, as they were shown, in which a computer has yet to move."""

    def keep(self, message_id: int, reply: Reply, *, follow_up: bool = False) -> None:
        """`reply` has posted or updated this board. No other interaction's token can edit it."""
        self._tokens[message_id] = _Token(reply.interaction, message_id if follow_up else None)

    def lend(self, reply: Reply) -> None:
        """A board that can no longer be edited may be posted anew, as this reply's follow-up."""
        if serving := asyncio.current_task():
            self._lent[reply.channel_id] = reply, serving

    def posted(self, message_id: int | None, reply: Reply) -> None:
        self.lend(reply)
        if message_id:
            self.keep(message_id, reply)

    def shown(self, match: Match) -> None:
        self.thinking.pop(match.id, None)
        if match.awaits_computer:
            self.thinking[match.id] = match
        elif not match.is_open:
            self.forget(match.delivery.message_id)

    def can_edit(self, message_id: int | None) -> bool:
        return message_id in self._tokens

    def forget(self, message_id: int | None) -> None:
        self._tokens.pop(message_id or 0, None)

    def forget_lapsed(self) -> None:
        self._tokens.expire()
        self._lent.expire()

    def available(self, origin: Origin) -> bool:
        return True

    async def ready(self, *, spare: bool = False) -> None:
        """An interaction's routes do not count toward the global limit."""

    async def post(self, origin: Origin, screen: Screen, nonce: str) -> int:
        if not (reply := await self._answered(origin)):
            raise OutOfReach
        if permissions.answers_are_private(reply):
            await _explain(reply, "refusal-answers-private")
            raise OutOfReach
        try:
            message_id = await reply.follow_up(screen)
        except UNDELIVERED as error:
            if not (may_pass(error) and reply.boards_left):
                await _explain(reply, "refusal-blocked" if blocked(error) else "guest-behind")
            raise
        if message_id is None:
            raise OutOfReach
        self.keep(message_id, reply, follow_up=True)
        return message_id

    async def edit(self, origin: Origin, message_id: int, screen: Screen) -> Edit:
        if not (token := self._tokens.get(message_id)):
            return Edit.FROZEN
        try:
            await token.edit(screen)
        except discord.HTTPException as error:
            if blocked(error) and (reply := await self._answered(origin)):
                await _explain(reply, "refusal-blocked")
            if error.status not in (401, 403, 404) and error.code != THREAD_ARCHIVED:
                raise
            if self._tokens.get(message_id) is token:  # A click may have brought a newer one.
                self.forget(message_id)
            return Edit.GONE if error.code == MESSAGE_GONE else Edit.FROZEN
        return Edit.DONE

    async def delete(self, origin: Origin, message_id: int) -> None:
        raise OutOfReach

    async def ping(self, origin: Origin, text: str, user_ids: Sequence[int], nonce: str) -> int:
        raise OutOfReach

    async def add_to_thread(self, origin: Origin, user_id: int) -> None:
        raise OutOfReach

    async def _answered(self, origin: Origin) -> Reply | None:
        """The lent reply, if it can take a follow-up. None may come before its own answer."""
        if not (lent := self._lent.get(origin.channel_id)):
            return None
        reply, serving = lent
        await asyncio.wait([serving])
        return reply if reply.boards_left else None


async def _explain(reply: Reply, key: str) -> None:
    reply.boards_left = 0
    with suppress(*UNDELIVERED):
        await reply.say(key)
