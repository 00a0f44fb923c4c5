"""How /settings and /notifications plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.settings.command import SettingsPanels
from cogs.features.settings.screens import preferences, server_settings
from cogs.samples import SampleGames, Samples
from rules.engine.preferences import Preferences, ServerSettings


class SettingsFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [SettingsPanels(services)]

    async def samples(self, games: SampleGames) -> Samples:
        settings = ServerSettings(channels=(games.origin.channel_id,))
        return {
            "settings": server_settings(settings, settings.channels, games.words, games.features),
            "notifications": preferences(Preferences(), games.words, added=[]),
        }
