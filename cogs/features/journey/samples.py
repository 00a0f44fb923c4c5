"""One of each of the Journey's screens, for the first level of each game."""

from cogs.features.journey.screens.level import board, board_described, more_panel
from cogs.features.journey.screens.map import journey_map, map_described
from cogs.features.journey.screens.result import result_described, result_screen
from cogs.features.journey.screens.retry import costliest_of, retry_described, retry_screen
from cogs.samples import PLAYER, SampleGames, Samples
from rules.features.journey.attempt import Attempt
from rules.features.journey.levels import levels_of
from rules.features.journey.progress import Progress, Visit, fingerprint
from rules.features.journey.stars import NO_STARS, Mistake, Result, Stars

_SEED = "00" * 32


def screens(games: SampleGames) -> Samples:
    found: Samples = {}
    for game in games.by_name.values():
        for level in levels_of(game.name)[:1]:
            attempt = Attempt(level, _SEED)
            begun = Visit(level.id, NO_STARS, 1, fingerprint(level), _SEED, (), None, 0)
            while not attempt.is_over:
                attempt.choose(attempt.state.legal()[0])
            # These figures are made up, since a sample needs only the shape of the screen.
            result = Result(Stars.WON, len(attempt.presses), 1, (Mistake(0, 0.2),))
            ended = begun._replace(stars=result.stars, chosen=tuple(attempt.chosen), result=result)
            progress, tiles = Progress({level.id: ended}), game.tiles
            retry = costliest_of(ended, 1)
            found |= game.named(
                {
                    "Journey's map": journey_map(game.name, progress, games.words, tiles),
                    "Journey's map described": map_described(game.name, progress, games.words),
                    "level": board(begun, PLAYER, tiles),
                    "level described": board_described(begun, PLAYER),
                    "level's More": more_panel(begun, PLAYER),
                    "level's result": result_screen(ended, result, PLAYER, (), tiles),
                    "level's costliest move": retry_screen(retry, PLAYER, tiles),
                    "level's costliest move described": retry_described(retry, PLAYER),
                    "level's result described": result_described(ended, result, PLAYER),
                }
            )
    return found
