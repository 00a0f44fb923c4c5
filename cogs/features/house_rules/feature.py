"""How house rules plug in."""

from cogs.board.house_rules import house_rules_line
from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.house_rules import actions, samples
from cogs.features.house_rules.panel import HouseRulesPanel
from cogs.features.house_rules.variants import Variants
from cogs.games import SCREENS
from cogs.samples import SampleGames, Samples
from cogs.ui.parts import Component, button, rows, small, text
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.preferences import ServerSettings
from rules.features.house_rules import Trials
from rules.games import GAMES
from rules.match import MatchView


class HouseRulesFeature(Feature):
    def __init__(self, engine: Engine) -> None:
        self.trials = Trials(engine.analyst)

    def cogs(self, services: Services) -> list[Cog]:
        return [HouseRulesPanel(services, self.trials), Variants(services)]

    def option_buttons(self, match: MatchView, words: Words) -> list[Component]:
        if not match.rules.house_rules:
            return []
        return [button(words("house-rules"), actions.house_rules(str(match.id)))]

    def settings_parts(self, settings: ServerSettings, words: Words) -> list[Component | None]:
        in_force = [
            f"{words(f'game-{game}')} ({line})"
            for game, rules in settings.house_rules.items()
            if game in GAMES and (line := house_rules_line(game, rules, words))
        ]
        buttons = (
            button(words(f"game-{game}"), actions.house_rules(game), emoji=SCREENS[game].icon)
            for game, rules in GAMES.items()
            if rules.house_rules
        )
        about = small(words("settings-house-rules-about"))
        return [text(words("settings-house-rules"), about, *in_force), *rows(buttons)]

    async def samples(self, games: SampleGames) -> Samples:
        return samples.screens(games)
