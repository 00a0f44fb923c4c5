"""The evidence is what a soak leaves to be audited: every commit, click and board shown."""

import json
from collections import Counter
from dataclasses import dataclass, field

from rules.match import Match
from tests.faults.stage import plain


@dataclass
class Game:
    commits: list[Match] = field(default_factory=list)
    clicks: list[tuple[int, str]] = field(default_factory=list)
    """Each click is the person's ID and the custom_id, with any chosen value after it."""
    shown: set[str] = field(default_factory=set)
    """This holds every version of the game's board, as `likeness` gives it."""
    last_shown: str = ""
    place_lost: bool = False
    """This says whether the game's thread was deleted while it was being played."""


@dataclass
class Evidence:
    games: dict[int, Game] = field(default_factory=dict)
    """Only the latest games are here. Earlier ones were audited and dropped, to save memory."""
    found: list[str] = field(default_factory=list)
    """These are the problems found in the games that were already audited."""
    due: Counter = field(default_factory=Counter)
    """This counts the games that ended, for each (server, game, person)."""
    standings: Counter = field(default_factory=Counter)
    """This counts the same games according to the standings in the database."""
    log: str = ""
    tiles: dict[str, dict[str, str] | None] = field(default_factory=dict)
    """Each game has its tiles' markup, or None if some are missing. It is empty without tiles."""
    pictures: list[bytes] = field(default_factory=list)
    """These are the pictures of all the application's emoji."""
    requests: list[Counter] = field(default_factory=list)
    """This counts the requests under Discord's global limit, for each process and second."""
    lives: list[tuple[float, float]] = field(default_factory=list)
    """These are the times at which each bot process began and stopped serving."""
    unsteady: list[tuple[float, float]] = field(default_factory=list)
    """In these periods an outage or a wrong clock, or its aftermath, distorted the waits."""
    steps_back: list[tuple[float, float]] = field(default_factory=list)
    """Each step back of the clock is the time that it showed afterwards and the seconds it lost."""
    nights: list = field(default_factory=list)
    """This holds a `tournament_audit.Night` for each tournament."""
    leagues: list = field(default_factory=list)
    """Each league is its seasons, its games and the texts of its podiums."""
    figures: Counter = field(default_factory=Counter)

    @property
    def steady_lives(self):
        """Return the lifetimes of the processes that no outage or wrong clock disturbed."""
        return [
            (began, ended)
            for began, ended in self.lives
            if not any(began < to and fro < ended for fro, to in self.unsteady)
        ]


def likeness(components):
    """Return a board as text that can be compared with another.

    The controls are included, because two turns can look alike but their buttons carry the turn.
    """
    return json.dumps(plain(components), sort_keys=True, ensure_ascii=False)


def match_of(version):
    """Return the ID of the match whose lobby, board or result this message is, or else None."""
    for control in version.controls:
        action, *args = control["custom_id"].split(":")
        if action in ("start", "move", "describe", "rematch"):
            return int(args[0])
    return None
