"""Keep practising. Its buttons only answer interactions, so they work in a user install too."""

from functools import partial

from cogs.cog import Cog, Services, click
from cogs.features.daily import actions, practice_screens
from cogs.platform.reply import Reply
from rules.features.daily.own_mistakes import OwnMistakes
from rules.features.daily.practice import Practice, Progress


class KeepPractising(Cog):
    def __init__(self, services: Services, practice: Practice, mistakes: OwnMistakes) -> None:
        super().__init__(services)
        self._practice = practice
        self._mistakes = mistakes

    @click(actions.practice)
    async def next_puzzle(self, reply: Reply, in_place: bool) -> None:
        await self._show(reply, await self._practice.next_puzzle(reply.user_id), update=in_place)
        await self._mistakes.search(reply.asker)

    @click(actions.practice_answer)
    async def answer(self, reply: Reply, fingerprint: int, step: str) -> None:
        progress = await self._practice.answer(reply.user_id, fingerprint, step)
        if await _is_latest(reply, progress, fingerprint):
            await self._show(reply, progress)

    @click(actions.practice_board)
    async def other_board(self, reply: Reply, fingerprint: int, show_best: bool) -> None:
        progress = await self._practice.progress(reply.user_id)
        if await _is_latest(reply, progress, fingerprint):
            await self._show(reply, progress, show_best=show_best)

    @click(actions.practice_describe)
    async def describe(self, reply: Reply, fingerprint: int) -> None:
        progress = await self._practice.progress(reply.user_id)
        if await _is_latest(reply, progress, fingerprint):
            await reply.private(practice_screens.description(progress, reply.person))

    async def _show(
        self, reply: Reply, progress: Progress, *, update: bool = True, show_best: bool = False
    ) -> None:
        draw = partial(practice_screens.page, progress, reply.person, show_best=show_best)
        await self.show(reply, progress.latest.game, draw, update=update)


async def _is_latest(reply: Reply, progress: Progress, fingerprint: int) -> bool:
    """If the person has gone on in another panel, this one gives way to a button that goes on."""
    if not progress.is_at(fingerprint):
        await reply.update(practice_screens.over(reply.words))
    return progress.is_at(fingerprint)
