"""What a soak leaves to be audited: every commit, every click, and all that was shown."""

import json
from collections import Counter
from dataclasses import dataclass, field

from rules.match import Match
from tests.faults.stage import plain


@dataclass
class Game:
    commits: list[Match] = field(default_factory=list)
    clicks: list[tuple[int, str]] = field(default_factory=list)
    """Who clicked, and the custom_id, with any chosen value after it."""
    shown: set[str] = field(default_factory=set)
    """Every version of its board, as `likeness` gives it."""
    last_shown: str = ""
    place_lost: bool = False
    """Whether its thread was deleted under it."""


@dataclass
class Evidence:
    games: dict[int, Game] = field(default_factory=dict)
    """The latest. Earlier ones were audited as the soak went on, to keep it small."""
    found: list[str] = field(default_factory=list)
    """What was wrong with those."""
    due: Counter = field(default_factory=Counter)
    """The games that ended, for each (server, game, person)."""
    standings: Counter = field(default_factory=Counter)
    """Those that the database counts."""
    log: str = ""
    tiles: dict[str, dict[str, str] | None] = field(default_factory=dict)
    """Each game's markup, or None if its set is not whole. Empty in a soak without tiles."""
    pictures: list[bytes] = field(default_factory=list)
    """Of all the application's emoji."""
    requests: list[Counter] = field(default_factory=list)
    """For each process and second, those that count towards Discord's global limit."""
    lives: list[tuple[float, float]] = field(default_factory=list)
    """From when to when each process served."""
    unsteady: list[tuple[float, float]] = field(default_factory=list)
    """From when to when an outage or a wrong clock, or what followed from one, upset the waits."""
    steps_back: list[tuple[float, float]] = field(default_factory=list)
    """What the clock read just after each, and the seconds that it had lost."""
    nights: list = field(default_factory=list)
    """A `tournament_audit.Night` for each tournament."""
    figures: Counter = field(default_factory=Counter)

    @property
    def steady_lives(self):
        """The lives in which a wait can be judged."""
        return [
            (began, ended)
            for began, ended in self.lives
            if not any(began < to and fro < ended for fro, to in self.unsteady)
        ]


def likeness(components):
    """The controls too: a full board leaves out lines, but its buttons always carry the turn."""
    return json.dumps(plain(components), sort_keys=True, ensure_ascii=False)


def match_of(version):
    """The match of which this is a lobby, a board or a result, if it is one."""
    for control in version.controls:
        action, *args = control["custom_id"].split(":")
        if action in ("start", "move", "log", "rematch"):
            return int(args[0])
    return None
