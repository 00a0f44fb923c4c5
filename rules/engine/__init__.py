"""The async engine: it runs matches of any game on a store, by the clock that it is handed."""

from collections.abc import Callable
from functools import partial
from random import Random

from rules import dice
from rules.analysis.analyst import Analyst
from rules.engine.archive import Archive
from rules.engine.arenas import Arenas
from rules.engine.aside import Aside
from rules.engine.daily import Daily, DailyPosts
from rules.engine.deliveries import Deliveries
from rules.engine.director import Director
from rules.engine.downtime import Downtime
from rules.engine.endings import Endings
from rules.engine.leaderboards import Leaderboards
from rules.engine.lease import Lease
from rules.engine.lobby import Lobbies
from rules.engine.match import Match
from rules.engine.matches import Clock, Matches
from rules.engine.notices import Notices
from rules.engine.play import Play
from rules.engine.privacy import Privacy
from rules.engine.ratings import Ratings
from rules.engine.restore import reseed
from rules.engine.settings import StoredSettings
from rules.engine.skill import Skill
from rules.engine.store import Store, Write
from rules.engine.timers import Timers
from rules.engine.turns import Turns
from rules.engine.uptime import Uptime


class Engine:
    """The engine's parts, wired together. Only they reach matches and people in the store."""

    def __init__(
        self,
        store: Store,
        analyst: Analyst,
        clock: Clock,
        new_seed: Callable[[], str] = dice.new_seed,
        rng: Random | None = None,
    ) -> None:
        async def drop_analysis(match: Match) -> tuple[Match, list[Write]]:
            analyst.forget(match.id)
            return match, []

        turns = Turns(analyst, clock, rng or Random())
        self.clock = clock
        self.analyst = analyst
        self.hosting = store.hosting
        self.settings = StoredSettings(store.community)
        self.ratings = Ratings(store.community)
        self.leaderboards = Leaderboards(store.leaderboards, clock)
        self.skill = Skill(store.skill, store.matches, analyst)
        listeners = [self.ratings.count, self.leaderboards.count, self.skill.count, drop_analysis]
        self.matches = Matches(store.matches, clock, listeners)
        self.lobby = Lobbies(self.matches, turns, analyst, self.settings, new_seed)
        self.play = Play(self.matches, turns, analyst)
        self.endings = Endings(self.matches, turns, self.lobby)
        self.archive = Archive(self.matches, store.matches, analyst)
        self.aside = Aside(self.matches)
        uptime = Uptime(store.hosting, clock)
        self.timers = Timers(self.matches, store.matches, turns, uptime, self.aside)
        self.deliveries = Deliveries(self.matches, store.matches)
        self.notices = Notices(store.notices, self.matches)
        downtime = Downtime(store.hosting, clock)
        self.daily = Daily(store.daily, clock, downtime)
        self.daily_posts = DailyPosts(store.daily, clock, downtime)
        self.arenas = Arenas(store.arenas, clock, self.settings)
        self.director = Director(
            store.arenas, self.arenas, self.matches, self.lobby, self.endings, self.settings, uptime
        )
        self.matches.listeners.append(self.director.count)
        keepers = self.leaderboards, self.notices, self.daily, self.skill, self.arenas
        self.privacy = Privacy(self.matches, store, self.lobby, self.endings, keepers, downtime)
        self.lease = partial(Lease, store.hosting, clock)
        self.go_on_from_backup = partial(reseed, self.matches, store.hosting, new_seed)
