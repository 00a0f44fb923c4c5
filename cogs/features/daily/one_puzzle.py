"""One puzzle, whether it is a daily one or for practice: its question, its answer, and its text."""

from collections.abc import Callable, Sequence

from cogs.board.comparison import comparison
from cogs.board.describe import in_speech
from cogs.board.position import prompt, standing, under_picture
from cogs.board.practice import practice_controls
from cogs.features.daily.cards import card_parts
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import Component, Screen, button, small, text
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.features.daily.puzzles import Puzzle
from rules.features.daily.themes import theme
from rules.games import GAMES
from rules.games.choppa.state import Choppa
from rules.games.game import State
from rules.match.parts import Person, Seat

MARKS = {True: "✅", False: "❌"}


def question(
    puzzle: Puzzle,
    heading: str,
    answer_id: Callable[[str], CustomId],
    below: Component | None,
    person: Person,
    tiles: Tiles,
) -> Screen:
    """The theme is not named here, because it would give the answer away."""
    game, view = puzzle.game, puzzle.view
    labels = _labels(puzzle, view, person)
    ids = {step: answer_id(step) for step in view.legal()}
    parts = [
        standing(game, view, labels, tiles),
        prompt(game, view, labels),
        *practice_controls(game, view, labels, ids),
        *(card_parts(view, ids, labels) if isinstance(view, Choppa) else ()),
    ]
    title = text(f"🧩 **{heading}**", labels.words("daily-ask"))
    return under_picture(game, view, labels, tiles, {}, [*parts, below], title=title)


def answer(
    puzzle: Puzzle,
    heading: str,
    chosen: str,
    below: Sequence[Component | None],
    person: Person,
    tiles: Tiles,
    *,
    show_best: bool = False,
    news: str = "",
) -> Screen:
    """The board after the chosen move, or after the best one, above how the two compare."""
    game, view = puzzle.game, puzzle.view
    labels = _labels(puzzle, view, person)
    after, _ = view.apply(puzzle.best if show_best else chosen)
    caption = labels.words("puzzle-after-best" if show_best else "puzzle-after-yours")
    verdict, idea, *reasons = _explanation(puzzle, view, chosen, labels)
    parts = [
        standing(game, after, labels, tiles),
        text(f"{MARKS[chosen == puzzle.best]} {verdict}", idea, news),
        *map(text, reasons),
        *below,
    ]
    came_from, title = GAMES[game].came_from(view, after), text(f"🧩 **{heading}**", small(caption))
    return under_picture(game, after, labels, tiles, came_from, parts, title=title)


def other_board_button(custom_id: CustomId, show_best: bool, words: Words) -> Component:
    """After a wrong answer, this switches between the two moves' boards."""
    return button(words("puzzle-show-yours" if show_best else "puzzle-show-best"), custom_id)


def description(
    puzzle: Puzzle, heading: str, chosen: str | None, person: Person, news: str = ""
) -> Screen:
    """A puzzle in plain words for a screen reader, with its answer once a move is `chosen`."""
    view, screens = puzzle.view, SCREENS[puzzle.game]
    labels = _labels(puzzle, view, person, terse=False)
    lines = [heading, labels.words("describe-you", player=labels.name(view.to_move))]
    if chosen:
        lines += [*_explanation(puzzle, view, chosen, labels), news]
        lines.append(labels.words("puzzle-after-yours"))
        lines += screens.describe(view.apply(chosen)[0], None, labels)
    else:
        lines += [*screens.describe(view, view.to_move, labels), *screens.notes(view, labels)]
        lines.append(labels.words("daily-ask"))
    return in_speech(lines)


def theme_name(view: State, best: str, words: Words) -> str:
    return words(f"puzzle-theme-{theme(view, best)}")


def _explanation(puzzle: Puzzle, view: State, chosen: str, labels: SeatLabels) -> list[str]:
    """The verdict, the theme, and then how the moves compare."""
    words = labels.words
    advice = Hint(tuple(puzzle.chances.items()), exact=puzzle.exact)
    return [
        words("daily-right" if chosen == puzzle.best else "daily-wrong"),
        words("puzzle-theme", theme=theme_name(view, puzzle.best, words)),
        *comparison(puzzle.game, view, advice, chosen, labels, puzzle.played),
    ]


def _labels(puzzle: Puzzle, view: State, person: Person, *, terse: bool = True) -> SeatLabels:
    """The person is to move, and the others are named after their pieces."""
    words = Words(person.language)
    own, *others = GAMES[puzzle.game].pieces[: puzzle.seats]
    seats = [Seat(piece, name=words(f"piece-{piece}")) for piece in others]
    seats.insert((view.to_move or 1) - 1, Seat(own, person.id, person.name))
    return seat_labels(puzzle.game, seats, words, terse=terse)
