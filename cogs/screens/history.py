"""Looking back at a finished game: its replay and its review."""

from collections.abc import Sequence
from datetime import UTC, datetime

from cogs.names import escaped
from cogs.screens import story
from cogs.screens.board import standings, title
from cogs.screens.cast import Cast
from cogs.screens.games import SCREENS
from cogs.screens.parts import (
    Screen,
    address,
    button,
    option,
    panel,
    percent,
    picture,
    quote,
    row,
    select,
    small,
    text,
)
from cogs.words import Words
from rules.analysis.results import ChartWords, Review
from rules.engine.match import Table
from rules.game import Event, State
from rules.record import Record

CHART_FILE = "review.png"


def replay_list(tables: Sequence[Table], words: Words) -> Screen:
    options = []
    for table in tables:
        cast, winner = Cast(table.seats, words), table.position.winner
        day = datetime.fromtimestamp(table.ended_at or 0, UTC).strftime("%Y-%m-%d %H:%M UTC")
        outcome = (
            words("replay-won", player=cast.label(winner)) if winner else words("replay-stopped")
        )
        players = ", ".join(cast.label(seat) for seat in range(1, len(table.seats) + 1))
        options.append(option(players, table.id, SCREENS[table.game].ICON, f"{outcome} · {day}"))
    menu = select(address("replays"), words("replay-choose"), options)
    return panel(text(f"### {words('replay')}"), menu) if menu else [text(words("replay-none"))]


def frames(record: Record) -> list[tuple[State, list[Event]]]:
    """The position before each decision and at the end, each with the events that led to it."""
    found: list[tuple[State, list[Event]]] = []
    events: list[Event] = []
    for moment in record.moments():
        events += moment.events
        if not moment.after.chances():
            found.append((moment.after, events))
            events = []
    return found


def replay(table: Table, record: Record, number: int, words: Words) -> Screen:
    """Frame `number`, from 1, with every card face up."""
    cast, game, reel = Cast(table.seats, words), SCREENS[table.game], frames(record)
    number = max(1, min(number, len(reel)))
    state, events = reel[number - 1]
    if number > 1 and (drawn := reel[number - 2][1][-1]).kind == "drew":
        events = [drawn, *events]  # A turn's card is drawn a frame before it is used.
    last = len(reel)
    goals = {"first": 1, "back": number - 1, "next": number + 1, "last": last}
    buttons = [
        button(
            words(f"replay-{name}"),
            address("frame", table.id, goal, name),
            disabled=goal == number or not 1 <= goal <= last,
        )
        for name, goal in goals.items()
    ]
    told = story.latest(table.game, events, len(events), cast)
    return panel(
        text(title(table.game, words), small(words("replay-frame", number=number, of=last))),
        text(game.drawing(state, cast)),
        text(*standings(table.game, state, cast)),
        quote(told),
        row(*buttons),
        row(button(words("replay-download"), address("record", table.id))),
        colour=game.COLOUR,
    )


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
        lines += [f"{cast.tag(seat)} · {words.points(start)}% → {words.points(end)}%", sums]
    lines.append(f"### {words('review-turning-points')}")
    moments = list(record.moments())
    for number, seat, step, better, cost in review.turning_points:
        before = moments[number - 1].before
        played, advised = (
            words("event-left") if s.startswith("leave") else game.step_label(before, s, cast)
            for s in (step, better)
        )
        point = words(
            "review-turning-point",
            number=number,
            player=cast.name(seat),
            played=escaped(played),
            better=escaped(advised),
            cost=words.points(cost),
        )
        lines.append(point)
    if not review.turning_points:
        lines.append(words("review-flawless"))
    return [*lines, small(words("review-exact" if review.exact else "review-estimated"))]


def review_panel(table: Table, record: Record, review: Review, words: Words) -> Screen:
    cast = Cast(table.seats, words)
    return panel(
        text(f"### {words('review')}"),
        picture(CHART_FILE, _alt_text(review, cast)),
        text(*review_lines(record, review, cast)),
        colour=SCREENS[table.game].COLOUR,
    )


def _alt_text(review: Review, cast: Cast) -> str:
    """Each line of the chart by its start, its lowest and highest points, and its end."""
    lines = [
        cast.words(
            "chart-alt-line",
            player=cast.label(seat),
            start=percent(chances[0]),
            low=percent(min(chances)),
            high=percent(max(chances)),
            end=percent(chances[-1]),
        )
        for seat, chances in enumerate(zip(*review.curve, strict=True), 1)
    ]
    return " ".join([cast.words("chart-alt"), *lines])


def _signed(chance: float, words: Words) -> str:
    points = words.points(chance)
    return points.replace("-", "−") if points.startswith("-") else f"+{points}"
