"""How the daily puzzles plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.daily import samples
from cogs.features.daily.command import DailyPuzzles
from cogs.features.daily.post import DailyPost
from cogs.features.daily.screens import post_button
from cogs.hooks import HelpLine
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, row, small, text
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.preferences import ServerSettings
from rules.features.daily.attempts import Daily
from rules.features.daily.posts import DailyPosts
from rules.features.daily.store import DailyStore


class DailyFeature(Feature):
    def __init__(self, engine: Engine, store: DailyStore) -> None:
        self.daily = Daily(store, engine.clock, engine.downtime)
        self.posts = DailyPosts(store, engine.clock, engine.downtime)
        engine.privacy.personal_data.append(self.daily)

    def cogs(self, services: Services) -> list[Cog]:
        return [DailyPuzzles(services, self.daily), DailyPost(services, self.posts)]

    def settings_parts(self, settings: ServerSettings, words: Words) -> list[Component | None]:
        about = text(f"**{words('daily-title')}**", small(words("daily-settings")))
        return [about, row(post_button(words))]

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(30, words("help-daily"))]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
