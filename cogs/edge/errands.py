"""A match's messages besides its board: old copies, pings and card DMs. It can do without them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from hashlib import blake2s
from typing import TypeVar

from cogs.edge.emoji import TileEmoji
from cogs.edge.failures import UNDELIVERED, brief, may_pass
from cogs.edge.rates import INVITATIONS, Throttle
from cogs.edge.surface import Surface
from cogs.screens.board import ping, retired
from cogs.screens.games import SCREENS
from cogs.screens.tiles import dressed
from cogs.words import Words
from rules.engine import Engine
from rules.engine.deliveries import Claimed, ping_due, stale_ping, untold
from rules.engine.match import Match
from rules.engine.store import StoreError
from rules.frozen import replace

log = logging.getLogger(__name__)
T = TypeVar("T")

_PAUSES = (1, 3)
"""The seconds between the tries of a ping or a DM, which is then given up."""
_MOST_DEALS = 200
"""Deals whose DMs may be waiting. Beyond them a DM would be too late, and My card must do."""


class Errands:
    def __init__(self, engine: Engine, tiles: TileEmoji) -> None:
        self._tiles = tiles
        self._deliveries = engine.deliveries
        self._preferences = engine.settings.of_person
        self._invitations = Throttle(INVITATIONS)
        self._deals = 0

    async def tidy(self, match: Match, surface: Surface) -> None:
        """Retire the old board, clear the old ping away, and send the new one."""
        if old := match.delivery.old_message_id:
            channel_id = match.delivery.old_channel_id or match.origin.channel_id
            there = replace(match.origin, channel_id=channel_id)
            retire = partial(surface.edit, there, old, retired(match.seen_by(None)))
            await _try("Retiring a board", surface, retire)
            match = await self._deliveries.board_retired(match.id, old)
        if stale := stale_ping(match):
            await _try("Clearing a ping", surface, partial(surface.delete, match.origin, stale))
            match = await self._deliveries.note_ping(match.id, None)
        if ping_due(match) and not stale_ping(match):
            with suppress(Claimed):
                await self._ping(await self._deliveries.claim_ping(match.id, match.turn), surface)

    async def send_cards(self, match: Match, surface: Surface) -> None:
        """`match` is from before its cards were claimed, and so says who is owed one."""
        if self._deals >= _MOST_DEALS:
            log.debug("Match %d: too many DMs are waiting, so its cards are not sent", match.id)
            return
        self._deals += 1
        try:
            for seat in untold(match):
                await self._send_card(match, seat, surface)
        except StoreError as error:
            log.error("Match %d: the database failed while sending cards: %s", match.id, error)
        finally:
            self._deals -= 1

    async def _send_card(self, match: Match, seat: int, surface: Surface) -> None:
        who, cards = match.seat(seat), SCREENS[match.game].cards
        if not (cards and who.user_id and (await self._preferences(who.user_id)).card_dms):
            return
        if screen := cards.dm(match.seen_by(seat), seat, Words(who.language)):
            screen = dressed(screen, match.game, self._tiles.of(match))
            once = nonce("card", match.id, seat, who.dealt)
            whisper = partial(surface.whisper, who.user_id, screen, once)
            await _try("A card DM", surface, whisper, spare=True)

    async def _ping(self, match: Match, surface: Surface) -> None:
        delivery = match.delivery
        wanted = match.awaited_ids if match.is_open else match.unaware_ids
        awaited = await self._willing(wanted * (delivery.pinged_turn == match.turn))
        if host_id := match.lobby.host_id:
            awaited = [one for one in awaited if self._invitations.allows((host_id, one))]
        others = [one for one in match.people if one not in awaited]
        called = await self._willing(one for one in others if match.seat_of(one) in delivery.called)
        if not (awaited or called):
            return
        text = ping(match.seen_by(None), awaited, called)
        kind = "start" if delivery.called else "ping"
        once = nonce(kind, match.id, match.turn, match.origin.channel_id)
        send = partial(surface.ping, match.origin, text, [*called, *awaited], once)
        if message_id := await _try("A ping", surface, send):
            await self._deliveries.note_ping(match.id, message_id)

    async def _willing(self, user_ids: Iterable[int]) -> list[int]:
        return [one for one in user_ids if (await self._preferences(one)).pings]


def nonce(*parts: object) -> str:
    """Discord drops a message whose nonce it has just seen, so a retry cannot post twice."""
    return blake2s(repr(parts).encode(), digest_size=12).hexdigest()


async def _try(
    what: str, surface: Surface, request: Callable[[], Awaitable[T]], *, spare: bool = False
) -> T | None:
    for pause in (*_PAUSES, None):
        await surface.ready(spare=spare)
        try:
            return await request()
        except UNDELIVERED as error:
            if pause is None or not may_pass(error):
                log.info("%s failed (%s)", what, brief(error))
                break
            await asyncio.sleep(pause)
    return None
