"""Making a move, on the board or from the private panel of a card."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import LRUCache

from cogs.cog import Cog, Services, click
from cogs.features.play import actions
from cogs.features.play.premove_notes import Draw, Note, PremoveNotes
from cogs.features.play.screens import premove
from cogs.games import SCREENS
from cogs.platform import permissions
from cogs.platform.periodic import every
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.links import board_link
from cogs.ui.parts import notice
from rules.engine.store import Shards
from rules.match import Match
from rules.refusal import Refusal

_SETTLED_SECONDS = 3
"""A click on an old button is no double click if the game last changed this long ago."""

DeleteNote = Callable[[], Awaitable[None]]


class Moves(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._warned: LRUCache[tuple[int, int], bool] = LRUCache(1024)
        self._latest_notes: LRUCache[tuple[int, int], tuple[int, DeleteNote]] = LRUCache(1024)
        """For each match and person, the ID of their latest note and a function to delete it."""
        self._premove_notes = PremoveNotes(self.engine.matches, self.tiles)

    @every(1)
    async def update_notes(self, _shards: Shards) -> None:
        self._premove_notes.update()

    @click(match_actions.move)
    async def move(self, reply: Reply, match_id: int, turn: int, step: str) -> None:
        move = self.engine.play.move(match_id, reply.user_id, turn, step)
        await self._answer_move(reply, match_id, turn, move)

    @click(match_actions.delegate_turn)
    async def delegate_turn(self, reply: Reply, match_id: int, turn: int) -> None:
        move = self.engine.play.delegate_turn(match_id, reply.user_id, turn)
        await self._answer_move(reply, match_id, turn, move)

    @click(match_actions.pick)
    async def pick(self, reply: Reply, match_id: int, turn: int) -> None:
        async def unchanged() -> Match:
            match = await self.engine.matches.get(match_id)
            match.mover(reply.user_id, turn)
            return match

        await self._answer_move(reply, match_id, turn, unchanged(), pick=reply.values[0])

    @click(match_actions.delegate_set_up)
    async def delegate_set_up(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.play.delegate_set_up(match_id, reply.user_id)
        await self.publisher.answer(reply, match)
        if match.in_set_up:
            await reply.say(f"{match.game}-delegated")

    @click(match_actions.my_card)
    async def my_card(self, reply: Reply, match_id: int) -> None:
        await self._card_panel(reply, match_id, update=not reply.on_public_message)

    @click(match_actions.play_card_on)
    async def play_card_on(self, reply: Reply, match_id: int, dealt: int, assumed: int = 0) -> None:
        await self.play_card(reply, match_id, dealt, reply.values[0], assumed)

    @click(match_actions.play_card)
    async def play_card(
        self, reply: Reply, match_id: int, dealt: int, step: str, assumed: int = 0
    ) -> None:
        """`assumed` stands for the position that the button's label was written for."""

        def as_shown(match: Match, seat: int) -> bool:
            if not (assumed and (cards := SCREENS[match.game].cards)):
                return True
            return cards.assumed(match.position.view(seat), seat) in (0, assumed)

        try:
            match = await self.engine.play.play_card(match_id, reply.user_id, dealt, step, as_shown)
        except Refusal:
            # Redraw the panel. It may be out of date, and a select would keep its choice, which
            # then could not be chosen again.
            with suppress(Refusal):
                await self._card_panel(reply, match_id, update=True)
            raise
        if _has_premove(match, reply):
            await self._next_turn(reply, match, update=True)
            # An earlier private message may still say that they have chosen to roll.
            await self._delete_earlier_note(reply, match)
            return
        self.publisher.deliver(match)
        await self._point_to_board(reply, match, "card-played")

    @click(actions.take_back)
    async def take_back(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.play.take_back(match_id, reply.user_id)
        await self._next_turn(reply, match, update=True)

    @click(actions.set_auto_roll)
    async def set_auto_roll(self, reply: Reply, match_id: int, on: bool) -> None:
        before = await self.engine.matches.last_read(match_id)
        match = await self.engine.play.set_auto_roll(match_id, reply.user_id, on)
        if match.turn != before.turn:
            self.publisher.deliver(match)
        if match.is_open:
            await self._next_turn(reply, match, update=True)
        else:
            await self._point_to_board(reply, match, "refusal-game-over")

    async def _next_turn(self, reply: Reply, match: Match, *, update: bool) -> None:
        await self._show_note(reply, match, premove.next_turn, update=update)
        if not update:  # A new note in every round would soon push the board off a phone's screen.
            await self._delete_earlier_note(reply, match)

    async def _card_panel(self, reply: Reply, match_id: int, *, update: bool) -> None:
        match = await self.engine.matches.get(match_id)
        match.player(reply.user_id)
        await self._show_note(reply, match, premove.my_card, update=update)

    async def _show_note(self, reply: Reply, match: Match, draw: Draw, *, update: bool) -> None:
        seat = match.seat_of(reply.user_id) or 0
        if update:
            self._premove_notes.forget(reply.message_id)
        screen = draw(match.seen_by(seat), seat, reply.words, 0)
        await self.show(reply, match.game, screen, update=update)
        if message_id := reply.message_id if update else reply.private_id:
            note = Note(match, reply.user_id, reply.words, draw, reply.editor())
            self._premove_notes.watch(message_id, note)

    async def _delete_earlier_note(self, reply: Reply, match: Match) -> None:
        """Delete this person's earlier note, now that `reply` has given them a new one."""
        earlier = self._latest_notes.get((match.id, reply.user_id))
        self._latest_notes[match.id, reply.user_id] = reply.private_id or 0, reply.deleter()
        if earlier:
            message_id, delete_note = earlier
            self._premove_notes.forget(message_id)
            await delete_note()

    async def _point_to_board(self, reply: Reply, match: Match, key: str) -> None:
        self._premove_notes.forget(reply.message_id)
        to_board = board_link(match.shown_to(reply.user_id), reply.words)
        await reply.update(notice(reply.words(key), to_board))

    async def _answer_move(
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
                # The board is out of date. Answering a click can redraw it even where the bot
                # cannot edit it.
                await self.publisher.answer(reply, match)
            raise
        if _has_premove(match, reply):
            await self._next_turn(reply, match, update=False)
            return
        await self.publisher.answer(reply, match, pick)
        if not match.origin.traits.holds_channel:
            return
        lacking = permissions.missing(reply)
        if not (lacking or self.publisher.is_shut_out(match_id)):
            return
        if (match_id, reply.user_id) not in self._warned:
            self._warned[match_id, reply.user_id] = True
            await reply.say("permissions-lost" if lacking else "reach-lost", permissions=lacking)


def _has_premove(match: Match, reply: Reply) -> bool:
    """Whether this person has chosen a step that waits for their turn."""
    return bool(match.premoves.steps) and match.seat_of(reply.user_id) in match.premoves.steps
