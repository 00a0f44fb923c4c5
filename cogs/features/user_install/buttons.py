"""The buttons of a user install's games. A friend there may have no commands to use instead."""

from cogs.cog import Cog, Services, click
from cogs.features.play.screens.more import more_panel
from cogs.features.privacy.screens import privacy
from cogs.features.user_install import actions, screens
from cogs.platform import permissions
from cogs.platform.reply import Reply
from cogs.ui.parts import notice
from rules.features.user_install import Claims
from rules.refusal import Refusal


class UserInstallButtons(Cog):
    def __init__(self, services: Services, claims: Claims) -> None:
        super().__init__(services)
        self._claims = claims

    @click(actions.more)
    async def more(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        more = more_panel(match.seen_by(None), reply.words, self.features, seat)
        await self.show(reply, match.game, more)

    @click(actions.refresh)
    async def refresh(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.matches.get(match_id))

    @click(actions.show_board)
    async def show_board(self, reply: Reply, match_id: int) -> None:
        self.dispatcher.charge_heavy(reply)
        permissions.require_public_answers(reply)
        match = await self.engine.matches.get(match_id)
        if not match.seat_of(reply.user_id):
            raise Refusal("not-a-player")
        if match.to_move and match.seat_of(reply.user_id) in {*match.still_in} - {match.to_move}:
            # The player to move may have had no board and no command to get one, so their time
            # starts again.
            match = await self.engine.timers.hold(match_id)
        if not await self.publisher.post(reply, match):
            await reply.say("board-moved")

    @click(actions.ask_to_claim)
    async def ask_to_claim(self, reply: Reply, match_id: int, turn: int) -> None:
        match = await self.engine.matches.get(match_id)
        await self._claims.late_seat(match, reply.user_id, turn)
        await self.show(reply, match.game, screens.claim(match.seen_by(None), reply.words))

    @click(actions.claim)
    async def claim(self, reply: Reply, match_id: int, turn: int, game: bool) -> None:
        self.publisher.deliver(await self._claims.claim(match_id, reply.user_id, turn, game))
        await reply.update(notice(reply.words("claimed")))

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
