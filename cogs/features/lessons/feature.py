"""How the lessons plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.lessons import samples
from cogs.features.lessons.command import Learn
from cogs.features.lessons.screens import offer
from cogs.hooks import HelpLine
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component
from cogs.ui.words import Words


class LessonsFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [Learn(services)]

    def game_buttons(self, game: str, words: Words) -> list[Component]:
        learn = offer(game, words)
        return [learn] if learn else []

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(10, words("help-learn"))]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
