"""The review of a finished game: why it ended so, the chart, and the moves worth trying again."""

from collections.abc import Sequence

from cogs.board.turns import Turn, turn_of_step, turns_of
from cogs.features.review import actions
from cogs.features.review.screens import sentences
from cogs.games import SCREENS, seat_labels
from cogs.ui.parts import BLUE, Component, Screen, button, image, panel, percent, row, small, text
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import ChartWords, Review
from rules.games.record import Record
from rules.match import MatchView

_CHART = "review.png"
_MOST_CHARTED = 4


def chart_words(turns: Sequence[Turn], labels: SeatLabels) -> ChartWords:
    words, seats = labels.words, dict(enumerate(labels.seats, 1))
    return ChartWords(
        title=words("chart-chance"),
        x_axis=words("chart-turns"),
        players={at: labels.label(at) for at in seats},
        pieces={at: words(f"piece-{seat.piece}") for at, seat in seats.items()},
        ends=tuple(turn.end for turn in turns),
    )


def phone_chart(
    match: MatchView, turns: Sequence[Turn], seat: int | None, words: Words
) -> ChartWords:
    """The chart's words for a phone, which has room for one player and the best placed."""
    whole = chart_words(turns, seat_labels(match.game, match.seats, words))
    subject, places = _subject(match, seat), match.view.places()
    wanted = sorted(whole.players, key=lambda at: (at != subject, places[at - 1]))
    return whole._replace(players={at: whole.players[at] for at in wanted[:_MOST_CHARTED]})


def review_panel(
    match: MatchView,
    turns: Sequence[Turn],
    review: Review,
    chart: bytes | None,
    seat: int | None,
    words: Words,
) -> Screen:
    """The review of `seat`'s own game. An onlooker is shown the costliest moves of all people."""
    labels, subject = seat_labels(match.game, match.seats, words), _subject(match, seat)
    verdict = sentences.verdict(turns, review, subject, labels, own=bool(seat))
    parts: list[Component | None] = [text(f"{labels.piece(subject)} **{verdict}**")]
    if chart:
        alt_text = _alt_text(review, phone_chart(match, turns, seat, words), words)
        parts.append(image(_CHART, alt_text))
    seats = [seat] if seat else _people(match)
    if not (seat or sentences.mistakes(review, seats)):
        seats = [*range(1, len(match.seats) + 1)]
    if mistakes := sentences.mistakes(review, seats):
        parts.append(text(f"**{words('review-costliest', count=len(mistakes))}**"))
    elif any(review.choices[at - 1] for at in seats):
        parts.append(text(words("review-flawless", own=int(bool(seat)))))
    for point in mistakes:
        turn = turn_of_step(turns, point.number)
        again = button(words("retry-turn", turn=str(turn)), actions.retry(match.id, turn), BLUE)
        told = sentences.mistake(match.game, turns, point, labels, own=bool(seat))
        parts += [text(told), row(again)]
    secrets = chart and mistakes and SCREENS[match.game].cards
    everyone = button(words("review-everyone"), actions.review_everyone(match.id))
    parts += [
        text(_how_sure(review, words), small(words("review-secrets")) if secrets else ""),
        row(everyone, button(words("replay"), actions.replay(match.id))),
    ]
    screen = panel(*parts, colour=SCREENS[match.game].colour)
    return screen._replace(files={_CHART: chart} if chart else {})


def everyone_panel(match: MatchView, turns: Sequence[Turn], review: Review, words: Words) -> Screen:
    labels, places = seat_labels(match.game, match.seats, words), match.position.places()
    seats = sorted(range(1, len(match.seats) + 1), key=lambda seat: places[seat - 1])
    players = (text(*_of_player(turns, review, seat, labels)) for seat in seats)
    return panel(*players, text(_how_sure(review, words)), colour=SCREENS[match.game].colour)


def review_lines(record: Record, review: Review, labels: SeatLabels) -> list[str]:
    """Everyone's review with the better moves, as `stampede review` prints it."""
    turns, lines = turns_of(record), []
    for seat in range(1, len(labels.seats) + 1):
        lines += _of_player(turns, review, seat, labels)
        for point in sentences.mistakes(review, [seat]):
            told = sentences.mistake(record.game, turns, point, labels)
            lines.append(f"{told} {sentences.better_move(record.game, turns, point, labels)}")
        lines.append("")
    return [*lines, _how_sure(review, labels.words)]


def _of_player(turns: Sequence[Turn], review: Review, seat: int, labels: SeatLabels) -> list[str]:
    return [
        f"{labels.piece(seat)} {sentences.verdict(turns, review, seat, labels)}",
        small(sentences.swing(turns, review, seat, labels)),
    ]


def _how_sure(review: Review, words: Words) -> str:
    return small(words("chances-exact" if review.exact else "chances-estimated"))


def _people(match: MatchView) -> list[int]:
    return [at for at, seat in enumerate(match.seats, 1) if not seat.level]


def _subject(match: MatchView, seat: int | None) -> int:
    """The seat that the review is about: the viewer's, or else that of the best placed person."""
    places = match.position.places()
    return seat or min(
        _people(match), key=lambda at: places[at - 1], default=match.view.winner or 1
    )


def _alt_text(review: Review, chart: ChartWords, words: Words) -> str:
    """Describe each line of the chart by its start, its lowest and highest points, and its end."""
    lines = [
        words(
            "chart-alt-line",
            player=chart.players[seat],
            start=percent(odds[0]),
            low=percent(min(odds)),
            high=percent(max(odds)),
            end=percent(odds[-1]),
        )
        for seat, odds in chart.lines(review).items()
    ]
    return " ".join([words("chart-alt"), *lines])
