"""Games in a user install. A friend there may have no commands, so buttons do their work."""

from contextlib import suppress

from cogs.cog import Cog, click
from cogs.features.play import actions as play_actions
from cogs.features.privacy.screens import privacy
from cogs.features.user_install import actions, screens
from cogs.platform import permissions
from cogs.platform.reply import Reply
from cogs.platform.rounds import every
from cogs.ui import match_actions
from cogs.ui.parts import confirmation, notice
from rules.engine.store import Shards, Unreadable
from rules.match import Match
from rules.refusal import Refusal


class UserInstallButtons(Cog):
    @click(match_actions.guest_more)
    async def more(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        await self.show(
            reply, match.game, screens.more(match.seen_by(None), reply.user_id, reply.words)
        )

    @click(match_actions.refresh)
    async def refresh(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.matches.get(match_id))

    @click(actions.show_board)
    async def show_board(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        permissions.require_public_answers(reply)
        match = await self.engine.matches.get(match_id)
        if match.to_move and match.seat_of(reply.user_id) in {*match.still_in} - {match.to_move}:
            # The mover may have had no board, and no command to get one by.
            match = await self.engine.timers.hold(match_id)
        if not await self.publisher.post(reply, match):
            await reply.say("board-moved")

    @click(match_actions.ask_to_claim)
    async def ask_to_claim(self, reply: Reply, match_id: int, turn: int) -> None:
        match = await self.engine.matches.get(match_id)
        await self.engine.timers.overdue(match, reply.user_id, turn)
        await self.show(reply, match.game, screens.claim(match.seen_by(None), reply.words))

    @click(actions.claim)
    async def claim(self, reply: Reply, match_id: int, turn: int, game: bool) -> None:
        self.publisher.deliver(await self.engine.timers.claim(match_id, reply.user_id, turn, game))
        await reply.update(notice(reply.words("claimed")))

    @click(actions.ask_to_leave)
    async def ask_to_leave(self, reply: Reply, match_id: int) -> None:
        words, resign = reply.words, play_actions.resign(match_id)
        await reply.update(confirmation(words("leave-confirm"), words("leave-yes"), resign, words))

    @click(actions.ask_to_end)
    async def ask_to_end(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.endings.vote(match_id, reply.user_id)
        self.publisher.deliver(match)
        await reply.update(
            notice(reply.words("user-install-voted" if match.is_open else "game-ended"))
        )

    @click(actions.own_data)
    async def own_data(self, reply: Reply) -> None:
        words = reply.words
        await reply.update(privacy(self.policy_url, words, words("user-install-privacy")))

    @every(1)
    async def look_after(self, shards: Shards) -> None:
        self.publisher.guests.forget_lapsed()
        for shown in [*self.publisher.guests.thinking.values()]:
            await self._follow_computer(shown)

    async def _follow_computer(self, shown: Match) -> None:
        """Another process may make a computer's late move, but only this one has the token."""
        publisher = self.publisher
        with suppress(Refusal, Unreadable):
            match = await self.engine.matches.get(shown.id)
            if publisher.guests.can_edit(match.delivery.message_id):
                if match.revision != shown.revision and not publisher.has_in_hand(match.id):
                    publisher.deliver(match)
                return
        publisher.guests.thinking.pop(shown.id, None)
