"""A practice puzzle, before and after its answer."""

from functools import partial

from cogs.features.daily import actions, one_puzzle
from cogs.features.play import actions as play_actions
from cogs.games.tiles import Tiles
from cogs.ui.parts import BLUE, Component, Screen, button, notice, row
from cogs.ui.words import Words
from rules.features.daily.practice import Progress
from rules.match.parts import Person


def page(
    progress: Progress,
    person: Person,
    tiles: Tiles = None,
    *,
    show_best: bool = False,
) -> Screen:
    words, puzzle, chosen = Words(person.language), progress.latest, progress.answer
    heading, fingerprint = _heading(progress, words), puzzle.fingerprint
    describe = button(words("describe"), actions.practice_describe(fingerprint))
    if not chosen:
        rules = button(words("rules"), play_actions.open_rules(puzzle.game))
        answer_id = partial(actions.practice_answer, fingerprint)
        return one_puzzle.question(puzzle, heading, answer_id, row(describe, rules), person, tiles)
    below = [row(button(words("daily-next"), actions.practice(True), BLUE), describe)]
    if chosen != puzzle.best:
        other_board = actions.practice_board(fingerprint, not show_best)
        below.append(row(one_puzzle.other_board_button(other_board, show_best, words)))
    news = _news(progress, words)
    return one_puzzle.answer(
        puzzle, heading, chosen, below, person, tiles, show_best=show_best, news=news
    )


def description(progress: Progress, person: Person) -> Screen:
    words = Words(person.language)
    heading, news = _heading(progress, words), _news(progress, words)
    return one_puzzle.description(progress.latest, heading, progress.answer, person, news)


def open_button(words: Words, *, in_place: bool = False) -> Component:
    return button(words("practice-open"), actions.practice(in_place), BLUE)


def over(words: Words) -> Screen:
    return notice(words("practice-over"), open_button(words, in_place=True))


def _heading(progress: Progress, words: Words) -> str:
    number = str(progress.answered + (not progress.answer))
    return words("practice-own" if progress.latest.played else "practice-number", number=number)


def _news(progress: Progress, words: Words) -> str:
    way = "up" if progress.change > 0 else "down" if progress.change else "same"
    change, rating = abs(progress.change), str(progress.rating)
    return words("practice-rating", way=way, count=change, rating=rating)
