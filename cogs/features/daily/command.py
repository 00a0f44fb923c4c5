"""/daily and its buttons. They only answer interactions, so they work in a user install too."""

from functools import partial

from cogs.cog import Cog, Services, anywhere, click, command
from cogs.features.daily import actions, screens
from cogs.platform import permissions
from cogs.platform.rates import Rate, Throttle
from cogs.platform.reply import Reply
from cogs.ui.parts import notice, rows
from cogs.ui.words import Words
from rules.features.daily.attempts import Daily
from rules.features.daily.puzzles import GAME
from rules.features.daily.store import Attempt
from rules.refusal import Refusal

_SHARES = Rate(burst=1, per_second=1 / 60)
"""How often one person may share their result in one channel."""


class DailyPuzzles(Cog):
    def __init__(self, services: Services, daily: Daily) -> None:
        super().__init__(services)
        self._daily = daily
        self._shares = Throttle(_SHARES)

    @anywhere
    @command("daily")
    async def daily(self, reply: Reply) -> None:
        await self.begin(reply)

    @click(actions.daily)
    async def begin(self, reply: Reply) -> None:
        attempt = await self._daily.attempt(reply.user_id)
        await self._show(reply, attempt, len(attempt.answers), update=False)

    @click(actions.daily_page)
    async def page(self, reply: Reply, day: int, number: int, show_best: bool = False) -> None:
        attempt = await self._daily.attempt(reply.user_id, day)
        await self._turn_page(reply, attempt, day, number, show_best=show_best)

    @click(actions.daily_answer)
    async def answer(
        self, reply: Reply, day: int, number: int, step: str, newest_book: int = 1
    ) -> None:
        attempt = await self._daily.answer(reply.user_id, day, number, step, newest_book)
        await self._turn_page(reply, attempt, day, number)

    @click(actions.daily_describe)
    async def describe(self, reply: Reply, day: int, number: int) -> None:
        attempt = await self._daily.attempt(reply.user_id, day)
        if attempt.day != day or number not in range(screens.RESULT):
            raise Refusal("daily-over")
        await reply.private(screens.description(attempt, number, reply.person))

    @click(actions.daily_share)
    async def share(self, reply: Reply, day: int) -> None:
        attempt = await self._daily.attempt(reply.user_id, day)
        if attempt.day != day or not attempt.finished:
            raise Refusal("daily-over")
        # The daily post may be in a read-only channel, so offer a text to paste elsewhere.
        if not permissions.may_write(reply) or permissions.answers_are_private(reply):
            copy = screens.share_text(attempt, reply.words)
            await reply.private(notice(f"{reply.words('daily-copy')}\n```\n{copy}\n```"))
            return
        words = Words(reply.server_language(await self.engine.settings.of_server(reply.guild_id)))
        if not self._shares.allows((reply.user_id, reply.channel_id, day)):
            raise Refusal("daily-shared")
        await reply.announce(screens.shared(attempt, reply.person.name, words))

    async def _turn_page(
        self, reply: Reply, attempt: Attempt, day: int, number: int, *, show_best: bool = False
    ) -> None:
        """Show that page, unless it lies beyond the puzzles that the person has reached."""
        reached = len(attempt.answers)
        may_see = attempt.day == day and 0 <= number <= reached
        await self._show(reply, attempt, number if may_see else reached, show_best=show_best)
        if attempt.day != day:
            await reply.say("daily-new-day")

    async def _show(
        self,
        reply: Reply,
        attempt: Attempt,
        number: int,
        *,
        update: bool = True,
        show_best: bool = False,
    ) -> None:
        person, send = reply.person, reply.update if update else reply.private
        entered = attempt.finished and await self._daily.enter(reply.guild_id, person, attempt)
        if number == screens.RESULT:
            manager = permissions.is_manager(reply) and bool(self.client.get_guild(reply.guild_id))
            result = screens.result(attempt, reply.words, manager=manager, entered=entered)
            buttons = [each for feature in self.features for each in feature.privacy_buttons(reply)]
            result.components.extend(filter(None, rows(buttons)))
            await send(result)
            return
        screen = partial(screens.answer, attempt, number, person, show_best=show_best)
        if number == len(attempt.answers):
            screen = partial(screens.question, attempt, number, person)
        await self.show(reply, GAME, screen, update=update)
