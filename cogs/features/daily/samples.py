"""One of each screen of the daily puzzles."""

from cogs.features.daily import screens as daily
from cogs.games.tiles import with_own_icons
from cogs.samples import SampleGames, Samples
from rules.features.daily.puzzles import GAME, of_day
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
    found["daily post's settings"] = daily.post_settings(Post(1, channel_id, 1.8e9), 0, words)
    return found
