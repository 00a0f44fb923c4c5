"""The storage of podiums, their posts, and the champion's role."""

from data.db.database import Database
from data.features.champions.podiums import SqlPodiums
from data.features.champions.posts import SqlPodiumPosts
from data.features.champions.roles import SqlRoles


def champion_stores(database: Database) -> tuple[SqlPodiums, SqlPodiumPosts, SqlRoles]:
    return SqlPodiums(database), SqlPodiumPosts(database), SqlRoles(database)
