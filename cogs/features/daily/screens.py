"""The daily puzzles: a question, its answer, the day's result, and what a channel sees."""

from collections.abc import Sequence

from cogs.board.comparison import comparison
from cogs.board.describe import in_speech
from cogs.board.position import prompt, standing, under_picture
from cogs.features.daily import actions
from cogs.features.play import actions as play_actions
from cogs.games import SCREENS, seat_labels
from cogs.games.migration.moves import buttons as move_buttons
from cogs.games.tiles import Tiles
from cogs.ui.parts import (
    BLUE,
    GREEN,
    Component,
    Screen,
    button,
    divider,
    panel,
    row,
    small,
    text,
    timestamp,
)
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.engine.downtime import DAY
from rules.features.daily.puzzles import GAME, GRADES, SOLVER, Puzzle, date_of, of_day
from rules.features.daily.store import Attempt, Post, Scores
from rules.games import GAMES
from rules.match.parts import Person, Seat

RESULT = len(GRADES)
"""The number of the page with the day's result, which follows the puzzles."""
_GAME = SCREENS[GAME]
_MARKS = {True: "✅", False: "❌"}


def question(day: int, number: int, person: Person, tiles: Tiles = None) -> Screen:
    view, labels = of_day(day)[number].view, _labels(person)
    words = labels.words
    parts = [
        standing(GAME, view, labels, tiles),
        prompt(GAME, view, labels),
        *move_buttons(view, labels, lambda step: actions.daily_answer(day, number, step)),
        row(_describe(day, number, words), button(words("rules"), play_actions.open_rules(GAME))),
    ]
    title = text(_title(number, words), words("daily-ask"))
    return under_picture(GAME, view, labels, tiles, {}, parts, title=title)


def answer(attempt: Attempt, number: int, person: Person, tiles: Tiles = None) -> Screen:
    day, labels = attempt.day, _labels(person)
    puzzle, words, step = of_day(day)[number], labels.words, attempt.answers[number]
    verdict, *reasons = _verdict_lines(puzzle, step, labels)
    onward = RESULT if attempt.finished else number + 1
    label = words("daily-result" if attempt.finished else "daily-next")
    parts = [
        standing(GAME, puzzle.view, labels, tiles),
        text(f"{_MARKS[step == puzzle.best]} {verdict}"),
        *map(text, reasons),
        row(button(label, actions.daily_page(day, onward), BLUE), _describe(day, number, words)),
    ]
    title = text(_title(number, words))
    return under_picture(GAME, puzzle.view, labels, tiles, {}, parts, title=title)


def description(attempt: Attempt, number: int, person: Person) -> Screen:
    """A puzzle in plain words for a screen reader, with no emoji and no layout."""
    puzzle, labels = of_day(attempt.day)[number], _labels(person, terse=False)
    words, view = labels.words, puzzle.view
    lines = [heading(number, words), words("describe-you", player=labels.name(SOLVER))]
    if number < len(attempt.answers):
        lines += _GAME.describe(view, None, labels)
        lines += _verdict_lines(puzzle, attempt.answers[number], labels)
    else:
        lines += [*_GAME.describe(view, SOLVER, labels), *_GAME.notes(view, labels)]
        lines.append(words("daily-ask"))
    return in_speech(lines)


def result(
    attempt: Attempt, words: Words, *, manager: bool = False, entered: bool = False
) -> Screen:
    day = attempt.day
    again = (
        button(words(f"daily-{grade}"), actions.daily_page(day, number), emoji=_MARKS[mark])
        for number, (grade, mark) in enumerate(zip(GRADES, attempt.marks, strict=True))
    )
    streak = words("daily-streak", count=attempt.streak)
    if attempt.best_streak > attempt.streak:
        streak += f" {words('daily-best-streak', count=attempt.best_streak)}"
    notes = [words("daily-streak-rule"), *([words("daily-entered")] if entered else [])]
    return panel(
        text(f"### {dated(day, words)}", _score(attempt, words), f"🔥 {streak}"),
        text(words("daily-following", time=timestamp((day + 1) * DAY)), *map(small, notes)),
        row(
            button(words("daily-share"), actions.daily_share(day), GREEN),
            post_button(words) if manager else None,
        ),
        divider(),
        text(small(words("daily-again"))),
        row(*again),
        colour=_GAME.colour,
    )


