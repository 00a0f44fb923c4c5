"""The one list of features, and opening the engine that they stand on."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bot.places import cache_dir
from cogs.feature import Feature
from cogs.features.badges.feature import BadgesFeature
from cogs.features.champions.feature import ChampionsFeature
from cogs.features.daily.feature import DailyFeature
from cogs.features.evening.feature import EveningFeature
from cogs.features.house_rules.feature import HouseRulesFeature
from cogs.features.journey.feature import JourneyFeature
from cogs.features.league.feature import LeagueFeature
from cogs.features.lobby_alerts.feature import LobbyAlertsFeature
from cogs.features.pairing.feature import PairingFeature
from cogs.features.play.feature import PlayFeature
from cogs.features.privacy.feature import PrivacyFeature
from cogs.features.profile.feature import ProfileFeature
from cogs.features.rankings.feature import RankingsFeature
from cogs.features.report.feature import ReportFeature
from cogs.features.review.feature import ReviewFeature
from cogs.features.settings.feature import SettingsFeature
from cogs.features.tournament.feature import TournamentFeature
from cogs.features.user_install.feature import UserInstallFeature
from cogs.features.watch_again.feature import WatchAgainFeature
from data.db.database import CannotOpen, Database
from data.db.ledger import Ledger
from data.engine.restore_watch import RestoreWatch
from data.engine.store import open_database, store_on
from data.features.badges import SqlBadges
from data.features.champions import champion_stores
from data.features.daily import daily_stores
from data.features.journey import SqlJourney
from data.features.league import SqlLeagues
from data.features.lobby_alerts import SqlLobbyAlerts
from data.features.pairing import pairing_stores
from data.features.rankings import ranking_stores
from data.features.report import SqlReport
from data.features.tournament import SqlTournaments
from rules.analysis.analyst import Analyst
from rules.engine import Engine
from rules.engine.matches import Clock
from rules.games import GAMES

log = logging.getLogger(__name__)


def features_on(engine: Engine, database: Database, *, strangers: bool = True) -> list[Feature]:
    """The first three are required. The bot runs without any of the others.

    Where several features add buttons to one screen, the buttons stand in this order.
    """
    return [
        PlayFeature(),
        SettingsFeature(),
        PrivacyFeature(),
        EveningFeature(engine),
        ProfileFeature(),
        RankingsFeature(engine, *ranking_stores(database)),
        TournamentFeature(engine, SqlTournaments(database)),
        LeagueFeature(engine, SqlLeagues(database)),
        ChampionsFeature(engine, *champion_stores(database)),
        DailyFeature(engine, *daily_stores(database)),
        BadgesFeature(engine, SqlBadges(database)),
        WatchAgainFeature(),
        ReviewFeature(engine),
        HouseRulesFeature(engine),
        PairingFeature(engine, *pairing_stores(database), strangers),
        JourneyFeature(engine, SqlJourney(database)),
        LobbyAlertsFeature(engine, SqlLobbyAlerts(database)),
        ReportFeature(SqlReport(database)),
        UserInstallFeature(engine),
    ]


@asynccontextmanager
async def running_engine(
    location: str, clock: Clock, ledger: Ledger | None = None, *, strangers: bool = True
) -> AsyncIterator[tuple[Engine, list[Feature]]]:
    """A database that is thrown away afterwards, such as the demo's, needs no ledger."""
    async with AsyncExitStack() as stack:
        database = await open_database(location)
        stack.push_async_callback(database.close)
        analyst = Analyst(cache_dir())
        stack.callback(analyst.close)
        engine = Engine(store_on(database), analyst, clock)
        features = features_on(engine, database, strangers=strangers)
        await _refuse_missing_games(engine, features)
        if ledger is not None:
            watch = RestoreWatch(database, ledger)
            # This comes before the watching, so that a repeated erasure is not recorded as new.
            await _go_on_after_restore(engine, watch)
            await stack.enter_async_context(watch.watching(engine))
        yield engine, features


async def _refuse_missing_games(engine: Engine, features: list[Feature]) -> None:
    stored = await engine.store.matches.games()
    for feature in features:
        stored |= await feature.stored_games()
    if missing := sorted(stored - GAMES.keys()):
        raise CannotOpen(
            f"The database holds games of {', '.join(missing)}, which this version of Stampede "
            "does not have. Run the version that stored them, or restore a backup from before."
        )


async def _go_on_after_restore(engine: Engine, watch: RestoreWatch) -> None:
    if await watch.mark_if_restored():
        log.warning(
            "The database is an older copy than the one last used. "
            "Running games go on from it, unrated and with new dice."
        )
    # This comes first, so that the games which an erased person now leaves are no longer rated.
    await engine.go_on_from_backup()
    if erased := await watch.repeat_erasures(engine.privacy):
        log.info("People erased again, because the restored copy still held them: %d", erased)
