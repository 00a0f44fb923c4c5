"""Choppa's lesson: the last tiles of a short path, and the race along it."""

from cogs.features.journey.lessons.lesson import Lesson
from rules.features.journey.lessons import LEARNER, Script
from rules.games.choppa.race import SPOTTED
from rules.games.choppa.state import BUILD, Choppa

_TILES = (
    *("jungle", "advance", "jungle", "vines", "tunnel", "jungle", "jungle", "retreat"),
    *("tunnel", "jungle", "lost", "jungle", "jungle", "jungle"),
)
_WAYS = ["east"] * 8 + ["south"] * 2 + ["west"] * 4
_OPENING = ("die 6", "die 1", *map("lay {} {}".format, _TILES, _WAYS))


def _situations(view: Choppa) -> set[str]:
    if view.phase == BUILD:
        return {"building"}
    lead = max(soldier.square for soldier in view.soldiers)
    situations = {
        "card in hand": bool(view.card_plays(LEARNER)),
        "choppa in reach": lead + SPOTTED >= len(view.tiles),
    }
    return {name for name, seen in situations.items() if seen}


LESSON = Lesson(
    # This seed deals the learner Decoy, brings up most topics early, and lets them win.
    Script({"tiles": {"jungle": 9, "advance": 1, "retreat": 1}}, _OPENING, seed=4668),
    topics={
        "lay": {"building"},
        "touch": {"laid"},
        "first": {"race"},
        "die": {"race"},
        "card": {"card in hand"},
        "hide": {"hid"},
        "trap": {"trapped"},
        "tunnel": {"carried tunnel", "carried tunnel-back"},
        "advance": {"carried advance"},
        "retreat": {"carried retreat"},
        "choppa": {"choppa in reach"},
        "cards": set(),  # One game cannot show every card, so this is told at the end.
    },
    tips_at_once=2,
    situations=_situations,
    card_plays=lambda view: view.card_plays(LEARNER),
)
