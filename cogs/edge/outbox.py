"""The bot's own messages, which no interaction carries: boards, pings and card DMs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import blake2s
from typing import TypeVar

import discord

from cogs.edge.rates import Budget
from cogs.edge.wire import (
    MESSAGE_GONE,
    NOBODY,
    THREAD_ARCHIVED,
    UNDELIVERED,
    Layout,
    brief,
    may_pass,
)
from cogs.screens.board import retired
from cogs.screens.cast import board_url
from cogs.screens.games import CARD_DMS
from cogs.screens.parts import Screen
from cogs.words import Words
from rules.engine import Engine
from rules.engine.chores import stale_ping, untold
from rules.engine.match import CANCELLED, LOBBY, Match
from rules.refusal import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")

_PAUSES = (1, 3)
"""The seconds between the tries of a ping or a DM, which is then given up."""
_MOST_DEALS = 200
"""Deals whose DMs may be waiting. Beyond them a DM would be too late, and My card must do."""


class Outbox:
    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        budget: Budget,
        board: Callable[[Match], Screen],
    ) -> None:
        self._client = client
        self._engine = engine
        self._budget = budget
        self._board = board
        self._preferences = engine.store.community.preferences
        self._deals = 0

    async def draw(self, match: Match) -> Match:
        """Edit the board, or post it if it cannot be edited. The caller has spent one request."""
        channel, view = self._channel(match), Layout(self._board(match))
        archived = False
        if match.message_id:
            try:
                message = channel.get_partial_message(match.message_id)
                await message.edit(view=view, allowed_mentions=NOBODY)
                return match
            except discord.HTTPException as error:
                if error.code not in (MESSAGE_GONE, THREAD_ARCHIVED):
                    raise
                archived = error.code == THREAD_ARCHIVED  # Sending reopens the thread.
            await self._budget.spend()
        if match.status == CANCELLED:
            return match
        nonce = _nonce("board", match.id, match.message_id, match.old_message_id)
        posted = await channel.send(view=view, nonce=nonce)
        match = await self._engine.chores.board_posted(match.id, posted.id, retire=archived)
        # If an earlier try arrived after all, Discord has handed back that one, as it was then.
        await self._budget.spend()
        await posted.edit(view=Layout(self._board(match)), allowed_mentions=NOBODY)
        return match

    async def tidy(self, match: Match) -> None:
        """Retire the old board, clear the old ping away, and send the new one."""
        chores, channel = self._engine.chores, self._channel(match)
        if old := match.old_message_id:
            view, edit = Layout(retired(match.seen_by(None))), channel.get_partial_message(old).edit
            await self._try("Retiring a board", lambda: edit(view=view, allowed_mentions=NOBODY))
            match = await chores.board_retired(match.id, old)
        if ping := stale_ping(match):
            await self._try("Clearing a ping", channel.get_partial_message(ping).delete)
            match = await chores.ping_cleared(match.id)
        if match.ping_due and not stale_ping(match):
            with suppress(Refusal):
                await self._ping(await chores.claim_ping(match.id, match.turn))

    async def send_cards(self, match: Match) -> None:
        """`match` is from before its cards were claimed, and so says who is owed one."""
        if self._deals >= _MOST_DEALS:
            log.debug("Match %d: too many DMs are waiting, so its cards are not sent", match.id)
            return
        self._deals += 1
        try:
            for seat in untold(match):
                await self._send_card(match, seat)
        finally:
            self._deals -= 1

    async def _send_card(self, match: Match, seat: int) -> None:
        who, spend = match.seats[seat - 1], self._budget.spend_spare
        if not who.user_id or not (await self._preferences(who.user_id)).card_dms:
            return
        person, nonce = discord.Object(who.user_id), _nonce("card", match.id, seat, who.dealt)
        screen = CARD_DMS[match.game](match.seen_by(seat), seat, Words(who.language))
        if screen is None:
            return
        if dm := await self._try("Opening a DM", lambda: self._client.create_dm(person), spend):
            await self._try("A card DM", lambda: dm.send(view=Layout(screen), nonce=nonce), spend)

    async def _ping(self, match: Match) -> None:
        user_id = match.awaited_id
        if not user_id or not (await self._preferences(user_id)).pings:
            return
        words = Words(match.language)
        content = words(
            "ping-challenge" if match.status == LOBBY else "ping-turn",
            player=f"<@{user_id}>",
            game=words(f"game-{match.game}"),
            url=board_url(match),
        )
        only_them = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=[discord.Object(user_id)]
        )
        send, nonce = self._channel(match).send, _nonce("ping", match.id, match.turn)
        ping = await self._try(
            "A ping", lambda: send(content, allowed_mentions=only_them, nonce=nonce)
        )
        if ping is not None:
            await self._engine.chores.ping_sent(match.id, ping.id, match.turn)

    async def _try(
        self,
        what: str,
        request: Callable[[], Awaitable[T]],
        spend: Callable[[], Awaitable[None]] | None = None,
    ) -> T | None:
        """For what a game can do without."""
        for pause in (*_PAUSES, None):
            await (spend or self._budget.spend)()
            try:
                return await request()
            except UNDELIVERED as error:
                if pause is None or not may_pass(error):
                    log.info("%s failed (%s)", what, brief(error))
                    break
                await asyncio.sleep(pause)
        return None

    def _channel(self, match: Match) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(match.channel_id)


def _nonce(*parts: object) -> str:
    """Discord drops a message whose nonce it has just seen, so a retry cannot post twice."""
    return blake2s(repr(parts).encode(), digest_size=12).hexdigest()
