"""The engine runs matches of any game. It is given its store and its clock."""

from collections.abc import Callable
from functools import partial
from random import Random

from rules.analysis.analyst import Analyst
from rules.engine.aside import Aside
from rules.engine.deliveries import Deliveries
from rules.engine.downtime import Downtime
from rules.engine.endings import Endings
from rules.engine.fair_play import FairPlay
from rules.engine.lease import Lease
from rules.engine.lobby import Lobbies
from rules.engine.matches import Clock, Matches
from rules.engine.play import Play
from rules.engine.podiums import Podiums
from rules.engine.privacy import Privacy
from rules.engine.restore import reseed
from rules.engine.settings import StoredSettings
from rules.engine.store import Store, Write
from rules.engine.timers import Timers
from rules.engine.turns import Turns
from rules.engine.uptime import Uptime
from rules.games import dice
from rules.match import Match


class Engine:
    """The engine's parts, wired together. It knows no feature: features add themselves."""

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
        self.new_seed = new_seed
        self.store = store
        self.hosting = store.hosting
        self.settings = StoredSettings(store.settings)
        self.matches = Matches(store.matches, clock, [drop_analysis])
        self.podiums = Podiums()
        self.lobby = Lobbies(self.matches, turns, analyst, self.settings, new_seed, self.podiums)
        self.play = Play(self.matches, turns, analyst)
        self.endings = Endings(self.matches, turns, self.lobby)
        self.aside = Aside(self.matches)
        self.uptime = Uptime(store.hosting, clock)
        self.downtime = Downtime(store.hosting, clock)
        self.timers = Timers(
            self.matches, store.matches, turns, self.uptime, self.aside, self.downtime
        )
        self.deliveries = Deliveries(self.matches, store.matches)
        self.privacy = Privacy(self.matches, store, self.lobby, self.endings, self.downtime)
        self.fair_play = FairPlay(store.meetings)
        self.privacy.personal_data.append(self.fair_play)
        self.lease = partial(Lease, store.hosting, clock)
        self.go_on_from_backup = partial(reseed, self.matches, store.hosting, new_seed)
