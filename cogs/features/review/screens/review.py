"""The review of a finished game: luck and play, the chart, and the moves worth trying again."""

from collections.abc import Collection, Sequence
from functools import partial

from cogs.board.turns import Turn, turn_of_step, turns_of
from cogs.features.review import actions
from cogs.games import SCREENS, seat_labels
from cogs.ui.fit import Block, Line, fitted
from cogs.ui.names import escaped
from cogs.ui.parts import BLUE, Screen, button, image, percent, row, small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import ChartWords, Review, TurningPoint
from rules.games.moment import Chooser
from rules.games.record import Record
from rules.match import MatchView

_CHART = "review.png"
_CHART_PIXELS, _MOST_CHARTED = 170, 4
_MOST_MISTAKES = 3
_EVEN, _EVEN_PLAY = 0.05, 0.02
"""Luck or play that changed the chance to win by less than this counts as even.

The smaller limit is for play in a game whose odds are exact.
"""


def chart_words(game: str, turns: Sequence[Turn], labels: SeatLabels) -> ChartWords:
    words, ends = labels.words, tuple(turn.end for turn in turns)
    players = {seat: labels.label(seat) for seat in range(1, len(labels.seats) + 1)}
    title = words(f"game-{game}")
    return ChartWords(title, words("chart-turns"), words("chart-chance"), players, ends)


def phone_chart(
    match: MatchView, turns: Sequence[Turn], seat: int | None, words: Words
) -> ChartWords:
    """The chart's words for a phone. It has no title, and shows one player and the best placed."""
    whole = chart_words(match.game, turns, seat_labels(match.game, match.seats, words))
    subject, places = _subject(match, seat), match.view.places()
    wanted = sorted(whole.players, key=lambda at: (at != subject, places[at - 1]))
    players = {at: whole.players[at] for at in sorted(wanted[:_MOST_CHARTED])}
    return whole._replace(title="", players=players)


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
    opening = f"{labels.piece(subject)} {luck_and_play(review, subject, labels, own=bool(seat))}"
    blocks: list[Block] = [[Line(opening)]]
    if chart:
        alt_text = _alt_text(review, phone_chart(match, turns, seat, words), words)
        blocks += [image(_CHART, alt_text), [Line("", height=_CHART_PIXELS)]]
    seats = [seat] if seat else _people(match)
    if not (seat or _mistakes(review, seats)):
        seats = [*range(1, len(match.seats) + 1)]

    def told(point: TurningPoint, *what: str, named: bool = True) -> str:
        who = labels.piece(point.seat)
        if named:
            who += f" {labels.name(point.seat)}"
        return _turn_line(turns, point, words, *([] if seat else [who]), *what)

    leavings = [p for p in review.turning_points if p.seat in seats and not p.better]
    notes = [Line(told(point, _leaving(turns, point, words)), 1) for point in leavings]
    if mistakes := _mistakes(review, seats):
        heading = words("review-costliest" if review.exact else "review-costliest-estimated")
        blocks.append([Line(small(heading))])
    elif any(review.choices[at - 1] for at in seats):
        notes.insert(0, Line(words("review-flawless", own=int(bool(seat)))))
    for point in mistakes:
        number, cost = turn_of_step(turns, point.number), _signed(-point.cost, words)
        move = _label(match.game, turns, point, point.step, labels)
        line = Line(told(point, move, cost), shorter=partial(told, point, cost, named=False))
        again = button(words("retry"), actions.retry(match.id, number), BLUE)
        blocks += [[line], row(again, button(words("replay"), actions.replay(match.id, number)))]
    if not (review.exact or mistakes):
        notes.insert(0, Line(small(words("review-estimated"))))
    everyone = row(button(words("review-everyone"), actions.review_everyone(match.id)))
    # This answers a button, so it has no line for a command. "Only you can see this" takes that
    # room, and so the screen is measured like a public one.
    screen = fitted([*blocks, notes], everyone, SCREENS[match.game].colour)
    return screen._replace(files={_CHART: chart} if chart else {})


def everyone_panel(match: MatchView, review: Review, words: Words) -> Screen:
    labels, seats = seat_labels(match.game, match.seats, words), range(1, len(match.seats) + 1)

    def in_brief() -> str:
        each = (" · ".join(_terms(review, seat, words).values()) for seat in seats)
        return "\n".join(f"#{at} {labels.piece(at)} {terms}" for at, terms in enumerate(each, 1))

    lines = [
        Line(small(words("review-key"))),
        *(Line(_player_summary(review, seat, labels), shorter=in_brief) for seat in seats),
        Line(small(words("review-exact" if review.exact else "review-estimated"))),
    ]
    return fitted([lines], None, SCREENS[match.game].colour, private=True)


