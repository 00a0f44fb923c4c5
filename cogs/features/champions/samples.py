"""The champions' screens, at their fullest."""

from cogs.features.champions.podium import MOST_NAMED, podium_picture, podium_post
from cogs.features.champions.role_checks import Obstacle
from cogs.features.champions.screens import Overview, champions_panel
from cogs.samples import SampleGames, Samples
from rules.engine.podiums import Podium, Winner
from rules.features.champions.titles import MONTH
from rules.games import GAMES
from rules.match.parts import Source


async def screens(games: SampleGames) -> Samples:
    origin, words = games.origin, games.words
    winners = [Winner(n, n, f"Player {n}", 30 - 6 * n, 15 - 3 * n, 15) for n in (1, 2, 3)]
    winners += (winners[-1]._replace(name=f"Player {n}") for n in range(4, MOST_NAMED + 4))
    podium = Podium(Source(MONTH, 202612), origin.guild_id, next(iter(GAMES)), 0, winners)
    picture = await podium_picture(games.engine.analyst, podium, words)
    overview = Overview(
        dict.fromkeys(GAMES, winners[:1]), role_id=1, obstacle=Obstacle.DELETED, left=["Player 1"]
    )
    return {
        "podium": podium_post(podium, picture, words),
        "champions' panel": champions_panel(overview, words),
    }
