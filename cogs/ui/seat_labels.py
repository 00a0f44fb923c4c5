"""Who is at the table, as they are named on screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from msgspec import Struct

from cogs.ui.names import plain, safe
from cogs.ui.parts import Component, link
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Seat

CROWD = "👥"
_MOST_NAMED = 4


class Called(NamedTuple):
    label: str
    """For a button, a select or a chart."""
    name: str
    """For a message's text."""


class SeatLabels(Struct, frozen=True, eq=False):
    """Compared by identity, so that what is drawn for one can be cached at little cost."""

    seats: Sequence[Seat]
    pieces: Mapping[str, str]
    words: Words
    called: tuple[Called, ...]
    terse: bool = False
    """Whether room is short, as it is on the board."""
    on_top: Sequence[int] = ()
    """The seats to show first where several share a square."""

    @property
    def crowded(self) -> bool:
        """Whether there are too many to name them all."""
        return self.terse and len(self.seats) > _MOST_NAMED

    def piece(self, seat: int) -> str:
        return self.pieces[self.seats[seat - 1].piece]

    def label(self, seat: int) -> str:
        return self.called[seat - 1].label

    def name(self, seat: int) -> str:
        return self.called[seat - 1].name

    def tag(self, seat: int) -> str:
        return f"{self.piece(seat)} **{self.called[seat - 1].name}**"

    def place(self, marks: list[str], squares: Mapping[int, int]) -> None:
        """Put each seat's piece on its square, or a crowd where several share one.

        The first seat of `on_top` is never lost in a crowd.
        """
        taken = set()
        for seat, square in squares.items():
            marks[square] = CROWD if square in taken else self.piece(seat)
            taken.add(square)
        for seat in squares.keys() & self.on_top[:1]:
            marks[squares[seat]] = self.piece(seat)


def called(seats: tuple[Seat, ...], language: str) -> tuple[Called, ...]:
    """Two who would go by one name are told apart by their pieces."""
    words, each = Words(language), []
    for seat, who in enumerate(seats, 1):
        if label := plain(who.name):
            each.append(Called(label, safe(who.name)))
            continue
        label = words("unnamed-player", seat=seat)
        if who.level:
            label = words("computer-name", piece=words(f"piece-{who.piece}"))
        each.append(Called(label, label))
    heard = [normalize("NFKC", label).casefold() for label, _ in each]
    return tuple(
        Called(*(f"{name} ({words(f'piece-{who.piece}')})" for name in names))
        if heard.count(sound) > 1
        else names
        for who, names, sound in zip(seats, each, heard, strict=True)
    )


def board_url(match: MatchView) -> str:
    server = match.origin.visited or match.origin.guild_id or "@me"
    message = f"/{match.message_id}" if match.message_id else ""
    return f"https://discord.com/channels/{server}/{match.origin.channel_id}{message}"


def board_link(match: MatchView, words: Words) -> Component:
    return link(words("to-the-board"), board_url(match))
