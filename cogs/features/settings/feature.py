"""How /settings and /notifications plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.settings import screens
from cogs.features.settings.command import SettingsPanels
from cogs.features.settings.schedule import Schedule, schedule, which_zone
from cogs.platform.permissions import INVITE
from cogs.samples import SampleGames, Samples
from rules.engine.preferences import Preferences, ServerSettings


class SettingsFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [SettingsPanels(services), Schedule(services)]

    async def samples(self, games: SampleGames) -> Samples:
        settings = ServerSettings(channels=(games.origin.channel_id,))
        words, zones, now = games.words, ["Europe/London", "America/Chicago"], 1.8e9
        return {
            "settings": screens.home(settings, words, games.features),
            "settings for channels": screens.channels_page(settings, settings.channels, words),
            "settings for turn times": screens.times_page(settings, words),
            "settings for language and boards": screens.looks_page(settings, words),
            "schedule": schedule([], zones[0], INVITE, now, words),
            "choice of time zones": which_zone(zones, now, words),
            "notifications": screens.preferences(Preferences(), words, added=[]),
        }
