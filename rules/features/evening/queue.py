"""The queue for a seat: in a lobby, during a round and between rounds."""

from rules.features.evening.score import is_among_friends
from rules.frozen import replace
from rules.match import Match, MatchView
from rules.match.parts import Person, Seat
from rules.refusal import Refusal

MOST_WAITING = 10
"""How many people may queue, beyond those for whom the next round has seats."""


def takes_newcomers(match: Match | MatchView) -> bool:
    """A challenge or an invitation is for certain people, so nobody else can queue for it."""
    return is_among_friends(match) and not (match.origin.challenge or match.lobby.invited)


def queued(match: Match, person: Person) -> Match:
    """Add someone to the queue. Between rounds, they go ahead of those who have just lost."""
    series, seat = match.series, match.seat_of(person.id)
    if person.id in series.queued_ids:
        raise Refusal("evening-queued")
    if seat and match.is_open:
        raise Refusal("evening-playing")
    if not (seat or takes_newcomers(match)):
        raise Refusal("evening-private")
    if person.id in series.barred:
        raise Refusal("removed")
    if len(series.queue) >= MOST_WAITING + (0 if match.is_open else match.rules.seats[-1]):
        raise Refusal("evening-queue-full", count=MOST_WAITING)
    queue = [*series.queue, person]
    if not match.is_open and (winner := match.position.winner):
        queue.sort(key=lambda each: {winner: 0, None: 1}.get(match.seat_of(each.id), 2))
    return replace(match, series=replace(series, queue=tuple(queue)))


def unqueued(match: Match, user_id: int) -> Match:
    if user_id not in match.series.queued_ids:
        playing = match.is_open and user_id in match.people
        raise Refusal("evening-under-way" if playing else "evening-not-queued")
    return replace(match, series=match.series.unqueued(user_id))


def instead_of_seat(lobby: Match, person: Person) -> Match | None:
    return queued(lobby, person) if takes_newcomers(lobby) else None


def moved_up(lobby: Match) -> Match:
    """Give a lobby's free seat to whoever is first in the queue."""
    series = replace(lobby.series, barred=lobby.lobby.removed)
    if lobby.has_room and series.queue:
        person = series.queue[0]
        # They asked to play later, and the terms may have changed since, so they are unconfirmed.
        seat = Seat(lobby.free_pieces[0], person.id, person.name, person.language, unconfirmed=True)
        lobby, series = replace(lobby, seats=(*lobby.seats, seat)), series.unqueued(person.id)
    return replace(lobby, series=series)
