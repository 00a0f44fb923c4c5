"""The daily puzzles: a question, its answer, the day's result, and what a channel sees."""

from collections.abc import Sequence

from cogs.board.chances import chance_of
from cogs.board.describe import spoken
from cogs.board.roster import roster
from cogs.features.daily import actions
from cogs.features.daily.explanation import explanation
from cogs.features.play import actions as play_actions
from cogs.games import SCREENS, seat_labels
from cogs.games.migration.moves import buttons as move_buttons
from cogs.games.tiles import Tiles, drawing
from cogs.ui.fit import Block, Line, fitted, legend, picture, spare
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
from rules.engine.downtime import DAY
from rules.features.daily.puzzles import GAME, GRADES, SOLVER, Puzzle, date_of, of_day
from rules.features.daily.store import Attempt, Post, Scores
from rules.games import GAMES
from rules.games.game import State
from rules.match.parts import Person, Seat

RESULT = len(GRADES)
"""The number of the page with the day's result, which follows the puzzles."""
_GAME = SCREENS[GAME]
_MARKS = {True: "✅", False: "❌"}
# When the screen is too tall for a phone, the parts with higher numbers are left out first.
_TITLE, _ROSTER, _LEGEND, _NOTES = range(1, 5)


def question(day: int, number: int, person: Person, tiles: Tiles = None) -> Screen:
    view, labels = of_day(day)[number].view, _labels(person)
    words = labels.words
    prompt = "▶️ " + "\n".join(_GAME.prompt(view, labels))
    seats = Line("\n".join(roster(GAME, view, labels)), _ROSTER)
    seats.shorter = lambda: "\n".join(roster(GAME, view, labels, short=True))
    notes = spare(_NOTES, *map(small, _GAME.notes(view, labels)))
    blocks: list[Block] = [
        [*spare(_TITLE, _title(number, words)), picture(drawing(GAME, view, labels, tiles))],
        spare(0, *_details(view, labels, tiles)),  # The answer may depend on these, so they stay.
        spare(_LEGEND, legend(words(f"{GAME}-legend"))),
        [seats],
        divider(),
        [Line(prompt), Line(words("daily-ask")), *notes],
        *move_buttons(view, labels, lambda step: actions.daily_answer(day, number, step)),
    ]
    aids = row(button(words("rules"), play_actions.open_rules(GAME)), _describe(day, number, words))
    return fitted(blocks, aids, _GAME.colour, private=True)


def answer(attempt: Attempt, number: int, person: Person, tiles: Tiles = None) -> Screen:
    day, labels = attempt.day, _labels(person)
    puzzle, words, step = of_day(day)[number], labels.words, attempt.answers[number]
    view, (verdict, *moves, why) = puzzle.view, _verdict_lines(puzzle, step, labels)
    onward = RESULT if attempt.finished else number + 1
    label = words("daily-result" if attempt.finished else "daily-next")
    blocks: list[Block] = [
        [*spare(_TITLE, _title(number, words)), picture(drawing(GAME, view, labels, tiles))],
        spare(_NOTES, *_details(view, labels, tiles)),
        spare(_ROSTER, "\n".join(roster(GAME, view, labels, short=True))),
        divider(),
        [Line(f"### {_MARKS[step == puzzle.best]} {verdict}"), *spare(0, *moves)],
        spare(_LEGEND, small(words("hint-exact"))),
        [Line(f"💡 {why}")],
        row(button(label, actions.daily_page(day, onward), BLUE), _describe(day, number, words)),
    ]
    return fitted(blocks, None, _GAME.colour, private=True)


def description(attempt: Attempt, number: int, person: Person) -> Screen:
    """A puzzle in plain words for a screen reader, with no emoji and no layout."""
    puzzle, labels = of_day(attempt.day)[number], _labels(person)
    words, view = labels.words, puzzle.view
    lines = [heading(number, words), words("describe-you", player=labels.name(SOLVER))]
    if number < len(attempt.answers):
        verdict, *rest = _verdict_lines(puzzle, attempt.answers[number], labels)
        lines += [*_GAME.describe(view, None, labels), verdict, words("hint-exact"), *rest]
    else:
        lines += [
            *_GAME.describe(view, SOLVER, labels),
            *_GAME.notes(view, labels),
            words("daily-ask"),
        ]
    return Screen([text(*(spoken(line.replace("**", "")) for line in lines))])


