"""One of each screen of the daily puzzles."""

from collections.abc import Iterator

from cogs.features.daily import screens as daily
from cogs.games.tiles import Tiles, dressed
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.features.daily.daily import Attempt, Post, Scores
from rules.features.daily.puzzles import GAME, of_day
from rules.match.parts import Person

_DAY = 20_850


def screens(channel_id: int, words: Words, tiles: Tiles) -> Iterator[tuple[str, Screen]]:
    person, progress = Person(1, "Player 1"), Attempt(_DAY)
    for puzzle in of_day(_DAY):
        progress = progress.answered(puzzle.best)
    yield "puzzle", dressed(daily.question(_DAY, 0, person, tiles), GAME, tiles)
    yield "puzzle's answer", dressed(daily.answer(progress, 0, person, tiles), GAME, tiles)
    yield "puzzle described", daily.description(progress, 0, person)
    yield "puzzles' result", daily.result(progress, words, manager=True)
    yield "puzzles shared", daily.shared(progress, person.name, words)
    yield "daily post", daily.post(_DAY, Scores({3: 1, 1: 2}, [person.name]), words)
    yield "daily post's settings", daily.post_settings(Post(1, channel_id, 1.8e9), 0, words)
