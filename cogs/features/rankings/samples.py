"""A sample of each screen of the leaderboard, and of a person's results."""

from cogs.features.rankings.actions import Tab
from cogs.features.rankings.screens import leaderboard
from cogs.features.rankings.screens.results import results_page
from cogs.samples import PLAYER, SampleGames, Samples
from cogs.ui.parts import Screen
from rules.features.rankings.leaderboards import Leaderboards
from rules.features.rankings.ratings import Ratings
from rules.features.rankings.skill import Skill
from rules.games import GAMES


async def screens(
    games: SampleGames, ratings: Ratings, boards: Leaderboards, skill: Skill
) -> Samples:
    return {**await _leaderboard(games, boards), "results": await _results(games, ratings, skill)}


async def _leaderboard(games: SampleGames, boards: Leaderboards) -> Samples:
    guild_id, words = games.origin.guild_id, games.words
    game, tab = next(iter(GAMES)), Tab.ALL_TIME
    summaries = [await boards.summary(guild_id, each, PLAYER.id) for each in GAMES]
    names = leaderboard.named(summaries)
    page = await boards.page(boards.ranking(guild_id, game, all_time=True), 1, PLAYER.id)
    return {
        "leaderboard": leaderboard.leaderboard(summaries, names, words),
        "leaderboard's page": leaderboard.page(game, tab, page, names, words, moderator=True),
        "taking off": leaderboard.tidying(game, tab, page, {PLAYER.id}, words),
    }


async def _results(games: SampleGames, ratings: Ratings, skill: Skill) -> Screen:
    guild_id = games.origin.guild_id
    results = [await ratings.of_person(guild_id, game, PLAYER.id, PLAYER.id) for game in GAMES]
    names = {rival.rival_id: rival.rival_name for _, rivals in results for rival in rivals}
    return results_page(
        PLAYER.name, results, names, await skill.summary(guild_id, PLAYER.id), games.words
    )
