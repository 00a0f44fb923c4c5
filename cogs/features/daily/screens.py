"""The daily puzzles: a question, its answer, the day's result, and what a channel sees."""

from collections.abc import Sequence

from cogs.features.daily import actions, one_puzzle, practice_screens, reminder_screens
from cogs.features.daily.one_puzzle import MARKS
from cogs.features.play import actions as play_actions
from cogs.games import SCREENS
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
from cogs.ui.words import Words
from rules.engine.downtime import DAY
from rules.features.daily.puzzles import GAME, GRADES, date_of
from rules.features.daily.store import Attempt, Scores
from rules.match.parts import Person

RESULT = len(GRADES)
"""The number of the page with the day's result, which follows the puzzles."""
_GAME = SCREENS[GAME]


def question(attempt: Attempt, number: int, person: Person, tiles: Tiles = None) -> Screen:
    day, words = attempt.day, Words(person.language)
    return one_puzzle.question(
        attempt.puzzles[number],
        heading(number, words),
        lambda step: actions.daily_answer(day, number, step, attempt.newest_book),
        row(_describe(day, number, words), button(words("rules"), play_actions.open_rules(GAME))),
        person,
        tiles,
    )


def answer(
    attempt: Attempt, number: int, person: Person, tiles: Tiles = None, *, show_best: bool = False
) -> Screen:
    day, words = attempt.day, Words(person.language)
    puzzle, chosen = attempt.puzzles[number], attempt.answers[number]
    onward = RESULT if attempt.finished else number + 1
    label = words("daily-result" if attempt.finished else "daily-next")
    other_board = actions.daily_page(day, number, not show_best)
    below = [
        row(button(label, actions.daily_page(day, onward), BLUE), _describe(day, number, words))
    ]
    if chosen != puzzle.best:
        below.append(row(one_puzzle.other_board_button(other_board, show_best, words)))
    title = heading(number, words)
    return one_puzzle.answer(puzzle, title, chosen, below, person, tiles, show_best=show_best)


def description(attempt: Attempt, number: int, person: Person) -> Screen:
    chosen = attempt.answers[number] if number < len(attempt.answers) else None
    title = heading(number, Words(person.language))
    return one_puzzle.description(attempt.puzzles[number], title, chosen, person)


def result(
    attempt: Attempt, words: Words, *, manager: bool = False, entered: bool = False
) -> Screen:
    day = attempt.day
    again = (
        button(words(f"daily-{grade}"), actions.daily_page(day, number), emoji=MARKS[mark])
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
            practice_screens.open_button(words),
            button(words("daily-share"), actions.daily_share(day), GREEN),
        ),
        row(reminder_screens.open_button(words), post_button(words) if manager else None),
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
        text(f"**{words('daily-yesterday')}**", *lines) if lines else None,
        _play(words),
        colour=_GAME.colour,
    )


def is_of_day(components: Sequence[object], day: int) -> bool:
    """Whether a message has the post's button and that day's date, in whichever language."""
    everything = str(components)
    return repr(actions.daily()) in everything and rf" {date_of(day)}\n" in everything


def post_button(words: Words) -> Component:
    return button(words("daily-post"), actions.daily_post(), emoji="🧩")


def heading(number: int, words: Words) -> str:
    return words("daily-number", number=number + 1, grade=words(f"daily-{GRADES[number]}"))


def dated(day: int, words: Words) -> str:
    return f"🧩 {words('daily-title')}, {date_of(day)}"


def _score(attempt: Attempt, words: Words) -> str:
    marks = "".join(MARKS[mark] for mark in attempt.marks)
    return f"{marks} {words('daily-score', count=sum(attempt.marks))}"


def _describe(day: int, number: int, words: Words) -> Component:
    return button(words("describe"), actions.daily_describe(day, number))


def _play(words: Words) -> Component | None:
    return row(button(words("daily-play"), actions.daily(), BLUE))
