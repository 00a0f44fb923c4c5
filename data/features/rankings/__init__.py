"""The queries behind ratings, the leaderboard and a person's statistics."""

from data.db.database import Database
from data.features.rankings.leaderboards import SqlLeaderboards
from data.features.rankings.months import SqlMonths
from data.features.rankings.ratings import SqlRatings
from data.features.rankings.skill import SqlSkill


def ranking_stores(database: Database) -> tuple[SqlRatings, SqlLeaderboards, SqlSkill, SqlMonths]:
    return SqlRatings(database), SqlLeaderboards(database), SqlSkill(database), SqlMonths(database)
