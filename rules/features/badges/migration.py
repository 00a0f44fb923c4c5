"""The tests of Migration's badges. Those that take a review need the solver."""

from rules.analysis.results import Review
from rules.features.badges.played import Played
from rules.games.game import Level
from rules.games.migration.board import RIVER
from rules.games.migration.state import POINTS_TO_CROSS

_LEAST_CHOICES = 10
"""With fewer choices that mattered, a game without a mistake would be luck."""


def comeback(played: Played, review: Review) -> bool:
    return played.won and min(_chances(played, review)) < 0.1


def rollercoaster(played: Played, review: Review) -> bool:
    chances = _chances(played, review)
    high = next((at for at, chance in enumerate(chances) if chance > 0.75), None)
    return played.won and high is not None and min(chances[high:]) < 0.25


def steady(played: Played, review: Review) -> bool:
    careful = all(cost < 0.02 for cost in _mistakes(played, review))
    return played.won and careful and _chose_often(played, review)


def flawless(played: Played, review: Review) -> bool:
    return played.played_out and _chose_often(played, review) and not _mistakes(played, review)


def giant_slayer(played: Played) -> bool:
    return played.won and played.unaided and Level.HARD in played.computers


def crocodile(played: Played) -> bool:
    dunkings = sum(
        any(event.kind == "river" and event.seat != played.seat for event in moment.events)
        for moment in played.moments
        if moment.before.to_move == played.seat
    )
    return played.won and dunkings >= 6


def soaked(played: Played) -> bool:
    return played.won and len(played.events("river")) >= 6


def rain_dancer(played: Played) -> bool:
    return played.won and len(played.events("rains")) >= 2


def lucky_hooves(played: Played) -> bool:
    outcomes = "".join("+" if each.word == "gain" else "-" for each in played.events("wild"))
    return "+++" in outcomes


def photo_finish(played: Played) -> bool:
    other, finish = played.end.herd[2 - played.seat], len(played.end.track) - 1
    ready = other.points >= POINTS_TO_CROSS
    return _reached_finish(played) and ready and finish - other.square == 1


def dust(played: Played) -> bool:
    other = played.end.herd[2 - played.seat]
    return _reached_finish(played) and played.end.track[: other.square].count(RIVER) <= 1


def last_light(played: Played) -> bool:
    if not (played.won and played.events("night")):
        return False
    last_turn = [position for position in played.positions if position.to_move][-1]
    return bool(last_turn.lead()[0] != played.seat)


def _reached_finish(played: Played) -> bool:
    return played.won and not played.events("night")


def _chances(played: Played, review: Review) -> list[float]:
    return [odds[played.seat - 1] for odds in review.curve]


def _mistakes(played: Played, review: Review) -> list[float]:
    return [point.cost for point in review.turning_points if point.seat == played.seat]


def _chose_often(played: Played, review: Review) -> bool:
    return played.unaided and review.choices[played.seat - 1] >= _LEAST_CHOICES
