"""How ratings, the leaderboard and a person's results plug in."""

from collections.abc import Sequence

from cogs.cog import Cog, Services
from cogs.feature import Feature
from cogs.features.rankings import samples
from cogs.features.rankings.leaderboard import Leaderboard
from cogs.features.rankings.month_end import MonthEnd
from cogs.features.rankings.results import Results
from cogs.features.rankings.screens.results import profile_lines
from cogs.hooks import ProfileLine
from cogs.samples import SampleGames, Samples
from cogs.ui.words import Words
from rules.engine import Engine
from rules.engine.fair_play import GAMES_A_DAY
from rules.engine.walkover import LEAST_TURNS
from rules.features.rankings.leaderboards import (
    EARLY_LEAVERS,
    MET_TOO_OFTEN,
    Leaderboards,
    LeaderboardStore,
)
from rules.features.rankings.months import Months, MonthStore
from rules.features.rankings.ratings import Ratings, RatingStore
from rules.features.rankings.skill import Skill, SkillStore
from rules.match import MatchView
from rules.match.parts import NO_SERVER


class RankingsFeature(Feature):
    def __init__(
        self,
        engine: Engine,
        ratings: RatingStore,
        leaderboards: LeaderboardStore,
        skill: SkillStore,
        months: MonthStore,
    ) -> None:
        self.ratings = Ratings(ratings)
        self.leaderboards = Leaderboards(leaderboards, engine.clock, engine.fair_play)
        self.skill = Skill(skill, engine.store.matches, engine.analyst)
        self.months = Months(months, leaderboards, engine.podiums, engine.downtime)
        # The leaderboards count a game for those whom the ratings have counted, so they come later.
        for part in (self.ratings, self.leaderboards, self.skill, self.months):
            engine.matches.listeners.append(part.on_match_end)
            engine.privacy.personal_data.append(part)

    def cogs(self, services: Services) -> list[Cog]:
        return [
            Leaderboard(services, self.ratings, self.leaderboards),
            Results(services, self.ratings, self.skill),
            MonthEnd(services, self.months),
        ]

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        if match.ending.walkover and match.origin.guild_id != NO_SERVER:
            return [words("result-walkover", turns=LEAST_TURNS)]
        lines = []
        if match.ending.notes.get(EARLY_LEAVERS):
            lines.append(words("result-early-leavers", turns=LEAST_TURNS))
        if match.ending.notes.get(MET_TOO_OFTEN):
            lines.append(words("result-over-daily-limit", games=GAMES_A_DAY))
        return lines

    async def server_profile_lines(
        self, guild_id: int, user_id: int, words: Words
    ) -> list[ProfileLine]:
        return profile_lines(await self.ratings.on_server(guild_id, user_id), words)

    async def ratings_of(self, guild_id: int, game: str, user_ids: Sequence[int]) -> dict[int, int]:
        return await self.ratings.of_people(guild_id, game, user_ids)

    def more_help_lines(self, words: Words) -> list[str]:
        return [words("help-leaderboard")]

    async def samples(self, games: SampleGames) -> Samples:
        return await samples.screens(games, self.ratings, self.leaderboards, self.skill)
