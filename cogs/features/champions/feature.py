"""How podiums, titles, the crown and the champion's role plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.champions import samples, screens
from cogs.features.champions.handover import Handover
from cogs.features.champions.overview import overview_of, server_of
from cogs.features.champions.panel import ChampionsPanel
from cogs.features.champions.poster import PodiumPoster
from cogs.hooks import ProfileLine, SchedulePart
from cogs.platform.reply import Reply
from cogs.samples import SampleGames, Samples
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.champions.posts import PodiumPosts, PostStore
from rules.features.champions.roles import RoleHolders, RoleStore
from rules.features.champions.titles import PodiumStore, Titles


class ChampionsFeature(Feature):
    def __init__(
        self, engine: Engine, podiums: PodiumStore, posts: PostStore, roles: RoleStore
    ) -> None:
        self._podiums, self._roles = podiums, roles
        self._holders = RoleHolders(roles)
        self.titles = Titles(podiums, roles)
        self.posts = PodiumPosts(posts, engine.clock)
        engine.podiums.keeper = self.titles
        engine.privacy.personal_data += self.titles, self._holders

    def cogs(self, services: Services) -> list[Cog]:
        handover = Handover(services, self.titles, self._roles)
        self._holders.take_back = handover.take_back
        return [
            PodiumPoster(services, self.posts),
            handover,
            ChampionsPanel(services, self.titles, self._roles),
        ]

    async def stored_games(self) -> set[str]:
        return await self._podiums.games()

    async def schedule_parts(self, reply: Reply) -> list[SchedulePart]:
        overview = await overview_of(server_of(reply), self.titles, self._roles, reply.words)
        return [screens.schedule_part(overview, reply.words)]

    async def server_profile_lines(
        self, guild_id: int, user_id: int, words: Words
    ) -> list[ProfileLine]:
        titles = await self.titles.of_person(guild_id, user_id)
        games = sorted({title.game for title in titles})
        crowns = [game for game in games if user_id in await self.titles.champions(guild_id, game)]
        return screens.title_lines(crowns, titles, words)

    async def samples(self, games: SampleGames) -> Samples:
        return await samples.screens(games)