def share_text(attempt: Attempt, words: Words) -> str:
    streak = words("daily-streak", count=attempt.streak)
    return f"{dated(attempt.day, words)}\n{_score(attempt, words)}\n🔥 {streak}"


def shared(attempt: Attempt, name: str, words: Words) -> Screen:
    lines = text(f"**{words.person_name(name)}**", share_text(attempt, words))
    return panel(lines, _play(words), colour=_GAME.colour)


def post(day: int, yesterday: Scores, words: Words) -> Screen:
    """A server's daily post, with yesterday's scores and the names of those who did best."""
    scores, lines = sorted(yesterday.scores.items(), reverse=True), []
    for score, count in scores:
        lines.append(words("daily-people", count=count, score=score))
    if scores and scores[0][0] and yesterday.first:  # Nobody is named for having missed them all.
        names = ", ".join(map(words.person_name, yesterday.first))
        unnamed = scores[0][1] - len(yesterday.first)
        lines.append(f"🏅 {words('daily-best', player=names, count=max(unnamed, 0))}")
    return panel(
        text(f"### {dated(day, words)}", words("daily-pitch", game=words(f"game-{GAME}"))),
        text(f"**{words('daily-yesterday')}**", *(lines or [words("daily-nobody")])),
        _play(words),
        colour=_GAME.colour,
    )


def is_of_day(components: Sequence[object], day: int) -> bool:
    """Whether a message has the post's button and that day's date, in whichever language."""
    everything = str(components)
    return repr(actions.daily()) in everything and rf" {date_of(day)}\n" in everything


def post_button(words: Words) -> Component:
    return button(words("daily-post"), actions.daily_post(), emoji="🧩")


def post_settings(post: Post, channel_id: int, words: Words) -> Screen:
    """The panel that turns the daily post on or off. `channel_id` is the manager's channel."""
    state = words("daily-post-gone" if post.refused else "daily-post-off")
    if post.channel_id:
        key = "daily-post-refused" if post.refused else "daily-post-on"
        state = words(key, channel=f"<#{post.channel_id}>", time=timestamp(post.due_at))
    here = button(words("daily-post-here"), actions.daily_post_here(True), GREEN)
    stop = button(words("daily-post-stop"), actions.daily_post_here(False))
    return panel(
        text(f"### 🧩 {words('daily-post')}", state, small(words("daily-post-about"))),
        row(
            here if post.refused or post.channel_id != channel_id else None,
            stop if post.channel_id else None,
        ),
    )


def _labels(person: Person, *, terse: bool = True) -> SeatLabels:
    (own, other, *_), words = GAMES[GAME].pieces, Words(person.language)
    seats = Seat(own, person.id, person.name), Seat(other, name=words(f"piece-{other}"))
    return seat_labels(GAME, seats, words, terse=terse)


def _verdict_lines(puzzle: Puzzle, chosen: str, labels: SeatLabels) -> list[str]:
    """The verdict, and then how the moves compare."""
    verdict = labels.words("daily-right" if chosen == puzzle.best else "daily-wrong")
    advice = Hint(tuple(puzzle.chances.items()), exact=True)
    return [verdict, *comparison(GAME, puzzle.view, advice, chosen, labels)]


def heading(number: int, words: Words) -> str:
    return words("daily-number", number=number + 1, grade=words(f"daily-{GRADES[number]}"))


def _title(number: int, words: Words) -> str:
    return f"🧩 **{heading(number, words)}**"


def dated(day: int, words: Words) -> str:
    return f"🧩 {words('daily-title')}, {date_of(day)}"


def _score(attempt: Attempt, words: Words) -> str:
    marks = "".join(_MARKS[mark] for mark in attempt.marks)
    return f"{marks} {words('daily-score', count=sum(attempt.marks))}"


def _describe(day: int, number: int, words: Words) -> Component:
    return button(words("describe"), actions.daily_describe(day, number))


def _play(words: Words) -> Component | None:
    return row(button(words("daily-play"), actions.daily(), BLUE))