def review_lines(record: Record, review: Review, labels: SeatLabels) -> list[str]:
    """Everyone's review with the better moves, as `stampede review` prints it."""
    words, turns, lines = labels.words, turns_of(record), [small(labels.words("review-key"))]
    for seat in range(1, len(labels.seats) + 1):
        lines += ["", _player_summary(review, seat, labels), luck_and_play(review, seat, labels)]
        for point in _mistakes(review, [seat]):
            move, better = (
                _label(record.game, turns, point, step, labels)
                for step in (point.step, point.better)
            )
            what = words("review-mistake", move=move, cost=words.points(point.cost))
            lines.append(
                _turn_line(turns, point, words, f"{what} {words('review-better', move=better)}")
            )
        leavings = [p for p in review.turning_points if p.seat == seat and not p.better]
        lines += [
            _turn_line(turns, point, words, _leaving(turns, point, words)) for point in leavings
        ]
    return [*lines, "", small(words("review-exact" if review.exact else "review-estimated"))]


def luck_and_play(review: Review, seat: int, labels: SeatLabels, *, own: bool = False) -> str:
    """One sentence on how lucky a player was, and how well they played.

    Play is the chance that the others' mistakes gave them, less what their own gave away.
    """
    at = seat - 1
    edge = review.gifts[at] - review.cost[at]
    # Leaving the game is not counted as good or bad play.
    for left in (point for point in review.turning_points if not point.better):
        edge += left.cost if left.seat == seat else -left.cost * review.curve[left.number][at]
    compared = 0 < review.choices[at] < sum(review.choices)
    play = _verdict(edge, _EVEN_PLAY if review.exact else _EVEN) if compared else "none"
    luck = _verdict(review.luck[at], _EVEN)
    if own:
        return labels.words("review-you", luck=luck, play=play)
    return labels.words("review-them", luck=luck, play=play, player=labels.name(seat))


def _verdict(edge: float, even: float) -> str:
    return "even" if abs(edge) < even else "good" if edge > 0 else "bad"


def _people(match: MatchView) -> list[int]:
    return [at for at, seat in enumerate(match.seats, 1) if not seat.level]


def _subject(match: MatchView, seat: int | None) -> int:
    """The seat that the review is about: the viewer's, or else that of the best placed person."""
    places = match.position.places()
    return seat or min(
        _people(match), key=lambda at: places[at - 1], default=match.view.winner or 1
    )


def _mistakes(review: Review, seats: Collection[int]) -> list[TurningPoint]:
    theirs = [point for point in review.turning_points if point.better and point.seat in seats]
    return sorted(theirs, key=lambda point: -point.cost)[:_MOST_MISTAKES]


def _turn_line(turns: Sequence[Turn], point: TurningPoint, words: Words, *parts: str) -> str:
    turn = words("turn", number=str(turn_of_step(turns, point.number)))
    return " · ".join([f"**{turn}**", *parts])


def _leaving(turns: Sequence[Turn], point: TurningPoint, words: Words) -> str:
    choice = turns[turn_of_step(turns, point.number)].choice
    timed_out = choice and choice.chooser is Chooser.TIMEOUT
    return words("review-timed-out" if timed_out else "review-left", cost=words.points(point.cost))


def _label(
    game: str, turns: Sequence[Turn], point: TurningPoint, step: str, labels: SeatLabels
) -> str:
    choice = turns[turn_of_step(turns, point.number)].choice
    assert choice
    return escaped(SCREENS[game].step_label(choice.before, step, labels))


def _player_summary(review: Review, seat: int, labels: SeatLabels) -> str:
    start, end = (labels.words.chance(review.curve[at][seat - 1]) for at in (0, -1))
    sums = labels.words("review-player", **_terms(review, seat, labels.words))
    return f"#{seat} {labels.tag(seat)} · {start}% → {end}%\n{small(sums)}"


def _terms(review: Review, seat: int, words: Words) -> dict[str, str]:
    at = seat - 1
    terms = {"luck": review.luck[at], "choices": -review.cost[at], "others": review.gifts[at]}
    return {name: _signed(chance, words) for name, chance in terms.items()}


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


def _signed(chance: float, words: Words) -> str:
    points = words.points(chance)
    return points.replace("-", "−") if points.startswith("-") else f"+{points}"
