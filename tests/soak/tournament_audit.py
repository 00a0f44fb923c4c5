"""These checks compare a tournament, as the journal recorded it, with the manual's rules."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from rules.features.tournament.entrants import Entrant

LONGEST_WAIT = 10
_SIT_OUT = 120


class Sitting(NamedTuple):
    """This is one game of a tournament.

    `began` and `ended` are a journal entry's number and time.
    """

    people: list[int]
    began: tuple[int, float]
    ended: tuple[int, float] | None = None
    winner: int | None = None
    losers: tuple[int, ...] = ()
    leavers: tuple[int, ...] = ()
    shown: bool = True
    """If the game's board was never shown, its players do not count as having met."""

    def finished(self, match, moment):
        leavers = tuple(seat.user_id for seat in match.seats if seat.left)
        winner, losers = None, leavers
        if match.ending.stopped == "absent":
            losers += (match.seat(match.position.to_move).user_id,)
        elif not (match.ending.stopped or match.ending.walkover):
            winner = match.seat(match.position.winner).user_id
            losers = tuple(one for one in self.people if one != winner)
        result = self._replace(ended=moment, winner=winner, losers=losers, leavers=leavers)
        return result._replace(shown=bool(match.delivery.message_id))


@dataclass
class Night:
    sizes: list[int]
    """These are the numbers of players that a table in this tournament may have."""
    hours: tuple[float, float] = (0, 0)
    sittings: dict[int, Sitting] = field(default_factory=dict)
    presences: list[tuple[float, int, str]] = field(default_factory=list)
    entrants: list[Entrant] = field(default_factory=list)
    """These are the entrants as they were stored at the end."""
    outcome: str | None = None
    podiums: list[str] = field(default_factory=list)


def problems(night, lives):
    if night.outcome != "finished" or not all(each.ended for each in night.sittings.values()):
        yield "a tournament did not finish"
        return
    for user_id, own in _by_person(night).items():
        if any(later.began < earlier.ended for earlier, later in pairwise(own)):
            yield f"{user_id} sat at two tables"
    yield from _scored_once(night)
    yield from _repeated_tables(night)
    if (wait := longest_wait(night, lives)) >= LONGEST_WAIT:
        yield f"a table's worth of free players waited for {wait:.1f} s"


def longest_wait(night, lives):
    """Return the longest wait of people who could have filled a table together.

    Only the time in which the bot was running counts. People who would meet only their last
    opponents could not have filled a table, unless nobody else was active.
    """
    (starts_at, ends_at), longest = night.hours, 0.0
    own_games = _by_person(night)
    active, active_since, busy, free_since = set(), 0, Counter(), {}

    def could_play_since(user_id, at):
        others = sorted(free_since.keys() - {user_id}, key=free_since.get)
        for size in night.sizes:
            for company in combinations(others, size - 1):
                table = {user_id, *company}
                since = max(free_since[one] for one in table)
                if not _is_repeat(table, own_games, at):
                    yield since
                    break
                if table == active:
                    yield max(since, active_since)

    for at, user_id, kind, value in _moments(night):
        if user_id in free_since:
            began = max(min(could_play_since(user_id, at), default=math.inf), starts_at)
            ended = min(at, ends_at)
            served = sum(max(min(ended, to) - max(began, fro), 0) for fro, to in lives)
            longest = max(longest, served)
        if kind == "busy":
            busy[user_id] += value
        elif (value == "in") != (user_id in active):
            active ^= {user_id}
            active_since = at
        if user_id in active and not busy[user_id]:
            free_since.setdefault(user_id, at)
        else:
            free_since.pop(user_id, None)
    return longest


def _moments(night):
    moments = [(at, user_id, "presence", presence) for at, user_id, presence in night.presences]
    for sitting in night.sittings.values():
        for user_id in sitting.people:
            moments.append((sitting.began[1], user_id, "busy", 1))
            if sitting.ended:
                rest = _SIT_OUT * (user_id in sitting.leavers)
                moments.append((sitting.ended[1] + rest, user_id, "busy", -1))
    moments += [(math.inf, each.user_id, "presence", "gone") for each in night.entrants]
    return sorted(moments, key=lambda moment: moment[0])


def _is_repeat(table, own_games, at):
    """Say whether anyone at the table would meet only their last opponents from before `at`."""
    for user_id in table:
        earlier = [s for s in own_games[user_id] if s.shown and s.ended and s.ended[1] <= at]
        if earlier and table <= {*earlier[-1].people}:
            return True
    return False


def _repeated_tables(night):
    own_games = _by_person(night)
    for sitting in night.sittings.values():
        table, at = {*sitting.people}, sitting.began[1]
        presence = {user_id: now for since, user_id, now in night.presences if since < at}
        others = [one for one, now in presence.items() if now == "in" and one not in table]
        if others and _is_repeat(table, own_games, at):
            yield f"{sorted(table)} were seated again while {others} were active"


def rematches(night):
    """Count the games in which someone met an opponent from their previous game."""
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
        yield f"a tournament has {len(night.podiums)} podiums"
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
