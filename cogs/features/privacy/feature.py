"""How /privacy plugs in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.privacy import actions
from cogs.features.privacy.command import Privacy
from cogs.features.privacy.screens import privacy
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import confirmation


class PrivacyFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [Privacy(services)]

    async def samples(self, games: SampleGames) -> Samples:
        words = games.words
        question, yes = words("privacy-confirm"), words("privacy-erase")
        return {
            "privacy": privacy(None, words),
            "confirmation": confirmation(question, yes, actions.erase(), words),
        }
