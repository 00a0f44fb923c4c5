"""How a finished game changes its players' ratings. The features decide where those are kept."""

from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from rules.frozen import replace
from rules.match import Match
from rules.match.parts import RatingChange, Status

FIRST_RATING = 1000


class Rating(NamedTuple):
    """The defaults are openskill's. Players see only `rating`."""

    mu: float = 25.0
    sigma: float = 25 / 3
    rating: int = FIRST_RATING


def counted_seats(match: Match) -> list[int]:
    """The people for whom the game counts. A stopped game or a walkover counts only for leavers."""
    if match.status is not Status.FINISHED:
        return []
    for_all = not (match.ending.stopped or match.ending.walkover)
    return [n for n, seat in enumerate(match.seats, 1) if seat.user_id and (seat.left or for_all)]


def place_of(match: Match, seat: int) -> int:
    """In a stopped game, those who left share a place behind all the others."""
    return int(match.seat(seat).left) if match.ending.stopped else match.position.places()[seat - 1]


def new_ratings(match: Match, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """Rate the seats in `before` against each other, and return those for whom the game counts."""
    if len(before) < 2:
        return {}
    places = [place_of(match, seat) for seat in before]
    after = dict(zip(before, rate(list(before.values()), places), strict=True))
    for seat, old in before.items():
        if match.seat(seat).left and after[seat].rating > old.rating:
            # Someone who left must not gain by sharing last place with a stronger leaver.
            after[seat] = old
    return {seat: after[seat] for seat in counted_seats(match) if seat in after}


def with_ratings(match: Match, before: Mapping[int, Rating], after: Mapping[int, Rating]) -> Match:
    """Note the changes on the match, so that its result shows them."""
    changes = {
        n: RatingChange(new.rating, new.rating - before[n].rating) for n, new in after.items()
    }
    return replace(match, ending=replace(match.ending, ratings=changes))


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Work out the new ratings from the places.

    Tied players get the mean of what their shared places would have given each of them. openskill's
    own way with ties can give them less than it gives the players behind them.
    """
    from openskill.models import PlackettLuce

    model, order = PlackettLuce(), sorted(range(len(places)), key=places.__getitem__)

    @cache
    def ranked(seats: tuple[int, ...]) -> dict[int, Any]:
        teams = [[model.rating(ratings[at].mu, ratings[at].sigma)] for at in seats]
        return {at: new for at, (new,) in zip(seats, model.rate(teams), strict=True)}

    rated = []
    for at in range(len(ratings)):
        tied = [other for other in order if places[other] == places[at]]
        first = order.index(tied[0])
        ahead, behind = order[:first], order[first + len(tied) :]
        after = [ranked((*ahead, *tied[n:], *tied[:n], *behind))[at] for n in range(len(tied))]
        mu, sigma = fmean(new.mu for new in after), fmean(new.sigma for new in after)
        # openskill's cautious estimate starts at 0 and moves by ones; players expect chess's scale.
        rating = round(FIRST_RATING + 20 * (mu - 3 * sigma))
        rated.append(Rating(mu, sigma, rating))
    return rated
