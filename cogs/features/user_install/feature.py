"""How user installs plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.user_install import samples
from cogs.features.user_install.buttons import Guests
from cogs.samples import SampleGames, Samples


class UserInstallFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [Guests(services)]

    async def samples(self, games: SampleGames) -> Samples:
        game = next(iter(games.by_name.values()))
        return game.named(dict(samples.screens(game.playing.seen_by(None), games.words)))
