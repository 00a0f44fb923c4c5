"""A sample of each page of the house-rules panel."""

from cogs.features.house_rules.screens.panel import house_panel
from cogs.features.house_rules.screens.trial import trial_panel
from cogs.features.house_rules.screens.variants import variants_panel
from cogs.samples import SampleGames, Samples
from rules.engine.preferences import Variant
from rules.features.house_rules import Trial, plans
from rules.games import GAMES
from rules.games.variant_code import code_of
from rules.playtest.compare import ENOUGH_GAMES
from rules.playtest.lab import playtest


def screens(games: SampleGames) -> Samples:
    found: Samples = {}
    for game in games.by_name.values():
        found |= game.named(_of_game(game.name, games))
    return found


def _of_game(game: str, games: SampleGames) -> Samples:
    words, saved = games.words, [Variant(game, "Classic", code_of(game, {}))]
    wanted = plans(game, {}, GAMES[game].seats[0], games.engine.analyst.cache_dir)
    tried = Trial(*[playtest(plan._replace(games=ENOUGH_GAMES)) for plan in wanted])
    return {
        "house rules": house_panel(game, game, {}, words),
        "variants": variants_panel(game, game, {}, saved, words, manager=True),
        "Test this": trial_panel(tried, tried, words),
    }
