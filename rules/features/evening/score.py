"""What the end of a round does to the evening's score and to its queue."""

from rules.frozen import replace
from rules.match import Match, MatchView
from rules.match.parts import Person, Score, Seat, Series, Status

_MOST_SCORES = 30
"""If more people than this come and go, those who have gone with the fewest wins are forgotten."""


def is_among_friends(match: Match | MatchView) -> bool:
    """Whether the players chose each other. A game alone against computers is no evening."""
    if match.origin.organised or match.origin.own_boards:
        return False
    people = len(match.seats) - match.computers + len(match.lobby.invited)
    return people > 1 or match.series.played > 0


def winner_of(series: Series) -> Score | None:
    """Who has won the whole evening, if anybody has."""
    return next((each for each in series.scores if 0 < series.first_to <= each.wins), None)


def after_round(match: Match) -> Match:
    """Count the win, and queue those who play on: the winner first, and the losers last."""
    if match.status is not Status.FINISHED or not is_among_friends(match):
        return match
    series, winner, places = match.series, match.position.winner, match.position.places()
    people = {
        number: Person(seat.user_id, seat.name, seat.language)
        for number, seat in enumerate(match.seats, 1)
        if seat.user_id
    }
    staying = [number for number in people if not _has_gone(match.seat(number))]
    staying.sort(key=lambda number: places[number - 1])
    ahead = [people[number] for number in staying if winner in (number, None)]
    behind = [people[number] for number in staying if winner not in (number, None)]
    queue = (*ahead, *series.queue, *behind)

    scores = {score.person.id: score for score in series.scores}
    for number, person in people.items():
        was = scores.get(person.id, Score(person))
        has_won = number == winner and was_contested(match)
        scores[person.id] = replace(was, person=person, wins=was.wins + has_won)
    ranked = sorted(scores.values(), key=lambda score: -score.wins)
    kept = [s for at, s in enumerate(ranked) if at < _MOST_SCORES or s.person in queue]
    series = replace(series, played=series.played + 1, scores=tuple(kept), queue=queue)
    return replace(match, series=series)


def was_contested(match: Match | MatchView) -> bool:
    """A win is no win if all of the opponents were gone before their first move."""
    losers = (s for number, s in enumerate(match.seats, 1) if number != match.position.winner)
    return not all(seat.unconfirmed and seat.left for seat in losers)


def _has_gone(seat: Seat) -> bool:
    """Someone who resigns has only given up the round. Someone who ran out of time has gone."""
    return seat.left and seat.may_be_away
