"""/learn and its buttons. Nothing is stored, as each button carries the choices made so far."""

from functools import partial

from discord import app_commands

from cogs.cog import Cog, anywhere, choices, chosen, click, command
from cogs.features.lessons import actions
from cogs.features.lessons.screens import LESSONS, lesson
from cogs.platform.reply import Reply
from rules.refusal import Refusal


class Learn(Cog):
    @anywhere
    @app_commands.choices(game=choices(*LESSONS))
    @command("learn")
    async def learn(self, reply: Reply, game: str | None = None) -> None:
        await self.begin(reply, chosen(game, LESSONS) or next(iter(LESSONS)))

    @click(actions.learn)
    async def begin(self, reply: Reply, game: str) -> None:
        await self._show(reply, game, "", update=False)

    @click(actions.lesson_step)
    async def step(self, reply: Reply, game: str, so_far: str) -> None:
        await self._show(reply, game, so_far)

    @click(actions.lesson_pick)
    async def pick(self, reply: Reply, game: str, so_far: str | None) -> None:
        await self._show(reply, game, so_far or "", reply.values[0])

    async def _show(
        self, reply: Reply, game: str, so_far: str, pick: str = "", *, update: bool = True
    ) -> None:
        if game not in LESSONS:
            raise Refusal("old-lesson")
        screen = partial(lesson, game, so_far, reply.person, pick)
        await self.show(reply, game, screen, update=update)
