"""The first and the last screen of each lesson."""

from cogs.features.lessons.screens import LESSONS, lesson
from cogs.samples import PLAYER, SampleGames, Samples
from rules.features.lessons import stages
from rules.games import GAMES


def screens(games: SampleGames) -> Samples:
    found: Samples = {}
    for name in LESSONS:
        game, chosen = games.by_name[name], ""
        while choices := stages(GAMES[name], LESSONS[name].script, chosen)[-1].choices:
            chosen += min(choices.values())
        first = lesson(name, "", PLAYER, "", game.tiles)
        last = lesson(name, chosen, PLAYER, "", game.tiles)
        found |= game.named({"lesson": first, "lesson's end": last})
    return found
