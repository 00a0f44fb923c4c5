"""The first and the last screen of each lesson."""

from cogs.features.journey.lessons.screens import LESSONS, description, lesson, stages_of
from cogs.samples import PLAYER, SampleGames, Samples


def screens(games: SampleGames) -> Samples:
    found: Samples = {}
    for name in LESSONS:
        game, chosen = games.by_name[name], ""
        while choices := stages_of(name, chosen)[-1].choices:
            chosen += min(choices.values())
        first = lesson(name, "", PLAYER, "", game.tiles)
        last = lesson(name, chosen, PLAYER, "", game.tiles)
        spoken = description(name, "", PLAYER)
        found |= game.named({"lesson": first, "lesson's end": last, "lesson described": spoken})
    return found
