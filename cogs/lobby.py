"""The lobby's buttons."""

from cogs import actions
from cogs.edge.cog import Cog, click
from cogs.edge.permissions import is_moderator
from cogs.edge.reply import Reply
from rules.engine.parts import Pace
from rules.game import Level


class Lobby(Cog):
    @click(actions.join)
    async def join(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.join(match_id, reply.person))

    @click(actions.leave)
    async def leave(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.leave(match_id, reply.user_id))

    @click(actions.add_computer)
    async def add_computer(self, reply: Reply, match_id: int, level: Level, seen: int) -> None:
        match = await self.engine.lobby.add_computer(match_id, reply.user_id, level, seen)
        await self.courier.answer(reply, match)

    @click(actions.remove)
    async def remove(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.lobby.remove(match_id, reply.user_id, reply.values[0])
        await self.courier.answer(reply, match)

    @click(actions.piece)
    async def choose_piece(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.lobby.choose_piece(match_id, reply.user_id, reply.values[0])
        await self.courier.answer(reply, match)

    @click(actions.pace)
    async def pace(self, reply: Reply, match_id: int, pace: Pace) -> None:
        match = await self.engine.lobby.set_terms(match_id, reply.user_id, pace=pace)
        await self.courier.answer(reply, match)

    @click(actions.switch)
    async def switch(
        self, reply: Reply, match_id: int, switch: actions.LobbySwitch, on: bool
    ) -> None:
        match = await self.engine.lobby.set_terms(
            match_id, reply.user_id, **{switch.name.lower(): on}
        )
        await self.courier.answer(reply, match)

    @click(actions.start)
    async def start(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.start(match_id, reply.user_id))

    @click(actions.cancel)
    async def cancel(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.lobby.cancel(
            match_id, reply.user_id, moderator=is_moderator(reply)
        )
        await self.courier.answer(reply, match)
