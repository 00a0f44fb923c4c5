"""One of each screen of the daily puzzles."""

from cogs.features.daily import post_settings, practice_screens, reminder_screens
from cogs.features.daily import screens as daily
from cogs.games.tiles import with_own_icons
from cogs.samples import SampleGames, Samples
from rules.features.daily.practice import Progress
from rules.features.daily.puzzles import GAME, book, of_day
from rules.features.daily.store import Attempt, Post, Scores
from rules.match.parts import Person

_DAY = 20_850


def screens(games: SampleGames) -> Samples:
    channel_id, words, tiles = games.origin.channel_id, games.words, games.by_name[GAME].tiles
    found: Samples = {}
    person, attempt = Person(1, "Player 1"), Attempt(_DAY)
    for puzzle in of_day(_DAY):
        attempt = attempt.answered(puzzle.best)
    found["puzzle"] = with_own_icons(daily.question(attempt, 0, person, tiles), GAME, tiles)
    found["puzzle's answer"] = with_own_icons(daily.answer(attempt, 0, person, tiles), GAME, tiles)
    found["puzzle described"] = daily.description(attempt, 0, person)
    found["puzzles' result"] = daily.result(attempt, words, manager=True)
    found["puzzles shared"] = daily.shared(attempt, person.name, words)
    found["daily post"] = daily.post(_DAY, Scores({3: 1, 1: 2}, [person.name]), words)
    post = Post(1, channel_id, 1.8e9, hour=9)
    found["daily post's settings"] = post_settings.page(post, "Europe/Berlin", 0, words)
    puzzle = book("practice-classic")[0]
    practised = Progress(answered=1, puzzle=puzzle, answer=[*puzzle.chances][-1], change=-20)
    answered = practice_screens.page(practised, person, tiles)
    found["practice puzzle's answer"] = with_own_icons(answered, GAME, tiles)
    found["practice puzzle described"] = practice_screens.description(practised, person)
    found["practice puzzle left behind"] = practice_screens.over(words)
    found["daily reminder's settings"] = reminder_screens.settings(None, 8, 1.8e9, words)
    found["daily reminder"] = reminder_screens.reminder(words)
    found["daily reminder stopped"] = reminder_screens.stopped(words)
    found["daily reminder ignored"] = reminder_screens.stopped_by_itself(words)
    return found
