"""What the playtest lab notes down about a game of Choppa, and the lab's own players."""

from random import Random
from typing import cast

from rules.games.choppa.laying import lay_any
from rules.games.choppa.pile import TUNNEL
from rules.games.choppa.players import longer_move, promising_play
from rules.games.choppa.race import TUNNEL_BACK
from rules.games.choppa.state import BUILD, RACE, Choppa
from rules.games.lab import Lab, Mark, Notes
from rules.games.moment import Moment

_THIRDS = ("early", "midway", "late")


def _notes(moments: list[Moment]) -> Notes:
    end = cast(Choppa, moments[-1].after)
    squares, forced, marks, happenings = [], [], [], set()
    for moment in moments:
        state = cast(Choppa, moment.before)
        if state.phase == RACE:
            squares.append([soldier.square for soldier in state.soldiers])
            forced.append(_is_forced(state))
        for event in moment.events:
            kind, seat, word = event.kind, event.seat, event.word
            if kind == "dealt":
                marks.append(Mark(seat, "card", word, by_level=True))
            elif kind == "played":
                third = 3 * state.soldiers[seat - 1].square // (len(end.tiles) - 1)
                marks.append(Mark(seat, "timing", f"{word} {_THIRDS[third]}"))
            elif kind == "carried" and word in (TUNNEL, TUNNEL_BACK):
                way = "forward" if word == TUNNEL else "back"
                marks.append(Mark(seat, "tile", f"{TUNNEL} {way}"))
            elif kind in ("carried", "trapped"):
                marks.append(Mark(seat, "tile", word))
            elif kind == "caught":
                happenings.add("caught")
            elif kind == "level":
                happenings.add("roll-off")
    if len(end.playing()) == 1:
        happenings.add("outlasted")
    # `end.rounds` counts whole rounds. A game ends partway through one more, unless the Predator
    # ends it, which happens between rounds.
    rounds = end.rounds + ("outlasted" not in happenings)
    topics = [mark.topic for mark in marks]
    played = [nth < topics.count("timing") for nth in range(topics.count("card"))]
    shares = {"cards_played": played, "no_choice": forced}
    return Notes(end.order, len(squares), squares, marks, happenings, rounds, shares)


def _is_forced(state: Choppa) -> bool:
    """Return whether the mover has no real choice. Two dice with the same result are none."""
    if state.card_plays(state.mover):
        return False
    return len({state.apply(step)[0] for step in state.keeps()}) < 2


def _eager(view: Choppa, rng: Random) -> str:
    """Play the card at the first chance."""
    return lay_any(view, rng) if view.phase == BUILD else promising_play(view) or longer_move(view)


def _never(view: Choppa, rng: Random) -> str:
    """Never play the card. Of two dice, keep the one that moves further."""
    return lay_any(view, rng) if view.phase == BUILD else longer_move(view)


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
        "roll-off": "a roll-off decided",
    },
    shares={"cards_played": "Cards that were played", "no_choice": "Turns with no real choice"},
    players={"eager": _eager, "never": _never, "longer": _never},
)
