"""Who is at the table, as they are named on screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cogs.names import plain, safe
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import NO_SERVER, Seat

CROWD = "👥"


class Cast(NamedTuple):
    seats: Sequence[Seat]
    pieces: Mapping[str, str]
    words: Words

    def piece(self, seat: int) -> str:
        return self.pieces[self.seats[seat - 1].piece]

    def label(self, seat: int) -> str:
        """For a button, a select or a chart."""
        return plain(self.seats[seat - 1].name) or self._stand_in(seat)

    def name(self, seat: int) -> str:
        return safe(self.seats[seat - 1].name) or self._stand_in(seat)

    def tag(self, seat: int) -> str:
        return f"{self.piece(seat)} **{self.name(seat)}**"

    def place(self, marks: list[str], squares: Mapping[int, int]) -> None:
        """Put each seat's piece on its square, or a crowd where several share one."""
        taken = set()
        for seat, square in squares.items():
            marks[square] = CROWD if square in taken else self.piece(seat)
            taken.add(square)

    def _stand_in(self, seat: int) -> str:
        who = self.seats[seat - 1]
        if who.level:
            return self.words("computer-name", piece=self.words(f"piece-{who.piece}"))
        return self.words("unnamed-player", seat=seat)


def board_url(table: Table) -> str:
    server = "@me" if table.origin.guild_id == NO_SERVER else table.origin.guild_id
    message = f"/{table.message_id}" if table.message_id else ""
    return f"https://discord.com/channels/{server}/{table.origin.channel_id}{message}"
