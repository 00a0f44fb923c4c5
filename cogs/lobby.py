"""The lobby's buttons."""

from cogs.edge.cog import Cog, click
from cogs.edge.reply import Reply


class Lobby(Cog):
    @click("join")
    async def join(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.join(match_id, reply.person))

    @click("leave")
    async def leave(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.leave(match_id, reply.user_id))

    @click("computer")
    async def add_computer(self, reply: Reply, match_id: int, level: str, seen: int) -> None:
        match = await self.engine.lobby.add_computer(match_id, reply.user_id, level, seen)
        await self.courier.answer(reply, match)

    @click("remove")
    async def remove(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.lobby.remove(match_id, reply.user_id, reply.values[0])
        await self.courier.answer(reply, match)

    @click("piece")
    async def choose_piece(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.lobby.choose_piece(match_id, reply.user_id, reply.values[0])
        await self.courier.answer(reply, match)

    @click("pace")
    async def pace(self, reply: Reply, match_id: int, pace: str) -> None:
        match = await self.engine.lobby.switch(match_id, reply.user_id, "pace", pace)
        await self.courier.answer(reply, match)

    @click("switch")
    async def switch(self, reply: Reply, match_id: int, option: str, on: int) -> None:
        match = await self.engine.lobby.switch(match_id, reply.user_id, option, bool(on))
        await self.courier.answer(reply, match)

    @click("start")
    async def start(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.start(match_id, reply.user_id))

    @click("cancel")
    async def cancel(self, reply: Reply, match_id: int) -> None:
        await self.courier.answer(reply, await self.engine.lobby.cancel(match_id, reply.user_id))
