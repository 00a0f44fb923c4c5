"""The names and pieces by which screens refer to a match's players."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from msgspec import Struct

from cogs.ui.names import plain, safe
from cogs.ui.words import Words
from rules.match.parts import Seat

CROWD = "👥"
_MOST_NAMED = 4


class SeatName(NamedTuple):
    """One player's name, in the two forms that screens need."""

    label: str
    """The name as plain text, for a button, a menu or a chart."""
    name: str
    """The name with markdown escaped, for the text of a message."""


class SeatLabels(Struct, frozen=True, eq=False):
    """The name and piece of each seat, with the words of the reader's language.

    Instances compare by identity, which makes them cheap keys for caching what is drawn.
    """

    seats: Sequence[Seat]
    pieces: Mapping[str, str]
    words: Words
    names: tuple[SeatName, ...]
    terse: bool = False
    """Whether room is short, as it is on the board."""
    on_top: Sequence[int] = ()
    """The seats to show first where several share a square."""

    @property
    def crowded(self) -> bool:
        """Whether there are too many players to name them all."""
        return self.terse and len(self.seats) > _MOST_NAMED

    def piece(self, seat: int) -> str:
        return self.pieces[self.seats[seat - 1].piece]

    def label(self, seat: int) -> str:
        return self.names[seat - 1].label

    def name(self, seat: int) -> str:
        return self.names[seat - 1].name

    def tag(self, seat: int) -> str:
        """Return a seat's piece followed by its name in bold."""
        return f"{self.piece(seat)} **{self.names[seat - 1].name}**"

    def place(self, marks: list[str], squares: Mapping[int, int]) -> None:
        """Put each seat's piece in `marks`, or the crowd emoji where several share a square.

        The first seat of `on_top` is always shown, even on a shared square.
        """
        taken = set()
        for seat, square in squares.items():
            marks[square] = CROWD if square in taken else self.piece(seat)
            taken.add(square)
        for seat in squares.keys() & self.on_top[:1]:
            marks[squares[seat]] = self.piece(seat)


def seat_names(seats: tuple[Seat, ...], language: str) -> tuple[SeatName, ...]:
    """Name each seat. If two would have the same name, each gets its piece's name added."""
    words, names = Words(language), []
    for number, seat in enumerate(seats, 1):
        if label := plain(seat.name):
            names.append(SeatName(label, safe(seat.name)))
            continue
        label = words("unnamed-player", seat=number)
        if seat.level:
            label = words("computer-name", piece=words(f"piece-{seat.piece}"))
        names.append(SeatName(label, label))
    normalised = [normalize("NFKC", label).casefold() for label, _ in names]
    for index, (label, name) in enumerate(names):
        if normalised.count(normalised[index]) > 1:
            piece = words(f"piece-{seats[index].piece}")
            names[index] = SeatName(f"{label} ({piece})", f"{name} ({piece})")
    return tuple(names)
