"""The leaderboard's screens, and a lobby's notice."""

from cogs.actions import Tab
from cogs.screens import leaderboard
from cogs.screens.notices import lobby_notice
from cogs.screens.parts import Screen
from cogs.words import Words
from rules.engine import Engine
from rules.engine.parts import Origin, Person
from rules.games import GAMES


async def screens(engine: Engine, origin: Origin, words: Words) -> list[tuple[str, Screen]]:
    """Once games have been played there."""
    boards, game, tab = engine.leaderboards, next(iter(GAMES)), Tab.ALL_TIME
    summaries = [await boards.summary(origin.guild_id, each, 1) for each in GAMES]
    names = leaderboard.named(summaries)
    page = await boards.page(boards.ranking(origin.guild_id, game, all_time=True), 1, 1)
    lobby = await engine.lobby.open(origin, game, Person(1, "Player 1"))
    await engine.lobby.cancel(lobby.id, 1)
    return [
        ("leaderboard", leaderboard.leaderboard(summaries, names, words)),
        ("leaderboard's page", leaderboard.page(game, tab, page, names, words, moderator=True)),
        ("taking off", leaderboard.tidying(game, tab, page, {1}, words)),
        ("lobby notice", lobby_notice(lobby.seen_by(None), [1])),
    ]
