"""Who plays the next round, and who moves first in it."""

from random import Random

from rules.engine.lobby import WAITED_SECONDS
from rules.features.evening.score import winner_of
from rules.frozen import replace
from rules.games import dice
from rules.games.game import Level
from rules.match import Match, MatchView
from rules.match.parts import Person, Score, Seat, Series
from rules.refusal import Refusal


def next_up(result: Match | MatchView) -> tuple[Person, ...]:
    """The people who would play if the next round began now."""
    return result.series.queue[: result.rules.seats[-1]]


def seated(empty: Match, result: Match, starter_id: int) -> Match:
    """Fill the table of the round that follows `result`. `starter_id` has asked for it."""
    series = _handed_on(result)
    seats = _seats(result, starter_id)
    if len(seats) < result.rules.seats[0]:
        raise Refusal("evening-too-few")
    match = replace(empty, seats=tuple(seats), series=series)

    # The opening draw picks a seat, as in any game. Whoever has gone longest without the first
    # move is given that seat, so the dice and the game's record need no exception.
    moved_first = {score.person.id: score.moved_first for score in series.scores}
    opener = min((s for s in seats if s.user_id), key=lambda s: moved_first.get(s.user_id or 0, 0))
    seats.remove(opener)
    seats.insert(first_seat(match) - 1, opener)
    match = replace(match, seats=tuple(seats))

    is_late = empty.changed_at > result.ending.at + WAITED_SECONDS
    return match.with_start_ping(
        [
            number
            for number, seat in enumerate(seats, 1)
            if seat.unconfirmed and (is_late or not result.seat_of(seat.user_id or 0))
        ]
    )


def first_seat(match: Match) -> int:
    """The seat to which this match's dice give the first move, not counting any set-up."""
    rules, rng, number = match.rules, Random(0), 1
    state = rules.start(len(match.seats), match.terms.house_rules)
    while state.to_move is None or (rules.in_set_up and rules.in_set_up(state)):
        if chances := state.chances():
            step = dice.draw(match.dice.seed, number, chances)
        else:
            step = rules.simple_players[Level.EASY](state.view(state.to_move), rng)
        state, number = state.apply(step)[0], number + 1
    return int(state.to_move)


def _handed_on(result: Match) -> Series:
    """The evening as the next round finds it. After somebody has won it, the score starts anew."""
    series, opener_id = result.series, result.seat(first_seat(result)).user_id
    scores = tuple(
        Score(
            score.person,
            wins=0 if winner_of(series) else score.wins,
            moved_first=series.played if score.person.id == opener_id else score.moved_first,
        )
        for score in series.scores
        if score.person.id in series.queued_ids or not winner_of(series)
    )
    known = {score.person.id for score in scores}
    scores += tuple(Score(person) for person in next_up(result) if person.id not in known)
    return replace(series, scores=scores, queue=series.queue[len(next_up(result)) :], next_id=None)


def _seats(result: Match, starter_id: int) -> list[Seat]:
    """Everyone keeps their piece. Computers play on in the seats that no person needs."""
    people = next_up(result)
    computers = [Seat(s.piece, level=s.level, rival=s.rival) for s in result.seats if s.level]
    computers = computers[: result.rules.seats[-1] - len(people)]
    pieces = {p.id: result.seat(number).piece for p in people if (number := result.seat_of(p.id))}
    taken = {*pieces.values(), *(seat.piece for seat in computers)}
    free = (piece for piece in result.rules.pieces if piece not in taken)
    seats = []
    for each in people:
        seat = Seat(pieces.get(each.id) or next(free), each.id, each.name, each.language)
        seats.append(replace(seat, unconfirmed=each.id != starter_id))
    return seats + computers
