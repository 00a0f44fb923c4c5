"""The names and pieces by which screens refer to a match's players."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from msgspec import Struct

from cogs.ui.names import plain, safe
from cogs.ui.rivals import rival_name
from cogs.ui.words import Words
from rules.match.parts import Seat

CROWN = "👑"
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
    """Whether the text is for the board, which says less than the Log."""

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

    def crowned_tag(self, seat: int) -> str:
        """Return the tag with a crown if the player is champion. Names never keep their emoji."""
        return f"{self.tag(seat)} {CROWN}" if self.seats[seat - 1].crowned else self.tag(seat)


def seat_names(seats: tuple[Seat, ...], language: str) -> tuple[SeatName, ...]:
    """Name each seat. If two would have the same name, each gets its piece's name added."""
    words, names = Words(language), []
    for number, seat in enumerate(seats, 1):
        if label := plain(seat.name):
            names.append(SeatName(label, safe(seat.name)))
            continue
        label = words("unnamed-player", seat=number)
        if seat.rival:
            label = rival_name(seat.rival, words)
        elif seat.level:
            label = words("computer-name", piece=words(f"piece-{seat.piece}"))
        names.append(SeatName(label, label))
    normalised = [normalize("NFKC", label).casefold() for label, _ in names]
    for index, (label, name) in enumerate(names):
        if normalised.count(normalised[index]) > 1:
            piece = words(f"piece-{seats[index].piece}")
            names[index] = SeatName(f"{label} ({piece})", f"{name} ({piece})")
    return tuple(names)
