"""Build the engine and the store with every feature, so that tests can reach each by name."""

import time
from types import SimpleNamespace

from bot.wiring import features_on
from cogs.board.board import board
from cogs.features.badges.feature import BadgesFeature
from cogs.features.champions.feature import ChampionsFeature
from cogs.features.daily.feature import DailyFeature
from cogs.features.league.feature import LeagueFeature
from cogs.features.lobby_alerts.feature import LobbyAlertsFeature
from cogs.features.pairing.feature import PairingFeature
from cogs.features.rankings.feature import RankingsFeature
from cogs.features.tournament.feature import TournamentFeature
from data.engine.store import store_on
from data.features.badges import SqlBadges
from data.features.champions import champion_stores
from data.features.daily import daily_stores
from data.features.journey import SqlJourney
from data.features.league import SqlLeagues
from data.features.lobby_alerts import SqlLobbyAlerts
from data.features.pairing import pairing_stores
from data.features.rankings import ranking_stores
from data.features.tournament import SqlTournaments
from rules.engine import Engine


def all_stores(database):
    ratings, leaderboards, skill, months = ranking_stores(database)
    podiums, _, roles = champion_stores(database)
    daily, practice, reminders = daily_stores(database)
    searches, pairing_people, strengths = pairing_stores(database)
    engine = WiredEngine(store_on(database), database, None, time.time)
    return SimpleNamespace(
        erase=engine.privacy.erase,
        erase_servers=engine.privacy.erase_servers,
        **store_on(database)._asdict(),
        ratings=ratings,
        leaderboards=leaderboards,
        skill=skill,
        months=months,
        podiums=podiums,
        roles=roles,
        searches=searches,
        pairing_people=pairing_people,
        strengths=strengths,
        badges=SqlBadges(database),
        daily=daily,
        practice=practice,
        reminders=reminders,
        journey=SqlJourney(database),
        alerts=SqlLobbyAlerts(database),
        leagues=SqlLeagues(database),
        tournaments=SqlTournaments(database),
    )


class WiredEngine(Engine):
    def __init__(self, store, database, *args):
        super().__init__(store, *args)
        self.features = features_on(self, database)
        by_type = {type(feature): feature for feature in self.features}
        self.ratings = by_type[RankingsFeature].ratings
        self.leaderboards = by_type[RankingsFeature].leaderboards
        self.months = by_type[RankingsFeature].months
        self.titles = by_type[ChampionsFeature].titles
        self.podium_posts = by_type[ChampionsFeature].posts
        self.pairing = by_type[PairingFeature]
        self.badges = by_type[BadgesFeature].badges
        self.tournaments = by_type[TournamentFeature].tournaments
        self.scheduler = by_type[TournamentFeature].scheduler
        self.league = by_type[LeagueFeature]
        self.daily = by_type[DailyFeature].daily
        self.practice = by_type[DailyFeature].practice
        self.reminders = by_type[DailyFeature].reminders
        self.daily_posts = by_type[DailyFeature].posts
        self.alerts = by_type[LobbyAlertsFeature].alerts


FEATURES = WiredEngine(store_on(None), None, None, None).features
"""These features serve only to draw screens, which needs neither a database nor a clock."""


def full_board(match, pick="", tiles=None):
    """Return the board as players get it, with all that the features add."""
    return board(match, pick, tiles, FEATURES)
