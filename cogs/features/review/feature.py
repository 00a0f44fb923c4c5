"""How replays and reviews plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.review import actions, samples
from cogs.features.review.command import History
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, button
from cogs.ui.words import Words
from rules.engine import Engine
from rules.features.review import Archive
from rules.match import MatchView


class ReviewFeature(Feature):
    def __init__(self, engine: Engine) -> None:
        self.archive = Archive(engine.store.matches, engine.analyst)

    def cogs(self, services: Services) -> list[Cog]:
        return [History(services, self.archive)]

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        review = button(words("review"), actions.review(match.id))
        replay = button(words("replay"), actions.replay(match.id))
        return [review, replay] if match.rules.analysed else [replay]

    def more_help_lines(self, words: Words) -> list[str]:
        return [words("help-replay")]

    async def samples(self, games: SampleGames) -> Samples:
        return await samples.screens(games, self.archive)
