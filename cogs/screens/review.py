"""The review of a finished game: its chart, luck and choices, and turning points."""

from cogs.names import escaped
from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS
from cogs.screens.parts import (
    Screen,
    panel,
    percent,
    picture,
    small,
    text,
)
from cogs.words import Words
from rules.analysis.results import ChartWords, Review
from rules.game import leaver
from rules.record import Chooser, Record

_CHART = "review.png"


def chart_words(game: str, cast: Cast) -> ChartWords:
    words = cast.words
    players = tuple(cast.label(seat) for seat in range(1, len(cast.seats) + 1))
    return ChartWords(words(f"game-{game}"), words("chart-steps"), words("chart-chance"), players)


def review_lines(record: Record, review: Review, cast: Cast) -> list[str]:
    words, game = cast.words, SCREENS[record.game]
    lines = [small(words("review-key"))]
    for seat, start in enumerate(review.curve[0], 1):
        sums = words(
            "review-player",
            luck=_signed(review.luck[seat - 1], words),
            choices=_signed(-review.cost[seat - 1], words),
            others=_signed(review.gifts[seat - 1], words),
        )
        end = review.curve[-1][seat - 1]
        lines += [f"#{seat} {cast.tag(seat)} · {words.chance(start)}% → {words.chance(end)}%", sums]
    lines.append(f"### {words('review-turning-points')}")
    moments = list(record.moments())
    for number, seat, step, better, cost in review.turning_points:
        before = moments[number - 1].before
        player = cast.name(seat)
        if leaver(step, before):
            timed_out = moments[number - 1].chooser is Chooser.TIMEOUT
            key = "review-timed-out" if timed_out else "review-left"
            lines.append(words(key, number=number, player=player, cost=words.points(cost)))
            continue
        played, advised = (game.step_label(before, each, cast) for each in (step, better))
        point = words(
            "review-turning-point",
            number=number,
            player=player,
            played=escaped(played),
            better=escaped(advised),
            cost=words.points(cost),
        )
        lines.append(point)
    if not review.turning_points:
        lines.append(words("review-flawless"))
    return [*lines, small(words("review-exact" if review.exact else "review-estimated"))]


def review_panel(record: Record, review: Review, chart: bytes | None, cast: Cast) -> Screen:
    return panel(
        text(f"### {cast.words('review')}"),
        picture(_CHART, _alt_text(review, cast)) if chart else None,
        text(*review_lines(record, review, cast)),
        colour=SCREENS[record.game].colour,
    )._replace(files={_CHART: chart} if chart else {})


def _alt_text(review: Review, cast: Cast) -> str:
    """Each line of the chart by its start, its lowest and highest points, and its end."""
    lines = [
        cast.words(
            "chart-alt-line",
            player=cast.label(seat),
            start=percent(odds[0]),
            low=percent(min(odds)),
            high=percent(max(odds)),
            end=percent(odds[-1]),
        )
        for seat, odds in enumerate(zip(*review.curve, strict=True), 1)
    ]
    return " ".join([cast.words("chart-alt"), *lines])


def _signed(chance: float, words: Words) -> str:
    points = words.points(chance)
    return points.replace("-", "−") if points.startswith("-") else f"+{points}"
