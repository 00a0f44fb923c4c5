"""The buttons with which people join an evening and drop out of it."""

from cogs.cog import Cog, Services, click
from cogs.features.evening import actions, screens
from cogs.platform.reply import Reply
from cogs.ui.parts import notice
from rules.features.evening.evenings import Evenings


class EveningButtons(Cog):
    def __init__(self, services: Services, evenings: Evenings) -> None:
        super().__init__(services)
        self._evenings = evenings

    @click(actions.first_to)
    async def first_to(self, reply: Reply, match_id: int) -> None:
        match = await self._evenings.set_first_to(match_id, reply.user_id, int(reply.values[0]))
        await self.publisher.answer(reply, match)

    @click(actions.join)
    async def join(self, reply: Reply, match_id: int) -> None:
        match = await self._evenings.latest(match_id)
        if reply.user_id not in match.series.queued_ids:
            match = await self._evenings.join(match_id, reply.person)
            if match.id == match_id:
                await self.publisher.answer(reply, match)
                return
            self.publisher.deliver(match)
        await reply.private(screens.own_place(match.seen_by(None), reply.user_id, reply.words))

    @click(actions.drop_out)
    async def drop_out(self, reply: Reply, match_id: int) -> None:
        match = await self._evenings.drop_out(match_id, reply.user_id)
        if reply.on_public_message and match.id == match_id:
            await self.publisher.answer(reply, match)
            return
        self.publisher.deliver(match)
        answer = reply.private if reply.on_public_message else reply.update
        await answer(notice(reply.words("evening-dropped-out")))
