"""One of each screen of the daily puzzles."""

from collections.abc import Iterator, Mapping

from cogs.screens import daily
from cogs.screens.parts import Screen
from cogs.screens.tiles import Tiles, dressed
from cogs.words import Words
from rules.engine.daily import Attempt, Post, Scores
from rules.engine.parts import Person
from rules.puzzles import GAME, of_day

_DAY = 20_850


def screens(
    channel_id: int, words: Words, all_tiles: Mapping[str, Tiles]
) -> Iterator[tuple[str, Screen]]:
    tiles = all_tiles.get(GAME)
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
