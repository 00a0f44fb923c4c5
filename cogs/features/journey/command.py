"""/journey and its buttons. They only answer interactions, so they work in a user install too."""

from collections.abc import Sequence
from functools import partial

from cogs.cog import Cog, Services, anywhere, click, command
from cogs.features.journey import actions
from cogs.features.journey.lessons.screens import lesson
from cogs.features.journey.naming import named
from cogs.features.journey.screens.level import board, board_described, more_panel
from cogs.features.journey.screens.map import LESSON, journey_map, map_described
from cogs.features.journey.screens.result import result_described, result_screen
from cogs.features.journey.screens.retry import Retry, costliest_of, retry_described, retry_screen
from cogs.games.tiles import Tiles
from cogs.platform.reply import Reply
from cogs.ui.parts import Screen, rows
from rules.features.journey.journey import Ending, Journey
from rules.features.journey.levels import levels
from rules.features.journey.progress import Progress, Visit
from rules.refusal import Refusal


class JourneyCommand(Cog):
    def __init__(self, services: Services, journey: Journey) -> None:
        super().__init__(services)
        self._journey = journey

    @anywhere
    @command("journey")
    async def journey(self, reply: Reply) -> None:
        await self.open(reply)

    @click(actions.open_journey)
    async def open(self, reply: Reply) -> None:
        progress = await self._journey.progress(reply.user_id)
        await self._show_map(reply, progress.game, progress, update=False)

    @click(actions.show_map)
    async def show_map(self, reply: Reply, game: str) -> None:
        await self._show_map(reply, game, await self._journey.progress(reply.user_id), update=True)

    @click(actions.describe_map)
    async def describe_map(self, reply: Reply, game: str) -> None:
        progress = await self._journey.progress(reply.user_id)
        await reply.private(map_described(game, progress, reply.words))

    @click(actions.pick_level)
    async def pick_level(self, reply: Reply, game: str) -> None:
        if reply.values[0] == LESSON:
            await self.show(reply, game, partial(lesson, game, "", reply.person, ""), update=True)
        else:
            await self.play(reply, reply.values[0])

    @click(actions.play)
    async def play(self, reply: Reply, level: str) -> None:
        await self._show(reply, await self._journey.begin(reply.asker, level))

    @click(actions.move)
    async def move(self, reply: Reply, level: str, number: int, press: int, step: str) -> None:
        visit, ending = await self._journey.move(reply.asker, level, number, press, step)
        await self._show(reply, visit, await self._news(reply, ending) if ending else ())

    @click(actions.back_to_result)
    async def back_to_result(self, reply: Reply, level: str) -> None:
        await self._show(reply, await self._journey.visit(reply.user_id, level))

    @click(actions.describe)
    async def describe(self, reply: Reply, level: str) -> None:
        visit = await self._journey.visit(reply.user_id, level)
        if visit.result:
            await reply.private(result_described(visit, visit.result, reply.person))
        else:
            await reply.private(board_described(visit, reply.person))

    @click(actions.more)
    async def more(self, reply: Reply, level: str) -> None:
        visit = await self._journey.visit(reply.user_id, level)
        await self.show(reply, levels()[level].game, more_panel(visit, reply.person))

    @click(actions.retry)
    async def retry(self, reply: Reply, level: str, number: int, step: str | None = None) -> None:
        retry = await self._retry(reply, level, number, step)
        screen = partial(retry_screen, retry, reply.person)
        await self.show(reply, retry.level.game, screen, update=True)

    @click(actions.describe_retry)
    async def describe_retry(
        self, reply: Reply, level: str, number: int, step: str | None = None
    ) -> None:
        retry = await self._retry(reply, level, number, step)
        await reply.private(retry_described(retry, reply.person))

    async def _retry(self, reply: Reply, level: str, number: int, step: str | None) -> Retry:
        retry = costliest_of(await self._journey.visit(reply.user_id, level), number)
        if step is None:
            return retry
        if step not in retry.view.legal():
            raise Refusal("old-button")
        advice = await self.engine.analyst.hint(reply.asker, retry.level.game, retry.view)
        return retry._replace(picked=step, advice=advice)

    async def _news(self, reply: Reply, ending: Ending) -> list[str]:
        """Say what a level that has just ended has earned, besides its stars."""
        words, lines = reply.words, []
        if rivals := ending.newly_beaten:
            lines.append(words("journey-unlocked", rivals=named(rivals, words)))
        game, moments = ending.attempt.level.game, ending.attempt.moments
        for feature in self.features:
            lines += await feature.level_lines(reply.user_id, game, moments, words)
        return lines

    async def _show(self, reply: Reply, visit: Visit, news: Sequence[str] = ()) -> None:
        screen = partial(board, visit, reply.person)
        if visit.result:
            screen = partial(result_screen, visit, visit.result, reply.person, news)
        await self.show(reply, levels()[visit.level].game, screen, update=True)

    async def _show_map(self, reply: Reply, game: str, progress: Progress, *, update: bool) -> None:
        def screen(tiles: Tiles) -> Screen:
            drawn = journey_map(game, progress, reply.words, tiles)
            if progress.visits:
                buttons = [each for f in self.features for each in f.privacy_buttons(reply)]
                drawn.components.extend(filter(None, rows(buttons)))
            return drawn

        await self.show(reply, game, screen, update=update)
