"""Looking after a channel's game: finding it, leaving it, and ending it."""

from cogs.edge.cog import Cog, click, command
from cogs.edge.permissions import is_moderator
from cogs.edge.reply import Reply
from cogs.screens import aids
from cogs.screens.parts import RED, address, button, confirmation, notice
from rules.engine.match import LOBBY, Match
from rules.refusal import Refusal

_MOST_GAMES_READ = 100


class TableCommands(Cog):
    @command("board")
    async def board(self, reply: Reply) -> None:
        self.desk.charge_heavy(reply)
        match = await self.engine.matches.in_channel(reply.channel_id)
        if not await self.courier.post(reply, match):
            await reply.say("board-moved")

    @command("games")
    async def games(self, reply: Reply) -> None:
        user_id, store = reply.user_id, self.engine.store.matches
        matches = await store.of_person(user_id, is_open=True, most=_MOST_GAMES_READ)
        tables = [match.seen_by(None) for match in matches if _takes_part(match, user_id)]
        await reply.private(aids.my_games(tables, user_id, reply.words))

    @command("leave")
    async def leave(self, reply: Reply) -> None:
        match, words = await self.engine.matches.in_channel(reply.channel_id), reply.words
        if match.status == LOBBY:
            self.courier.deliver(await self.engine.lobby.leave(match.id, reply.user_id))
            await reply.say("lobby-left")
            return
        match.player(reply.user_id)
        resign = address("resign", match.id)
        await reply.private(confirmation(words("leave-confirm"), words("leave-yes"), resign, words))

    @click("resign")
    async def resign(self, reply: Reply, match_id: int) -> None:
        self.courier.deliver(await self.engine.play.resign(match_id, reply.user_id))
        await reply.update(notice(reply.words("leave-done")))

    @click("dismiss")
    async def dismiss(self, reply: Reply) -> None:
        await reply.update(notice(reply.words("nothing-changed")))

    @command("endgame")
    async def endgame(self, reply: Reply) -> None:
        match, words = await self.engine.matches.in_channel(reply.channel_id), reply.words
        user_id, moderator = reply.user_id, is_moderator(reply)
        if match.status == LOBBY:
            match = await self.engine.lobby.cancel(match.id, user_id, moderator=moderator)
        elif not moderator:
            match = await self.engine.play.vote_to_end(match.id, user_id)
        elif _takes_part(match, user_id) and not match.unrated_because:
            end = button(words("end-now"), address("end", match.id), RED)
            ask = button(words("end-ask"), address("propose", match.id))
            await reply.private(notice(words("end-confirm"), ask, end))
            return
        else:
            match = await self.engine.play.end_as_moderator(match.id, user_id)
        self.courier.deliver(match)
        await reply.say(_outcome(match))

    @click("end")
    async def end(self, reply: Reply, match_id: int) -> None:
        if not is_moderator(reply):
            raise Refusal("moderators-only")
        self.courier.deliver(await self.engine.play.end_as_moderator(match_id, reply.user_id))
        await reply.update(notice(reply.words("game-ended")))

    @click("propose")
    async def propose(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.play.vote_to_end(match_id, reply.user_id)
        self.courier.deliver(match)
        await reply.update(notice(reply.words(_outcome(match))))

    @click("vote")
    async def vote(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.play.vote_to_end(match_id, reply.user_id)
        await self.courier.answer(reply, match)

    @click("playon")
    async def play_on(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.play.play_on(match_id, reply.user_id))


def _takes_part(match: Match, user_id: int) -> bool:
    return user_id == match.invited_id or any(seat.user_id == user_id for seat in match.people)


def _outcome(match: Match) -> str:
    return "vote-cast" if match.is_open else "game-ended"
