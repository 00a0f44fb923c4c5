"""Handles a match's other messages: old copies of its board, pings and card DMs.

The game can go on without them, so one that keeps failing is given up.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from hashlib import blake2s
from typing import TypeVar

from cogs.board.board import ping, retired
from cogs.board.vote import vote_ping
from cogs.delivery.outbox import Dm, Outbox
from cogs.delivery.surface import Surface
from cogs.games import SCREENS
from cogs.games.tiles import with_own_icons
from cogs.platform.emoji import TileEmoji
from cogs.platform.failures import UNDELIVERED, brief, may_pass
from cogs.platform.rates import INVITATIONS, Throttle
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.deliveries import (
    AlreadyClaimed,
    ids_to_ping,
    ping_due,
    seats_owed_card,
    stale_ping,
    stale_vote_ping,
    undecided_ids,
    vote_ping_due,
)
from rules.frozen import replace
from rules.match import Match, MatchView
from rules.match.parts import Board, Pace, Status

log = logging.getLogger(__name__)
T = TypeVar("T")

_PAUSES = (1, 3)
"""The seconds between the tries of a side message, which is then given up."""


class SideMessages:
    def __init__(self, engine: Engine, tiles: TileEmoji, outbox: Outbox) -> None:
        self._outbox = outbox
        self._tiles = tiles
        self._deliveries = engine.deliveries
        self._preferences = engine.settings.of_person
        self._invitations = Throttle(INVITATIONS)

    async def update(self, match: Match, owner_id: int, surface: Surface) -> None:
        """At one board, retire its old copy, clear the old pings away, and send the new ones."""
        board = match.board_of(owner_id)
        here = match.origin_of(board)
        if old := board.delivery.old_message_id:
            there = replace(here, channel_id=board.delivery.old_channel_id or here.channel_id)
            retire = partial(surface.edit, there, old, retired(match.shown_to(owner_id)))
            await _try("Retiring a board", surface, retire, old)
            match = await self._deliveries.board_retired(match.id, old, owner_id)
        if stale := stale_ping(match, owner_id):
            await _clear_ping(match.shown_to(owner_id), stale, surface)
            match = await self._deliveries.note_ping(match.id, None, owner_id)
        if ping_due(match, owner_id) and not stale_ping(match, owner_id):
            with suppress(AlreadyClaimed):
                match = await self._deliveries.claim_ping(match.id, match.turn, owner_id)
                await self._ping(match, match.board_of(owner_id), surface)
                await self._add_to_thread(match, surface)
        if stale := stale_vote_ping(match, owner_id):
            await _clear_ping(match.shown_to(owner_id), stale, surface)
            match = await self._deliveries.note_vote_ping(match.id, None, owner_id)
        if vote_ping_due(match, owner_id):
            with suppress(AlreadyClaimed):
                match = await self._deliveries.claim_vote_ping(match.id, owner_id)
                await self._ping_voters(match, match.board_of(owner_id), surface)

    async def send_cards(self, match: Match) -> None:
        """Send each card that is owed. Pass the match as it was before its cards were claimed."""
        await asyncio.gather(*(self._send_card(match, seat) for seat in seats_owed_card(match)))

    async def _send_card(self, match: Match, seat: int) -> None:
        who, cards = match.seat(seat), SCREENS[match.game].cards
        if not (cards and who.user_id):
            return
        if screen := cards.dm(match.seen_by(seat), seat, Words(who.language)):
            screen = with_own_icons(screen, match.game, self._tiles.of(match))
            once = nonce("card", match.id, seat, who.dealt)
            await self._outbox.send(Dm(who.user_id, screen, once, lambda wants: wants.card_dms))

    async def _add_to_thread(self, match: Match, surface: Surface) -> None:
        """Add an event's players to their thread, which they did not choose and may not find.

        A mention adds a person by itself, so this is needed only for those whose pings are off.
        """
        if not match.origin.organised:
            return
        to_notify = [
            one for one in match.people if match.seat_of(one) in match.delivery.start_ping_seats
        ]
        mentioned = await self._with_pings_on(to_notify)
        for user_id in to_notify:
            if user_id not in mentioned:
                add = partial(surface.add_to_thread, match.origin, user_id)
                await _try("Adding a player to a thread", surface, add)

    async def _ping(self, match: Match, board: Board, surface: Surface) -> None:
        delivery, wanted = board.delivery, ids_to_ping(match, board)
        awaited = await self._with_pings_on(wanted if delivery.pinged_turn == match.turn else [])
        if host_id := match.lobby.host_id:
            awaited = [one for one in awaited if self._invitations.allows((host_id, one))]
        others = [one for one in match.people if one not in awaited]
        to_notify = await self._with_pings_on(
            one for one in others if match.seat_of(one) in delivery.start_ping_seats
        )
        if not (awaited or to_notify):
            return
        text = ping(match.shown_to(board.owner_id), awaited, to_notify)
        kind = "start" if delivery.start_ping_seats else "ping"
        once = nonce(kind, match.id, match.turn, board.channel_id)
        if message_id := await _send_ping(match, board, text, to_notify + awaited, once, surface):
            await self._deliveries.note_ping(match.id, message_id, board.owner_id)

    async def _ping_voters(self, match: Match, board: Board, surface: Surface) -> None:
        if to_notify := await self._with_pings_on(undecided_ids(match, board)):
            text = vote_ping(match.shown_to(board.owner_id), to_notify)
            once = nonce("vote", match.id, match.vote.asked_on, board.channel_id)
            if message_id := await _send_ping(match, board, text, to_notify, once, surface):
                await self._deliveries.note_vote_ping(match.id, message_id, board.owner_id)

    async def _with_pings_on(self, user_ids: Iterable[int]) -> list[int]:
        return [one for one in user_ids if (await self._preferences(one)).pings]


def nonce(*parts: object) -> str:
    """Make a nonce. Discord drops a message whose nonce it just saw, so no retry posts twice."""
    return blake2s(repr(parts).encode(), digest_size=12).hexdigest()


async def _clear_ping(match: MatchView, message_id: int, surface: Surface) -> None:
    delete = partial(surface.delete, match.origin, message_id)
    await _try("Clearing a ping", surface, delete, message_id)


async def _send_ping(
    match: Match, board: Board, text: str, user_ids: list[int], once: str, surface: Surface
) -> int | None:
    """A ping by token gets only one try, so it is used only in live games, which have the most.

    Those who are invited to a lobby, or who play a slow game, may have nothing else to go by.
    """
    is_live = match.status is Status.PLAYING and match.terms.pace is Pace.LIVE
    if is_live and (board_id := board.delivery.message_id):
        try:
            if message_id := await surface.ping_by_token(board_id, text, user_ids):
                return message_id
        except UNDELIVERED as error:
            log.info("A ping failed (%s)", brief(error))
            return None
    send = partial(surface.ping, match.origin_of(board), text, user_ids, once)
    return await _try("A ping", surface, send)


async def _try(
    what: str, surface: Surface, request: Callable[[], Awaitable[T]], message_id: int | None = None
) -> T | None:
    """`message_id` names the message that the request edits or deletes."""
    for pause in (*_PAUSES, None):
        await surface.ready_for(message_id)
        try:
            return await request()
        except UNDELIVERED as error:
            if pause is None or not may_pass(error):
                log.info("%s failed (%s)", what, brief(error))
                break
            await asyncio.sleep(pause)
    return None
