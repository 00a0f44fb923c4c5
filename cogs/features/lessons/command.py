"""/learn and its buttons. Nothing is stored, as each button carries the choices made so far."""

import asyncio
from contextlib import suppress
from functools import partial

from discord import app_commands

from cogs.cog import Cog, anywhere, choices, chosen, click, command
from cogs.features.lessons import actions
from cogs.features.lessons.screens import LESSONS, description, lesson, stages_of
from cogs.platform.reply import Reply
from rules.analysis.results import Hint
from rules.refusal import Refusal

_NO_MATCH = 0
_ADVICE_SECONDS = 5
"""If the workers are so busy that this is not enough, the lesson goes on without judging a move."""


class Learn(Cog):
    @anywhere
    @app_commands.choices(game=choices(*LESSONS))
    @command("learn")
    async def learn(self, reply: Reply, game: str | None = None) -> None:
        await self.begin(reply, chosen(game, LESSONS) or next(iter(LESSONS)))

    @click(actions.learn)
    async def begin(self, reply: Reply, game: str) -> None:
        await self._show(reply, game, "", update=False)
        # The board is solved while the learner reads, so that their first move is judged at once.
        self.engine.analyst.prepare(_NO_MATCH, reply.asker, game, LESSONS[game].script.house_rules)

    @click(actions.lesson_step)
    async def step(self, reply: Reply, game: str, so_far: str) -> None:
        await self._show(reply, game, so_far)

    @click(actions.lesson_pick)
    async def pick(self, reply: Reply, game: str, so_far: str | None) -> None:
        await self._show(reply, game, so_far or "", reply.values[0])

    @click(actions.lesson_describe)
    async def describe(self, reply: Reply, game: str, so_far: str | None) -> None:
        advice = await self._advice(reply, game, so_far or "")
        await reply.private(description(game, so_far or "", reply.person, advice))

    async def _show(
        self, reply: Reply, game: str, so_far: str, pick: str = "", *, update: bool = True
    ) -> None:
        advice = await self._advice(reply, game, so_far)
        screen = partial(lesson, game, so_far, reply.person, pick, advice=advice)
        await self.show(reply, game, screen, update=update)

    async def _advice(self, reply: Reply, game: str, so_far: str) -> Hint | None:
        """The chances of the moves that the learner last chose from, if there was a choice."""
        if game not in LESSONS:
            raise Refusal("old-lesson")
        *earlier, _ = stages_of(game, so_far)
        if earlier and len(earlier[-1].choices) > 1:
            with suppress(Refusal, TimeoutError):
                async with asyncio.timeout(_ADVICE_SECONDS):
                    return await self.engine.analyst.hint(reply.asker, game, earlier[-1].view)
        return None
