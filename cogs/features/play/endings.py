"""Leaving a game, and ending it early."""

from cogs.cog import Cog, click, command
from cogs.features.play import actions
from cogs.features.play.screens.endings import end_question, leave_question
from cogs.features.play.which_game import game_meant
from cogs.platform.permissions import is_moderator, require_moderator
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.parts import Screen, notice
from rules.match import Match
from rules.match.parts import Status


class Endings(Cog):
    @command("leave")
    async def leave(self, reply: Reply) -> None:
        await self.leave_game(reply, None)

    @click(actions.leave_game)
    async def leave_game(self, reply: Reply, match_id: int | None) -> None:
        if not (match := await game_meant(self.engine, reply, actions.leave_game, match_id)):
            return
        words = reply.words
        if match.status is Status.LOBBY:
            self.publisher.deliver(await self.engine.lobby.leave(match.id, reply.user_id))
            await reply.say("lobby-left", game=words(f"game-{match.game}"))
            return
        match.player(reply.user_id)
        await reply.private(
            leave_question(match.seen_by(None), reply.user_id, words, self.features)
        )

    @click(actions.resign)
    async def resign(self, reply: Reply, match_id: int) -> None:
        self.publisher.deliver(await self.engine.endings.resign(match_id, reply.user_id))
        await reply.update(notice(reply.words("leave-done")))

    @click(match_actions.dismiss)
    async def dismiss(self, reply: Reply) -> None:
        await reply.update(notice(reply.words("nothing-changed")))

    @command("endgame")
    async def endgame(self, reply: Reply) -> None:
        await self.end_game(reply, None)

    @click(actions.end_game)
    async def end_game(self, reply: Reply, match_id: int | None) -> None:
        if not (match := await game_meant(self.engine, reply, actions.end_game, match_id)):
            return
        words = reply.words
        moderator = is_moderator(reply)
        if after := await self.engine.endings.ask(match, reply.user_id, moderator=moderator):
            await reply.private(self._deliver_and_tell(reply, after))
            return
        await reply.private(end_question(match.seen_by(None), reply.user_id, words))

    @click(actions.end)
    async def end(self, reply: Reply, match_id: int) -> None:
        require_moderator(reply)
        match = await self.engine.endings.as_moderator(match_id, reply.user_id)
        await reply.update(self._deliver_and_tell(reply, match))

    @click(actions.propose)
    async def propose(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.endings.vote(match_id, reply.user_id)
        await reply.update(self._deliver_and_tell(reply, match))

    @click(match_actions.vote)
    async def vote(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(reply, await self.engine.endings.vote(match_id, reply.user_id))

    @click(match_actions.play_on)
    async def play_on(self, reply: Reply, match_id: int) -> None:
        await self.publisher.answer(
            reply, await self.engine.endings.play_on(match_id, reply.user_id)
        )

    def _deliver_and_tell(self, reply: Reply, match: Match) -> Screen:
        self.publisher.deliver(match)
        if match.status is Status.CANCELLED:
            return notice(reply.words("stopped-cancelled"))
        return notice(reply.words("vote-cast" if match.is_open else "game-ended"))
