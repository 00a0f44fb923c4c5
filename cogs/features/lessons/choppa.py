"""Choppa's lesson: the last tiles of a short path, and the race along it."""

from cogs.features.lessons.lesson import Lesson
from rules.features.lessons import LEARNER, Script
from rules.games.choppa.race import SPOTTED
from rules.games.choppa.state import BUILD, Choppa

_TILES = (
    *("jungle", "advance", "jungle", "vines", "tunnel", "jungle", "jungle", "retreat"),
    *("tunnel", "jungle", "lost", "jungle", "jungle", "jungle"),
)
_WAYS = ["east"] * 8 + ["south"] * 2 + ["west"] * 4
_OPENING = ("die 6", "die 1", *map("lay {} {}".format, _TILES, _WAYS))


def _sights(view: Choppa) -> set[str]:
    if view.phase == BUILD:
        return {"building"}
    lead = max(soldier.square for soldier in view.soldiers)
    sights = {
        "card in hand": bool(view.card_plays(LEARNER)),
        "choppa in reach": lead + SPOTTED >= len(view.tiles),
    }
    return {sight for sight, seen in sights.items() if seen}


LESSON = Lesson(
    # The seed was searched for: it deals the learner Decoy, and most topics come up, and soon.
    Script({"tiles": {"jungle": 9, "advance": 1, "retreat": 1}}, _OPENING, seed=1189),
    topics={
        "lay": {"building"},
        "touch": {"laid"},
        "first": {"race"},
        "die": {"race"},
        "hide": {"hid"},
        "trap": {"trapped"},
        "tunnel": {"carried tunnel"},
        "advance": {"carried advance"},
        "retreat": {"carried retreat"},
        "card": {"card in hand"},
        "choppa": {"choppa in reach"},
        "cards": set(),  # One game cannot show them all, so this is for the end.
    },
    sights=_sights,
    card_plays=lambda view: view.card_plays(LEARNER),
)
