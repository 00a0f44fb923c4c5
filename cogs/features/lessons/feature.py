"""How the lessons plug in."""

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.lessons.command import Learn
from cogs.features.lessons.screens import LESSONS, lesson, offer
from cogs.hooks import HelpLine
from cogs.samples import PLAYER, SampleGames, Samples
from cogs.ui.parts import Component
from cogs.ui.words import Words
from rules.features.lessons import stages
from rules.games import GAMES


class LessonsFeature(Feature):
    def cogs(self, services: Services) -> list[Cog]:
        return [Learn(services)]

    def game_buttons(self, game: str, words: Words) -> list[Component]:
        learn = offer(game, words)
        return [learn] if learn else []

    def help_lines(self, words: Words) -> list[HelpLine]:
        return [HelpLine(10, words("help-learn"), anywhere=True)]

    async def samples(self, games: SampleGames) -> Samples:
        found: Samples = {}
        for name in LESSONS:
            game, chosen = games.by_name[name], ""
            while choices := stages(GAMES[name], LESSONS[name].script, chosen)[-1].choices:
                chosen += min(choices.values())
            first, last = (lesson(name, so_far, PLAYER, "", game.tiles) for so_far in ("", chosen))
            found |= game.named({"lesson": first, "lesson's end": last})
        return found
