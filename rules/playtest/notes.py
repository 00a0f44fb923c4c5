"""What the lab notes down about one game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from rules.choppa.pile import TUNNEL
from rules.choppa.state import RACE, Choppa
from rules.migration.state import Migration, worth
from rules.record import Moment

CARD, TIMING, TILE, SQUARE = "card", "timing", "tile", "square"
_THIRDS = ("early", "midway", "late")


class Mark(NamedTuple):
    """Something that befell a seat, and that may bear on whether it wins."""

    seat: int
    topic: str
    name: str


class Notes(NamedTuple):
    order: Sequence[int]
    """The seats in the order of their first turns in the race."""
    standings: list[list[int]]
    """The seats' squares as each turn of the race began."""
    marks: list[Mark]
    happenings: set[str]


def _migration(moments: list[Moment]) -> Notes:
    first = 1
    standings, marks, happenings = [], [], set()
    first_cards: dict[int, int] = {}
    for moment in moments:
        state = cast(Migration, moment.after)
        for kind, seat, number, _, target, _ in moment.events:
            if kind == "drew":
                standings.append([state.herd[0].square, state.herd[1].square])
                first_cards.setdefault(seat, number)
            elif kind in ("walked", "pushed") and not state.winner:
                square = state.herd[target - 1].square
                marks.append(Mark(target, SQUARE, f"{square:2} {state.board.letters[square]}"))
            elif kind == "first":
                first = seat
            elif kind in ("rains", "passed"):
                happenings.add(kind)
    marks += [Mark(seat, CARD, f"first card worth {worth(c)}") for seat, c in first_cards.items()]
    return Notes((first, 3 - first), standings, marks, happenings)


def _choppa(moments: list[Moment]) -> Notes:
    end = cast(Choppa, moments[-1].after)
    standings, marks, happenings = [], [], set()
    for moment in moments:
        state = cast(Choppa, moment.before)
        if state.phase == RACE:
            standings.append([soldier.square for soldier in state.soldiers])
        for kind, seat, number, word, _, _ in moment.events:
            if kind == "dealt":
                marks.append(Mark(seat, CARD, word))
            elif kind == "played":
                third = 3 * state.soldiers[seat - 1].square // (len(end.tiles) - 1)
                marks.append(Mark(seat, TIMING, f"{word} {_THIRDS[third]}"))
            elif kind == "carried" and word == TUNNEL:
                way = "back" if number == end.tiles.index(TUNNEL) else "forward"
                marks.append(Mark(seat, TILE, f"{TUNNEL} {way}"))
            elif kind in ("carried", "trapped"):
                marks.append(Mark(seat, TILE, word))
            elif kind == "caught":
                happenings.add("caught")
    if len(end.playing()) == 1:
        happenings.add("outlasted")
    return Notes(end.order, standings, marks, happenings)


NOTE_TAKERS: dict[str, Callable[[list[Moment]], Notes]] = {
    "migration": _migration,
    "choppa": _choppa,
}


def lead_changes(standings: list[list[int]]) -> int:
    """How often one seat took the lead from another. Drawing level does not take it."""
    changes, leader = 0, None
    for squares in standings:
        front = max(squares)
        if (leader is None or squares[leader] < front) and squares.count(front) == 1:
            changes += leader is not None
            leader = squares.index(front)
    return changes