def result(
    attempt: Attempt, words: Words, *, manager: bool = False, entered: bool = False
) -> Screen:
    day = attempt.day
    again = (
        button(words(f"daily-{grade}"), actions.daily_page(day, number), emoji=_MARKS[mark])
        for number, (grade, mark) in enumerate(zip(GRADES, attempt.marks, strict=True))
    )
    streak = words("daily-streak", count=attempt.streak, best=attempt.best_streak)
    notes = [words("daily-streak-rule")]
    notes.append(words("daily-following", time=timestamp((day + 1) * DAY)))
    if entered:
        notes.append(words("daily-entered"))
    return panel(
        text(
            f"### {dated(day, words)}", _score(attempt, words), f"🔥 {streak}", *map(small, notes)
        ),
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
    return f"{dated(attempt.day, words)}\n{_score(attempt, words)} · 🔥 {attempt.streak}"


def shared(attempt: Attempt, name: str, words: Words) -> Screen:
    lines = text(f"**{words.person_name(name)}**", share_text(attempt, words))
    return panel(lines, _play(words), colour=_GAME.colour)


def post(day: int, yesterday: Scores, words: Words) -> Screen:
    """A server's daily post, with yesterday's scores and the names of those who did best."""
    scores, lines = sorted(yesterday.scores.items(), reverse=True), []
    for score, count in scores:
        lines.append(f"{words('daily-score', count=score)} · {words('daily-people', count=count)}")
    if scores and scores[0][0]:  # Nobody is named for having missed them all.
        unnamed = scores[0][1] - len(yesterday.first)
        names = ", ".join(map(words.person_name, yesterday.first))
        lines.insert(1, f"🏅 {names}{f' +{unnamed}' if unnamed > 0 else ''}")
    return panel(
        text(f"### {dated(day, words)}", words("daily-pitch", game=words(f"game-{GAME}"))),
        text(f"**{words('daily-yesterday')}**", *(lines or [words("daily-nobody")])),
        _play(words),
        colour=_GAME.colour,
    )


def is_of_day(components: Sequence[object], day: int) -> bool:
    """Whether a message has the post's button and that day's date, in whichever language."""
    everything = str(components)
    return repr(actions.daily()) in everything and f"· {date_of(day)}" in everything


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


def chances(puzzle: Puzzle, labels: SeatLabels) -> dict[str, str]:
    """A line for each move with its chance to win, the best move first."""
    view = puzzle.view
    return {
        step: chance_of(GAME, view, step, odds, labels) for step, odds in puzzle.chances.items()
    }


def _labels(person: Person) -> SeatLabels:
    (own, other, *_), words = GAMES[GAME].pieces, Words(person.language)
    seats = Seat(own, person.id, person.name), Seat(other, name=words(f"piece-{other}"))
    return seat_labels(GAME, seats, words, terse=True)


def _details(view: State, labels: SeatLabels, tiles: Tiles) -> list[str]:
    lines = _GAME.details(view, labels)
    return (
        [small(_GAME.art.legend(view, labels, tiles))] if lines and tiles and _GAME.art else lines
    )


def _verdict_lines(puzzle: Puzzle, chosen: str, labels: SeatLabels) -> list[str]:
    """The verdict, a line for each move, and why the best is best."""
    words, lines = labels.words, chances(puzzle, labels)
    lines[chosen] += f" **({words('daily-yours')})**"
    verdict = words("daily-right" if chosen == puzzle.best else "daily-wrong")
    return [verdict, *lines.values(), explanation(puzzle.view, puzzle.best, labels)]


def heading(number: int, words: Words) -> str:
    return words("daily-number", number=number + 1, grade=words(f"daily-{GRADES[number]}"))


def _title(number: int, words: Words) -> str:
    return small(f"🧩 {heading(number, words)}")


def dated(day: int, words: Words) -> str:
    return f"🧩 {words('daily-title')} · {date_of(day)}"


def _score(attempt: Attempt, words: Words) -> str:
    marks = "".join(_MARKS[mark] for mark in attempt.marks)
    return f"{marks} {words('daily-score', count=sum(attempt.marks))}"


def _describe(day: int, number: int, words: Words) -> Component:
    return button(words("describe"), actions.daily_describe(day, number))


def _play(words: Words) -> Component | None:
    return row(button(words("daily-play"), actions.daily(), BLUE))
