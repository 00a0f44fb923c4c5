"""What the playtest lab notes down about a game of Migration."""

from typing import cast

from rules.games.lab import Lab, Mark, Notes
from rules.games.migration.state import Migration, worth
from rules.games.moment import Moment


def _notes(moments: list[Moment]) -> Notes:
    first = 1
    squares, marks, happenings = [], [], set()
    first_cards: dict[int, int] = {}
    for moment in moments:
        state = cast(Migration, moment.after)
        for event in moment.events:
            if event.kind == "drew":
                squares.append([state.herd[0].square, state.herd[1].square])
                first_cards.setdefault(event.seat, event.number)
            elif event.kind in ("walked", "pushed") and not state.winner:
                square = state.herd[event.target - 1].square
                marks.append(Mark(event.target, "square", f"{square:2} {state.track[square]}"))
            elif event.kind == "first":
                first = event.seat
            elif event.kind in LAB.happenings:
                happenings.add(event.kind)
    for seat, card in first_cards.items():
        marks.append(Mark(seat, "card", f"first card worth {worth(card)}", by_level=True))
    return Notes((first, 3 - first), len(squares), squares, marks, happenings)


LAB: Lab = Lab(
    _notes,
    length="Turns in the race",
    topics={"card": "Card drawn", "square": "Square landed on"},
    happenings={"rains": "the rains came", "passed": "someone had to pass", "night": "night fell"},
)
