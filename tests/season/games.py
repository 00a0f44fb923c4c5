"""What the counts know about each game. It is taken from the commits in the journal."""

from collections import Counter
from dataclasses import dataclass, field

HOUR = 60 * 60
_FREE_SECONDS = 12 * HOUR


@dataclass
class Played:
    kind: str
    """This is "league" or "tournament"."""
    contest_id: int
    players: list[str]
    began: float
    ended: float | None = None
    stopped: str | None = None
    walkover: bool = False
    winner: str | None = None
    leavers: set[str] = field(default_factory=set)
    absent: set[str] = field(default_factory=set)
    """These players missed their first turn, or three in a row."""
    timed_out: set[str] = field(default_factory=set)
    ahead: set[str] = field(default_factory=set)
    held_up: Counter = field(default_factory=Counter)
    """For each player, this adds up the part of each turn beyond 12 hours."""


class Games:
    """Follow the games of leagues and tournaments from commit to commit."""

    def __init__(self):
        self.ended = []
        self.open = {}
        """This holds the latest commit of each game under way, by its ID."""
        self.downtimes = []
        self._played = {}
        self._turn_began = {}

    @property
    def all(self):
        return [*self.ended, *(self._played[match_id] for match_id in self.open)]

    def read(self, match):
        source, now = match.origin.source, match.changed_at
        if source and match.id not in self._played:
            names = [seat.name for seat in match.seats]
            self._played[match.id] = Played(source.kind, source.id, names, now)
            self.open[match.id], self._turn_began[match.id] = match, now
        if match.id not in self.open:
            return
        game, before = self._played[match.id], self.open[match.id]
        seats = dict(zip(game.players, match.seats, strict=True))
        game.timed_out |= {name for name, seat in seats.items() if seat.missed}
        if before.turn != match.turn or not match.is_open:
            waited = self._served(self._turn_began[match.id], now)
            game.held_up[game.players[before.to_move - 1]] += max(waited - _FREE_SECONDS, 0)
        if (before.turn, before.terms.pace) != (match.turn, match.terms.pace):
            self._turn_began[match.id] = now
        self.open[match.id] = match
        if not match.is_open:
            del self.open[match.id]
            self.ended.append(_ended(game, match, seats))

    def _served(self, began, ended):
        down = sum(max(min(ended, to) - max(began, fro), 0) for fro, to in self.downtimes)
        return ended - began - down


def _ended(game, match, seats):
    ending, position = match.ending, match.position
    game.ended, game.stopped, game.walkover = ending.at, ending.stopped, ending.walkover
    game.winner = game.players[position.winner - 1] if position.winner else None
    game.leavers = {name for name, seat in seats.items() if seat.left}
    allowed = 0 if ending.stopped in ("absent", "deserted") else 2
    game.absent = {name for name, seat in seats.items() if seat.missed > allowed}
    places = dict(zip(game.players, position.places(), strict=True))
    game.ahead = {name for name, place in places.items() if place == min(places.values())}
    return game
