"""The async engine: it runs matches of any game on a store, by the clock that it is handed."""

from collections.abc import Callable
from random import Random

from rules import dice
from rules.analysis.analyst import Analyst
from rules.engine.choices import Choices
from rules.engine.chores import Chores
from rules.engine.coach import Coach
from rules.engine.lobby import Lobbies
from rules.engine.matches import Clock, Matches
from rules.engine.play import Play
from rules.engine.privacy import Privacy
from rules.engine.store import Store
from rules.engine.timers import Timers
from rules.engine.turns import Turns
from rules.engine.uptime import Uptime


class Engine:
    """The engine's parts, wired together."""

    def __init__(
        self,
        store: Store,
        analyst: Analyst,
        clock: Clock,
        new_seed: Callable[[], str] = dice.new_seed,
        rng: Random | None = None,
    ) -> None:
        self.store = store
        self.clock = clock
        self.matches = Matches(store, clock)
        self.coach = Coach(self.matches, analyst)
        turns = Turns(self.coach, clock, rng or Random())
        self.lobby = Lobbies(self.matches, turns, self.coach, new_seed)
        self.play = Play(self.matches, turns)
        self.uptime = Uptime(store.hosting, clock)
        self.timers = Timers(self.matches, turns, self.uptime)
        self.choices = Choices(store.community)
        self.chores = Chores(self.matches)
        self.privacy = Privacy(self.matches, self.lobby, self.play)
