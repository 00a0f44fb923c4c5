"""/learn and its buttons. Each button carries the choices that have been made so far."""

import asyncio
from contextlib import suppress
from functools import partial

from discord import app_commands

from cogs.cog import Cog, Services, anywhere, choices, chosen, click, command
from cogs.features.journey.lessons import actions
from cogs.features.journey.lessons.screens import LESSONS, description, lesson, stages_of
from cogs.platform.reply import Reply
from rules.analysis.results import Hint
from rules.features.journey.journey import Journey
from rules.features.journey.levels import levels_of
from rules.refusal import Refusal

_NO_MATCH = 0
_ADVICE_SECONDS = 5
"""If the workers are so busy that this is not enough, the lesson goes on without judging a move."""


class Learn(Cog):
    def __init__(self, services: Services, journey: Journey) -> None:
        super().__init__(services)
        self._journey = journey

    @anywhere
    @app_commands.choices(game=choices(*LESSONS))
    @command("learn")
    async def learn(self, reply: Reply, game: str | None = None) -> None:
        await self.begin(reply, chosen(game, LESSONS) or next(iter(LESSONS)))

    @click(actions.learn)
    async def begin(self, reply: Reply, game: str, in_place: bool = False) -> None:
        await self._show(reply, game, "", update=in_place)
        # The board is solved while the learner reads, so that their first move is judged at once.
        self.engine.analyst.prepare(_NO_MATCH, reply.asker, game, LESSONS[game].script.house_rules)

    @click(actions.lesson_step)
    async def step(self, reply: Reply, game: str, so_far: str) -> None:
        await self._show(reply, game, so_far)
        if not stages_of(game, so_far)[-1].choices:
            await self._go_on_to_first_level(reply, game)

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

    async def _go_on_to_first_level(self, reply: Reply, game: str) -> None:
        """Begin the first level, so that the map no longer offers the lesson as the next step."""
        if not (await self._journey.progress(reply.user_id)).has_begun(game):
            await self._journey.begin(reply.asker, levels_of(game)[0].id)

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
