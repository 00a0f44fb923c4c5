"""Moves: on the board, and from the private panel of a card."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import LRUCache

from cogs import actions
from cogs.edge import permissions
from cogs.edge.cog import Cog, Services, click
from cogs.edge.reply import Reply
from cogs.screens import ahead
from cogs.screens.cast import board_link
from cogs.screens.games import SCREENS
from cogs.screens.parts import notice
from rules.engine.match import Match
from rules.refusal import Refusal

_SETTLED_SECONDS = 3
"""An old button on a board that has not changed for so long is no double click."""


class Moves(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._warned: LRUCache[tuple[int, int], bool] = LRUCache(1024)
        self._notes: LRUCache[tuple[int, int], Callable[[], Awaitable[None]]] = LRUCache(1024)

    @click(actions.move)
    async def move(self, reply: Reply, match_id: int, turn: int, step: str) -> None:
        move = self.engine.play.move(match_id, reply.user_id, turn, step)
        await self._on_board(reply, match_id, turn, move)

    @click(actions.delegate_turn)
    async def delegate_turn(self, reply: Reply, match_id: int, turn: int) -> None:
        move = self.engine.play.delegate_turn(match_id, reply.user_id, turn)
        await self._on_board(reply, match_id, turn, move)

    @click(actions.pick)
    async def pick(self, reply: Reply, match_id: int, turn: int) -> None:
        async def unchanged() -> Match:
            match = await self.engine.matches.get(match_id)
            match.mover(reply.user_id, turn)
            return match

        await self._on_board(reply, match_id, turn, unchanged(), pick=reply.values[0])

    @click(actions.delegate_set_up)
    async def delegate_set_up(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.play.delegate_set_up(match_id, reply.user_id)
        await self.courier.answer(reply, match)
        if match.in_set_up:
            await reply.say(f"{match.game}-delegated")

    @click(actions.my_card)
    async def my_card(self, reply: Reply, match_id: int) -> None:
        await self._card_panel(reply, match_id, update=not reply.on_public_message)

    @click(actions.play_card_on)
    async def play_card_on(self, reply: Reply, match_id: int, dealt: int, assumed: int = 0) -> None:
        await self.play_card(reply, match_id, dealt, reply.values[0], assumed)

    @click(actions.play_card)
    async def play_card(
        self, reply: Reply, match_id: int, dealt: int, step: str, assumed: int = 0
    ) -> None:
        def as_shown(match: Match, seat: int) -> bool:
            if not (assumed and (cards := SCREENS[match.game].cards)):
                return True
            return cards.assumed(match.position.view(seat), seat) in (0, assumed)

        try:
            match = await self.engine.play.play_card(match_id, reply.user_id, dealt, step, as_shown)
        except Refusal:
            # The panel may be old. And a select keeps what was chosen, which cannot be again.
            with suppress(Refusal):
                await self._card_panel(reply, match_id, update=True)
            raise
        if _kept(match, reply):
            await self._next_turn(reply, match, update=True)
            await self._retract_note(reply, match)  # It says that a roll is kept.
            return
        self.courier.deliver(match)
        await _point_to_board(reply, match, "card-played")

    @click(actions.take_back)
    async def take_back(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.play.take_back(match_id, reply.user_id)
        await self._next_turn(reply, match, update=True)

    @click(actions.leave_routine)
    async def leave_routine(self, reply: Reply, match_id: int, on: bool) -> None:
        before = await self.engine.matches.last_read(match_id)
        match = await self.engine.play.leave_routine(match_id, reply.user_id, on)
        if match.turn != before.turn:
            self.courier.deliver(match)
        if match.is_open:
            await self._next_turn(reply, match, update=True)
        else:
            await _point_to_board(reply, match, "refusal-game-over")

    async def _next_turn(self, reply: Reply, match: Match, *, update: bool) -> None:
        seat = match.seat_of(reply.user_id) or 0
        note = ahead.next_turn(match.seen_by(seat), seat, reply.words)
        await self.show(reply, match.game, note, update=update)
        if not update:  # One note a round would soon push the board off a phone's screen.
            await self._retract_note(reply, match)

    async def _retract_note(self, reply: Reply, match: Match) -> None:
        """The earlier one, now that `reply` has given another."""
        earlier = self._notes.get((match.id, reply.user_id))
        self._notes[match.id, reply.user_id] = reply.retraction()
        if earlier:
            await earlier()

    async def _card_panel(self, reply: Reply, match_id: int, *, update: bool) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.player(reply.user_id)
        if (cards := SCREENS[match.game].cards) is None:
            raise Refusal("old-button")
        table = match.seen_by(seat)
        plans = ahead.below_card(table, seat, reply.words)
        try:
            panel = cards.panel(table, seat, reply.words)
        except Refusal as no_card:
            if update or not plans:
                raise
            panel = notice(reply.words.refusal(no_card))
        panel.components.extend(plans)
        await self.show(reply, match.game, panel, update=update)

    async def _on_board(
        self, reply: Reply, match_id: int, turn: int, move: Awaitable[Match], pick: str = ""
    ) -> None:
        try:
            match = await move
        except Refusal:
            match = await self.engine.matches.last_read(match_id)  # The refusal has just read it.
            if (
                turn != match.turn
                and abs(self.engine.clock() - match.changed_at) > _SETTLED_SECONDS
            ):
                # The board has fallen behind, and a click can mend it where the bot cannot.
                await self.courier.answer(reply, match)
            raise
        if _kept(match, reply):
            await self._next_turn(reply, match, update=False)
            return
        await self.courier.answer(reply, match, pick)
        if match.origin.guest:
            return
        lacking = permissions.missing(reply)
        if not (lacking or match_id in self.courier.shut_out):
            return
        if (match_id, reply.user_id) not in self._warned:
            self._warned[match_id, reply.user_id] = True
            await reply.say("permissions-lost" if lacking else "reach-lost", permissions=lacking)


async def _point_to_board(reply: Reply, match: Match, key: str) -> None:
    to_board = board_link(match.seen_by(None), reply.words)
    await reply.update(notice(reply.words(key), to_board))


def _kept(match: Match, reply: Reply) -> bool:
    """Whether this person's step waits for their turn."""
    return bool(match.ahead.steps) and match.seat_of(reply.user_id) in match.ahead.steps
