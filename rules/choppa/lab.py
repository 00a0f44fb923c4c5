"""What the playtest lab notes down about a game of Choppa, and two players to compare with."""

from random import Random
from typing import cast

from rules.choppa.pile import TUNNEL
from rules.choppa.players import lay_any, promising_play
from rules.choppa.state import BUILD, RACE, ROLL, Choppa
from rules.playtest.notes import Lab, Mark, Notes
from rules.record import Moment

_THIRDS = ("early", "midway", "late")


def _notes(moments: list[Moment]) -> Notes:
    end = cast(Choppa, moments[-1].after)
    squares, marks, happenings = [], [], set()
    for moment in moments:
        state = cast(Choppa, moment.before)
        if state.phase == RACE:
            squares.append([soldier.square for soldier in state.soldiers])
        for event in moment.events:
            kind, seat, word = event.kind, event.seat, event.word
            if kind == "dealt":
                marks.append(Mark(seat, "card", word, by_level=True))
            elif kind == "played":
                third = 3 * state.soldiers[seat - 1].square // (len(end.tiles) - 1)
                marks.append(Mark(seat, "timing", f"{word} {_THIRDS[third]}"))
            elif kind == "carried" and word == TUNNEL:
                way = "back" if event.number == end.tiles.index(TUNNEL) else "forward"
                marks.append(Mark(seat, "tile", f"{TUNNEL} {way}"))
            elif kind in ("carried", "trapped"):
                marks.append(Mark(seat, "tile", word))
            elif kind == "caught":
                happenings.add("caught")
    if len(end.playing()) == 1:
        happenings.add("outlasted")
    return Notes(end.order, len(squares), squares, marks, happenings)


def _eager(view: Choppa, rng: Random) -> str:
    """Plays its card at the first chance."""
    return lay_any(view, rng) if view.phase == BUILD else promising_play(view) or ROLL


def _never(view: Choppa, rng: Random) -> str:
    """Keeps its card to the end."""
    return lay_any(view, rng) if view.phase == BUILD else ROLL


LAB = Lab(
    _notes,
    length="Turns in the race",
    topics={
        "card": "Card drawn",
        "timing": "Card played, by third of the path",
        "tile": "Tile landed on",
    },
    happenings={
        "caught": "the Predator caught someone",
        "outlasted": "the Predator left only the winner",
    },
    players={"eager": _eager, "never": _never},
)
