"""How playing plugs in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.play import actions, samples
from cogs.features.play.aids import Aids
from cogs.features.play.endings import Endings
from cogs.features.play.lobby import Lobby
from cogs.features.play.moves import Moves
from cogs.features.play.newgame import NewGame
from cogs.features.play.resume import Resume
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import GREEN, Component, button
from cogs.ui.words import Words
from rules.match import MatchView


class PlayFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [cog(services) for cog in (NewGame, Lobby, Moves, Endings, Aids, Resume)]

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        # The feature that keeps a series has its own button for the next game.
        if match.origin.organised or match.series.played:
            return []
        return [button(words("rematch"), actions.rematch(match.id), GREEN)]

    async def samples(self, games: SampleGames) -> Samples:
        return await samples.screens(games)
