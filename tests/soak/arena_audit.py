"""The soak's checks on an arena, from the journal and by the manual's rules."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rules.arena import Entrant

LONGEST_WAIT = 10
_SIT_OUT = 120


class Sitting(NamedTuple):
    """One game of an arena. Its moments are the journal's: a number and a time."""

    people: list[int]
    began: tuple[int, float]
    ended: tuple[int, float] | None = None
    winner: int | None = None
    losers: tuple[int, ...] = ()
    leavers: tuple[int, ...] = ()

    def finished(self, match, moment):
        leavers = tuple(seat.user_id for seat in match.seats if seat.left)
        # Each turn begins with the count one higher, and so does the ending.
        walkover = len(match.people) == 1 and match.turn - 2 <= 5 * len(match.seats)
        winner, losers = None, leavers
        if match.ending.stopped == "absent":
            losers += (match.seat(match.position.to_move).user_id,)
        elif not (match.ending.stopped or walkover):
            winner = match.seat(match.position.winner).user_id
            losers = tuple(one for one in self.people if one != winner)
        return self._replace(ended=moment, winner=winner, losers=losers, leavers=leavers)


@dataclass
class Night:
    least: int
    """How many fill a table."""
    hours: tuple[float, float] = (0, 0)
    sittings: dict[int, Sitting] = field(default_factory=dict)
    presences: list[tuple[float, int, str]] = field(default_factory=list)
    entrants: list[Entrant] = field(default_factory=list)
    """As they were stored in the end."""
    outcome: str | None = None
    podiums: list[str] = field(default_factory=list)


def problems(night, lives):
    if night.outcome != "finished" or not all(each.ended for each in night.sittings.values()):
        yield "an arena did not finish"
        return
    for user_id, own in _by_person(night).items():
        if any(later.began < earlier.ended for earlier, later in pairwise(own)):
            yield f"{user_id} sat at two tables"
    yield from _scored_once(night)
    if (wait := longest_wait(night, lives)) >= LONGEST_WAIT:
        yield f"a table's worth of free players waited for {wait:.1f} s"


def longest_wait(night, lives):
    """Of any who could have filled a table together, counting the time that the bot served."""
    (starts_at, ends_at), longest = night.hours, 0.0
    moments = [(at, user_id, "presence", presence) for at, user_id, presence in night.presences]
    for sitting in night.sittings.values():
        for user_id in sitting.people:
            moments.append((sitting.began[1], user_id, "busy", 1))
            if sitting.ended:
                rest = _SIT_OUT * (user_id in sitting.leavers)
                moments.append((sitting.ended[1] + rest, user_id, "busy", -1))
    moments += [(math.inf, each.user_id, "presence", "gone") for each in night.entrants]
    present, busy, free_since = {}, Counter(), {}
    for at, user_id, kind, value in sorted(moments, key=lambda moment: moment[0]):
        if kind == "busy":
            busy[user_id] += value
        else:
            present[user_id] = value == "in"
        if present.get(user_id) and not busy[user_id]:
            free_since.setdefault(user_id, at)
        elif since := free_since.pop(user_id, None):
            company = sorted(free_since.values())[: night.least - 1]
            if len(company) == night.least - 1:
                began, ended = max(since, *company, starts_at), min(at, ends_at)
                served = sum(max(min(ended, to) - max(began, fro), 0) for fro, to in lives)
                longest = max(longest, served)
    return longest


def rematches(night):
    """The games in which someone met an opponent of their game before."""
    return len(
        {
            later.began
            for own in _by_person(night).values()
            for earlier, later in pairwise(own)
            if len({*earlier.people} & {*later.people}) > 1
        }
    )


def _scored_once(night):
    own_games = _by_person(night)
    for entrant in night.entrants:
        counted = [
            s for s in own_games[entrant.user_id] if entrant.user_id in (s.winner, *s.losers)
        ]
        won = [sitting.winner == entrant.user_id for sitting in counted]
        points = sum(2 + before for before, this in pairwise([False, *won]) if this)
        stored, due = (entrant.points, entrant.wins, entrant.games), (points, sum(won), len(won))
        if stored != due:
            yield f"{entrant.user_id} has the points, wins and games {stored}, not {due}"
    scorers = [each for each in night.entrants if each.points and each.presence != "removed"]
    if len(night.podiums) != bool(scorers):
        yield f"an arena has {len(night.podiums)} podiums"
    elif scorers:
        best = min(scorers, key=lambda each: (-each.points, each.games, each.scored_at))
        if best.place != 1 or f"🥇 **{best.name}**" not in night.podiums[0]:
            yield f"{best.name} is not the champion"


def _by_person(night):
    found = defaultdict(list)
    for sitting in sorted(night.sittings.values(), key=lambda each: each.began):
        for user_id in sitting.people:
            found[user_id].append(sitting)
    return found
