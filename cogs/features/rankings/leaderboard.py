"""The leaderboard: a summary for all to see, and pages that each person turns in private."""

from cogs.cog import Cog, Services, chosen, click, command, game_option, servers_only
from cogs.features.rankings import actions
from cogs.features.rankings.actions import Tab
from cogs.features.rankings.names import current_names
from cogs.features.rankings.screens import leaderboard as screens
from cogs.platform.permissions import is_moderator, require_moderator, require_server
from cogs.platform.reply import Reply
from cogs.ui.words import Words
from rules.features.rankings.leaderboards import Leaderboards, Page
from rules.features.rankings.ratings import Ratings
from rules.games import GAMES


class Leaderboard(Cog):
    def __init__(self, services: Services, ratings: Ratings, leaderboards: Leaderboards) -> None:
        super().__init__(services)
        self._ratings = ratings
        self._leaderboards = leaderboards

    @servers_only
    @game_option
    @command("leaderboard")
    async def leaderboard(self, reply: Reply, game: str | None = None) -> None:
        require_server(reply)
        games = [game] if (game := chosen(game, GAMES)) else GAMES
        summary = self._leaderboards.summary
        summaries = [await summary(reply.guild_id, each, reply.user_id) for each in games]
        names = await current_names(self.nicknames, self._ratings, reply, screens.named(summaries))
        words = Words(reply.server_language(await self.engine.settings.of_server(reply.guild_id)))
        await reply.announce(screens.leaderboard(summaries, names, words))

    @click(actions.ranking)
    async def turn_to(
        self, reply: Reply, game: str, tab: Tab, number: int, button: str = ""
    ) -> None:
        require_server(reply)
        if tab is Tab.TAKEN_OFF:
            require_moderator(reply)
        page = await self._page(reply, game, tab, number)
        shown = [*page.entries, *filter(None, [page.own])]
        names = await current_names(
            self.nicknames, self._ratings, reply, {each.user_id: each.name for each in shown}
        )
        screen = screens.page(game, tab, page, names, reply.words, moderator=is_moderator(reply))
        await reply.turn_page(screen)

    @click(actions.tidy_ranking)
    async def tidy(self, reply: Reply, game: str, tab: Tab, number: int) -> None:
        """Open the panel on which a moderator takes someone off the leaderboard."""
        require_moderator(reply)
        page = await self._page(reply, game, tab, number)
        members = await self.nicknames.members(reply.guild_id, [e.user_id for e in page.entries])
        await reply.update(screens.tidying(game, tab, page, members, reply.words))

    @click(actions.take_off)
    async def take_off(self, reply: Reply, game: str) -> None:
        """Take a person off at once. The answer shows who it was, and can put them back."""
        require_moderator(reply)
        await self._leaderboards.take_off(reply.guild_id, int(reply.values[0]))
        await self.turn_to(reply, game, Tab.TAKEN_OFF, 1)

    @click(actions.put_back)
    async def put_back(self, reply: Reply, game: str, number: int) -> None:
        require_moderator(reply)
        await self._leaderboards.put_back(reply.guild_id, int(reply.values[0]))
        await self.turn_to(reply, game, Tab.TAKEN_OFF, number)

    async def _page(self, reply: Reply, game: str, tab: Tab, number: int) -> Page:
        boards = self._leaderboards
        if tab is Tab.TAKEN_OFF:
            return await boards.taken_off(reply.guild_id, number)
        ranking = boards.ranking(reply.guild_id, game, all_time=tab is Tab.ALL_TIME)
        if tab is Tab.WINNERS:
            return await boards.winners(ranking, number)
        if number == actions.OWN_PAGE:
            return await boards.own_page(ranking, reply.user_id)
        return await boards.page(ranking, number, reply.user_id)
