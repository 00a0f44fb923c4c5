"""Games in a user install. A friend there may have no commands, so buttons do their work."""

from cogs import actions
from cogs.edge import permissions
from cogs.edge.cog import Cog, click, every
from cogs.edge.reply import Reply
from cogs.screens import guests
from cogs.screens.parts import confirmation, notice
from cogs.screens.privacy import privacy
from rules.engine.store import Shards


class Guests(Cog):
    @click(actions.guest_more)
    async def more(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        await self.show(
            reply, match.game, guests.more(match.seen_by(None), reply.user_id, reply.words)
        )

    @click(actions.refresh)
    async def refresh(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.matches.get(match_id))

    @click(actions.show_board)
    async def show_board(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        permissions.require_public_answers(reply)
        if not await self.courier.post(reply, await self.engine.matches.get(match_id)):
            await reply.say("board-moved")

    @click(actions.ask_to_claim)
    async def ask_to_claim(self, reply: Reply, match_id: int, turn: int) -> None:
        match = await self.engine.matches.get(match_id)
        await self.engine.timers.overdue(match, reply.user_id, turn)
        await self.show(reply, match.game, guests.claim(match.seen_by(None), reply.words))

    @click(actions.claim)
    async def claim(self, reply: Reply, match_id: int, turn: int, game: bool) -> None:
        self.courier.deliver(await self.engine.timers.claim(match_id, reply.user_id, turn, game))
        await reply.update(notice(reply.words("claimed")))

    @click(actions.ask_to_leave)
    async def ask_to_leave(self, reply: Reply, match_id: int) -> None:
        words, resign = reply.words, actions.resign(match_id)
        await reply.update(confirmation(words("leave-confirm"), words("leave-yes"), resign, words))

    @click(actions.ask_to_end)
    async def ask_to_end(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.endings.vote(match_id, reply.user_id)
        self.courier.deliver(match)
        await reply.update(notice(reply.words("guest-voted" if match.is_open else "game-ended")))

    @click(actions.own_data)
    async def own_data(self, reply: Reply) -> None:
        await reply.update(privacy(self.policy_url, reply.words, guest=True))

    @every(1)
    async def look_after(self, shards: Shards) -> None:
        self.courier.guests.forget_lapsed()
        await self.courier.follow_computers()
